package io.feedaudit.result;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.feedaudit.evidence.Address;
import java.nio.file.Path;

/** What a list is known by. Stored under these names. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(ListId.Saved.class),
    @JsonSubTypes.Type(ListId.Published.class),
    @JsonSubTypes.Type(ListId.Piped.class),
    @JsonSubTypes.Type(ListId.InReader.class)
})
public sealed interface ListId {
    /** A file, by its absolute path. */
    record Saved(String path) implements ListId {
        public static Saved at(Path file) {
            return new Saved(file.toAbsolutePath().normalize().toString());
        }
    }

    /** A list on the web. */
    record Published(Address address) implements ListId {}

    /** Standard input or a pipe. It has no name, so it is known by its feeds alone. */
    record Piped(int hashOfFeeds) implements ListId {}

    record InReader(Api api, Address address) implements ListId {}

    enum Api {
        MINIFLUX,
        GREADER
    }

    /** Whether {@code apply} can reach it. */
    default boolean canBeChanged() {
        return this instanceof Saved || this instanceof InReader;
    }
}
