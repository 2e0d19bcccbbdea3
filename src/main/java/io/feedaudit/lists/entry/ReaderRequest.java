package io.feedaudit.lists.entry;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.ReaderSettings;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the program that owns a list asks for one of its feeds. */
public final class ReaderRequest {
    /** It asks in a way that this tool cannot copy, so it may get a feed that fails here. */
    public static final ReaderSettings UNKNOWN = with(Map.of(), true);

    /** These decide what a server answers, and the fetcher takes them from no list. */
    private static final Pattern RESERVED = Pattern.compile("host|range|(?:proxy|if)-.*");

    private ReaderRequest() {}

    /** {@code andMore} is set if the request has more to it than these headers. */
    public static ReaderSettings with(Map<String, String> headers, boolean andMore) {
        Map<String, String> sent = new LinkedHashMap<>();
        headers.forEach((name, value) -> {
            if (canBeSent(name.toLowerCase(Locale.ROOT), value)) {
                sent.put(name.toLowerCase(Locale.ROOT), value);
            }
        });
        boolean ownRoute = andMore || sent.size() < headers.size();
        String userAgent = requireNonNullElse(sent.remove("user-agent"), "");
        String lines = sent.entrySet().stream()
                .map(header -> header.getKey() + ": " + header.getValue())
                .collect(Collectors.joining("\n"));
        // The attribute tells that there are secrets, so it is there also if none of them can be sent.
        boolean secrets = !headers.keySet().stream().allMatch("user-agent"::equalsIgnoreCase);
        return new ReaderSettings(
                "",
                sent.getOrDefault("cookie", ""),
                userAgent,
                ownRoute,
                false,
                0,
                false,
                false,
                secrets ? Map.of(ReaderSettings.HEADERS, lines) : Map.of(),
                "",
                null);
    }

    /** Glance and rss2email both write a variable as <code>${NAME}</code>. */
    private static boolean canBeSent(String name, String value) {
        return name.matches("[\\w-]++")
                && !RESERVED.matcher(name).matches()
                && value.matches("[ -~]++")
                && !value.contains("${");
    }
}
