package io.feedaudit.lists.opml;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.text.Plain;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings that readers write into the outlines of their exports. */
public final class ExportedSettings {
    /** By prefix. */
    public static final Map<String, String> NAMESPACES = Map.of(
            "frss",
            "https://freshrss.org/opml",
            "miniflux",
            "https://miniflux.app/opml",
            "rssguard",
            "https://github.com/martinrotter/rssguard");

    /** FreshRSS's numbers for a feed that bypasses the proxy. */
    private static final Set<String> NO_PROXY = Set.of("-1", "3");

    private static final Pattern SETTING =
            Pattern.compile("(frss|miniflux):[A-Za-z]\\w*+|rssguard:(postProcess|xmlUrlType)");

    /** Liferea's. */
    private static final String FILTER = "filtercmd";

    private ExportedSettings() {}

    /** RSS Guard's other attributes hold whole icons. */
    static boolean isSetting(String attribute) {
        return attribute.indexOf(':') > 0 ? SETTING.matcher(attribute).matches() : attribute.equals(FILTER);
    }

    /** The reader passes the answer through a script, or gets it in another way, so the body need not be a feed. */
    static boolean converts(Map<String, String> attributes) {
        return !attributes.getOrDefault(FILTER, "").isBlank()
                || !attributes.getOrDefault("rssguard:postProcess", "").isBlank()
                || !List.of("", "0")
                        .contains(attributes
                                .getOrDefault("rssguard:xmlUrlType", "")
                                .strip());
    }

    static ReaderSettings of(Map<String, String> attributes) {
        if (attributes.isEmpty()) {
            return ReaderSettings.NONE;
        }
        Map<String, String> headers = ReaderSettings.headersIn(attributes);
        String cookie = first(headers.remove("cookie"), attributes.get("frss:CURLOPT_COOKIE"));
        String userAgent = first(
                headers.remove("user-agent"),
                attributes.getOrDefault("frss:CURLOPT_USERAGENT", attributes.get("miniflux:userAgent")));
        String login = basicLogin(headers.getOrDefault("authorization", ""));
        if (!login.isEmpty()) {
            headers.remove("authorization");
        }
        boolean proxy = !attributes.getOrDefault("frss:CURLOPT_PROXY", "").isBlank()
                && !NO_PROXY.contains(attributes.getOrDefault("frss:CURLOPT_PROXYTYPE", ""));
        boolean ownRoute = proxy
                || !headers.isEmpty()
                || isOn(attributes, "frss:CURLOPT_POST")
                || attributes.containsKey("frss:CURLOPT_POSTFIELDS")
                || isOn(attributes, "miniflux:fetchViaProxy")
                || isOn(attributes, "miniflux:allowSelfSignedCertificates");
        return new ReaderSettings(
                login,
                cookie,
                userAgent,
                ownRoute,
                isOn(attributes, "miniflux:disabled"),
                0,
                false,
                false,
                Collections.unmodifiableMap(attributes),
                "",
                null);
    }

    private static String basicLogin(String authorization) {
        try {
            return authorization.regionMatches(true, 0, "Basic ", 0, 6)
                    ? new String(
                            Base64.getDecoder()
                                    .decode(authorization.substring(6).strip()),
                            UTF_8)
                    : "";
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }

    /** The value goes into a header, so it must be one line. */
    private static String first(@Nullable String preferred, @Nullable String other) {
        return Plain.line(preferred != null ? preferred : other != null ? other : "")
                .strip();
    }

    private static boolean isOn(Map<String, String> attributes, String name) {
        return attributes.getOrDefault(name, "").strip().matches("(?i)1|true");
    }
}
