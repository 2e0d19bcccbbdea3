package io.feedaudit.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an audit was asked for, so that later commands go on in the same way.
 *
 * @param options those that bear on requests and verdicts
 * @param otherOptions the others that a weekly audit repeats; null if they were not noted
 * @param cleanedName the file name of the cleaned list
 * @param excel the CSVs begin with a byte order mark
 */
public record Invocation(
        List<ListId> lists,
        List<String> options,
        @Nullable List<String> otherOptions,
        String cleanedName,
        boolean excel) {
    public Invocation(List<ListId> lists, List<String> options, String cleanedName, boolean excel) {
        this(lists, options, null, cleanedName, excel);
    }

    /** Whether its lists can be read again. */
    public boolean canBeRepeated() {
        return !lists.isEmpty() && lists.stream().noneMatch(ListId.Piped.class::isInstance);
    }

    /** Its files and addresses, as a command line names them. */
    public List<String> listArguments() {
        return lists.stream()
                .flatMap(list -> list instanceof ListId.Published web
                        ? Stream.of(web.address().withPassword())
                        : list instanceof ListId.Saved file ? Stream.of(file.path()) : Stream.empty())
                .toList();
    }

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
