package io.feedaudit.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How an audit was asked for, so that later commands go on in the same way.
 *
 * @param options those that bear on requests and verdicts
 * @param cleanedName the file name of the cleaned list
 * @param excel the CSVs begin with a byte order mark
 */
public record Invocation(List<ListId> lists, List<String> options, String cleanedName, boolean excel) {
    public boolean canBeApplied() {
        return !lists.isEmpty() && lists.stream().allMatch(ListId::canBeChanged);
    }

    public Optional<ListId.InReader> reader() {
        return lists.stream()
                .filter(ListId.InReader.class::isInstance)
                .map(ListId.InReader.class::cast)
                .findFirst();
    }

    public List<String> files() {
        return lists.stream()
                .flatMap(list -> list instanceof ListId.Saved file ? Stream.of(file.path()) : Stream.empty())
                .toList();
    }
}
