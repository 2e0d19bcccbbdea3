package io.feedaudit.lists;

import static io.feedaudit.text.DecodedText.UNDECODABLE;

import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.Line;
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
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
        return spliced.with(format.mend(contents.text(), spliced.text()));
    }

    /** The line, row or element of this entry, after those of the edits that lie in it. */
    String written(ListEntry entry, List<Edit> edits) {
        StringBuilder whole = new StringBuilder();
        for (Edit piece : entry.removal()) {
            StringBuilder part = new StringBuilder(piece.replacedIn(contents.text()));
            edits.stream()
                    .filter(edit -> edit.start() >= piece.start() && edit.end() <= piece.end())
                    .sorted(Comparator.comparingInt(Edit::start).reversed())
                    .forEachOrdered(edit ->
                            part.replace(edit.start() - piece.start(), edit.end() - piece.start(), edit.text()));
            whole.append(part);
        }
        return whole.toString();
    }

    /** Whole lines stay whole, with the line ends that the file has now. */
    Edit insertion(String written, int near) {
        String text = contents.text();
        int at = format.placeNear(text, near);
        String lineEnd = Line.endIn(text.lines().limit(2).count() < 2 ? text + written : text);
        String lines = written.replaceAll("\r\n|\r|\n", lineEnd);
        if (Line.startsAt(text, at)) {
            return Edit.insert(at, lines.endsWith(lineEnd) ? lines : lines + lineEnd);
        }
        return Edit.insert(at, at == text.length() ? lineEnd + lines : lines);
    }

    /** The most of {@code wanted} that can be done together, found by halving what fails. */
    static <T> List<T> soundPart(List<T> wanted, Predicate<List<T>> sound) {
        List<T> accepted = new ArrayList<>();
        accept(wanted, accepted, sound);
        return accepted;
    }

    /** {@code text} is what the entries' edits refer to; empty for a list that is only read. */
    static List<Mention> mentions(List<ListEntry> entries, String text, Function<ListEntry, Subscription> feed) {
        List<Mention> mentions = new ArrayList<>(entries.size());
        List<Edit> last = List.of();
        for (ListEntry entry : entries) {
            // Two links on one line are not two entries, and one that cannot be removed is not worth pointing out.
            int writing = text.isEmpty()
                            || entry.removal().isEmpty()
                            || entry.removal().equals(last)
                    ? mentions.size()
                    : entry.removal()
                            .get(0)
                            .replacedIn(text)
                            .replace(",", "")
                            .strip()
                            .hashCode();
            mentions.add(new Mention(
                    feed.apply(entry),
                    entry.purpose().isEmpty() ? entry.context() : entry.context() + "\n" + entry.purpose(),
                    writing));
            last = entry.removal();
        }
        return mentions;
    }

    List<Mention> mentions() {
        return mentions(entries, contents.text(), ListEntry::subscription);
    }

    /** Makes as many of these splices as leave the rest of the list as it is. */
    ListRevision revised(List<Splice> wanted, Function<ListChange, String> whyNot) {
        List<Splice> sound = soundPart(wanted, this::bears);
        Set<Splice> made = Set.copyOf(sound);
        return new ListRevision(
                edited(Splice.editsOf(sound)).bytes(),
                sound.stream().map(Splice::change).toList(),
                wanted.stream()
                        .filter(one -> !made.contains(one))
                        .map(one -> new ListRevision.Skipped(one.change(), whyNot.apply(one.change())))
                        .toList());
    }

    /** Reads the edited list back. It must hold exactly the intended feeds, each in its intended place. */
    boolean bears(List<Splice> splices) {
        Map<String, Integer> surplus = new HashMap<>();
        entries.forEach(entry -> surplus.merge(entry.subscription().url(), -1, Integer::sum));
        for (Splice splice : splices) {
            surplus.merge(splice.leaving(), 1, Integer::sum);
            surplus.merge(splice.arriving(), -1, Integer::sum);
        }
        DecodedText edited = edited(Splice.editsOf(splices));
        Set<List<String>> misplaced = splices.stream()
                .filter(one -> one.leaving().isEmpty())
                .map(one -> List.of(one.arriving(), one.context()))
                .collect(Collectors.toCollection(HashSet::new));
        try {
            for (ListEntry entry : of(format, edited).entries) {
                surplus.merge(entry.subscription().url(), 1, Integer::sum);
                misplaced.remove(List.of(entry.subscription().url(), entry.context()));
            }
        } catch (BadInputException broken) {
            return false;
        }
        surplus.remove("");
        return misplaced.isEmpty()
                && surplus.values().stream().allMatch(count -> count == 0)
                && (!isOpml() || WellFormedXml.isWellFormed(edited) || !WellFormedXml.isWellFormed(contents));
    }

    /** The same list with other bytes. With fewer letters to go by, the guess at its encoding may have changed. */
    ListDocument holding(byte[] bytes) {
        DecodedText now = decode(bytes);
        boolean open = now.guessed() || now.text().length() == bytes.length;
        return Arrays.equals(bytes, contents.bytes())
                ? this
                : of(format, open && !contents.isUnicode() ? DecodedText.in(contents.charset(), bytes) : now);
    }

    List<Subscription> subscriptions() {
        return entries.stream().map(ListEntry::subscription).toList();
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
