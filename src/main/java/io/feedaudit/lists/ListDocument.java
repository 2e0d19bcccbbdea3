package io.feedaudit.lists;

import static io.feedaudit.text.DecodedText.UNDECODABLE;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.opml.OpmlList;
import io.feedaudit.lists.opml.WellFormedXml;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.lists.table.ZippedTables;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A list in its own format, with the place of every entry. */
record ListDocument(ListFormat format, DecodedText contents, List<ListEntry> entries) {

    static ListDocument of(ListFormat format, DecodedText contents) {
        return new ListDocument(format, contents, format.read(contents.text(), warning -> {}));
    }

    /** It may have no entries. */
    static ListDocument read(String name, byte[] bytes, ColumnChoice column, Consumer<String> warnings) {
        if (ZippedTables.isZip(bytes)) {
            throw new BadInputException("a workbook or a zip is only read; make the changes by to_remove.csv and"
                    + " to_import.opml, or save the list as CSV and give that");
        }
        DecodedText contents = decode(bytes);
        String text = contents.text();
        ListFormat format = ListFormats.of(name, text, column);
        if (contents.guessed()) {
            warnings.accept("line 1: the file is not UTF-8 and names no encoding; read it as " + contents.charset());
        } else if (text.indexOf(UNDECODABLE) >= 0) {
            warnings.accept("line " + new LineNumbers(text).at(text.indexOf(UNDECODABLE)) + ": some bytes are not "
                    + contents.charset());
        }
        return new ListDocument(format, contents, format.read(text, warnings));
    }

    static DecodedText decode(byte[] bytes) {
        return DecodedText.of(bytes).asDeclared();
    }

    boolean isOpml() {
        return format instanceof OpmlList;
    }

    DecodedText edited(List<Edit> edits) {
        DecodedText spliced = contents.with(edits);
        return spliced.with(format.mend(spliced.text()));
    }

    /** The most of {@code wanted} that can be done together, found by halving what fails. */
    static <T> List<T> soundPart(List<T> wanted, Predicate<List<T>> sound) {
        List<T> accepted = new ArrayList<>();
        accept(wanted, accepted, sound);
        return accepted;
    }

    List<Subscription> subscriptions() {
        return entries.stream().map(ListEntry::subscription).toList();
    }

    /** How often each address is listed. */
    Map<String, Integer> counts() {
        Map<String, Integer> counts = new HashMap<>();
        entries.forEach(entry -> counts.merge(entry.subscription().url(), 1, Integer::sum));
        return counts;
    }

    /** Reads the edited list back. It must hold exactly the intended feeds. */
    boolean becomes(List<Edit> edits, Stream<String> leaving, Stream<String> arriving) {
        Map<String, Integer> expected = counts();
        leaving.filter(url -> !url.isEmpty()).forEach(url -> expected.merge(url, -1, Integer::sum));
        arriving.filter(url -> !url.isEmpty()).forEach(url -> expected.merge(url, 1, Integer::sum));
        expected.values().removeIf(count -> count == 0);
        DecodedText edited = edited(edits);
        try {
            return of(format, edited).counts().equals(expected)
                    && (!isOpml() || WellFormedXml.isWellFormed(edited) || !WellFormedXml.isWellFormed(contents));
        } catch (BadInputException broken) {
            return false;
        }
    }

    private static <T> void accept(List<T> part, List<T> accepted, Predicate<List<T>> sound) {
        List<T> tried = new ArrayList<>(accepted);
        tried.addAll(part);
        if (part.isEmpty() || sound.test(tried)) {
            accepted.addAll(part);
        } else if (part.size() > 1) {
            accept(part.subList(0, part.size() / 2), accepted, sound);
            accept(part.subList(part.size() / 2, part.size()), accepted, sound);
        }
    }
}
