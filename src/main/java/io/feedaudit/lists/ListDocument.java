package io.feedaudit.lists;

import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A list in its own format, with the place of every entry. */
record ListDocument(ListFormat format, ListText contents, List<ListEntry> entries) {
    static ListDocument of(ListFormat format, ListText contents) {
        return new ListDocument(format, contents, format.read(contents.text(), warning -> {}));
    }

    static List<Edit> editsOf(List<ListChange> changes) {
        return changes.stream()
                .flatMap(change -> change.edits().stream())
                .distinct()
                .toList();
    }

    /** The most of {@code wanted} that can be done together, found by halving what fails. */
    static <T> List<T> soundPart(List<T> wanted, Predicate<List<T>> sound) {
        List<T> accepted = new ArrayList<>();
        accept(wanted, accepted, sound);
        return accepted;
    }

    /** How often each address is listed. */
    Map<String, Integer> counts() {
        Map<String, Integer> counts = new HashMap<>();
        entries.forEach(entry -> counts.merge(entry.subscription().url(), 1, Integer::sum));
        return counts;
    }

    /** Reads the edited list again, so that no edit loses or bends an address that it was not meant to. */
    boolean becomes(ListText edited, List<String> leaving, List<String> arriving) {
        Map<String, Integer> expected = counts();
        leaving.forEach(url -> expected.merge(url, -1, Integer::sum));
        arriving.forEach(url -> expected.merge(url, 1, Integer::sum));
        Map<String, Integer> actual;
        try {
            actual = of(format, edited).counts();
        } catch (BadInputException broken) {
            return false;
        }
        return expected.entrySet().stream()
                        .allMatch(count -> count.getValue().equals(actual.getOrDefault(count.getKey(), 0)))
                && (format != ListFormat.OPML
                        || WellFormedXml.isWellFormed(edited)
                        || !WellFormedXml.isWellFormed(contents));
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
