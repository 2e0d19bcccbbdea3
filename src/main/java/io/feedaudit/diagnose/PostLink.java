package io.feedaudit.diagnose;

import io.feedaudit.content.Entry;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.PercentEncoding;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises a post by its link, whatever the scheme, a trailing slash or {@code utm_} parameters say. */
final class PostLink {
    private final String key;

    PostLink(Address post) {
        this.key = key(post);
    }

    /** Feeds that route links through a tracker keep the real one as the id. */
    boolean isOf(Entry entry, Address feed) {
        return Stream.of(entry.link(), entry.id().contains("://") ? entry.id() : "")
                .filter(link -> !link.isEmpty())
                .flatMap(link -> feed.resolve(link).stream())
                .anyMatch(link -> key(link).equals(key));
    }

    private static String key(Address address) {
        String query = address.target()
                .substring(Math.min(address.target().length(), address.path().length() + 1));
        return address.host() + (address.hasDefaultPort() ? "" : ":" + address.port())
                + PercentEncoding.decode(address.path()).replaceFirst("/++$", "") + "?"
                + Arrays.stream(query.split("&", -1))
                        .filter(field -> !field.isEmpty() && !field.regionMatches(true, 0, "utm_", 0, 4))
                        .collect(Collectors.joining("&"));
    }
}
