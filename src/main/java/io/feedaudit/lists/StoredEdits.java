package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The edits in the journals of earlier releases. Those took for plain text what they did not know, so today's formats
 * may not find the entries that they changed. Their positions count the characters of Unicode or of a declared encoding,
 * and otherwise bytes.
 */
final class StoredEdits {
    private StoredEdits() {}

    /** Whether these changes turn the one into the other. */
    static boolean leadFrom(byte[] original, List<ListChange> changes, byte[] current) {
        List<Edit> edits = EntryEdit.editsOf(made(changes));
        return Stream.of(decode(original).charset(), ISO_8859_1, UTF_8, UTF_16LE, UTF_16BE)
                .anyMatch(charset -> Arrays.equals(
                        DecodedText.in(charset, original).with(edits).bytes(), current));
    }

    /** Its entries are the changed addresses, wherever they are written, which is all that reading back can go by. */
    static ListDocument document(byte[] original, List<ListChange> changes) {
        Pattern changed = Pattern.compile(changes.stream()
                .flatMap(change -> Stream.of(change.url(), change.newUrl()))
                .filter(url -> !url.isEmpty())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?:", ")(?![\\w/?.%-]*\\w)")));
        DecodedText contents = decode(original);
        if (changes.stream()
                .flatMap(change -> change.edits().stream())
                .anyMatch(edit -> edit.end() > contents.text().length())) {
            throw new BadInputException(
                    "it has been edited since, and is now read differently; the backup has it as it was");
        }
        return ListDocument.of(
                (text, warnings) -> changed.matcher(text)
                        .results()
                        .map(url -> new ListEntry(
                                Subscription.of(url.group()), 0, ListEntry.verbatim(url.start(), url.end()), List.of()))
                        .toList(),
                contents);
    }

    static List<EntryEdit> made(List<ListChange> changes) {
        return changes.stream()
                .map(change -> new EntryEdit(
                        new ListEntry(Subscription.of(change.url()), change.line(), url -> List.of(), change.edits()),
                        change,
                        change.edits()))
                .toList();
    }

    private static DecodedText decode(byte[] original) {
        DecodedText today = ListDocument.decode(original);
        return today.guessed() ? DecodedText.in(ISO_8859_1, original) : today;
    }
}
