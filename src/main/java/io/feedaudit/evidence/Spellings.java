package io.feedaudit.evidence;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** When two texts are the same address. Each method gives one text for all the spellings that it takes for one, the strictest first. */
public final class Spellings {
    private static final Pattern TRIMMINGS = Pattern.compile("(?i)^(?:[a-z]++://)?(?:www\\.)?|/(?=$|\\?)");

    private Spellings() {}

    /** The same subscription: as a browser would spell it, with its user but without the password. */
    public static String canonical(String url) {
        return Address.parse(url).map(Address::toString).orElse(url);
    }

    /** The same request, whoever logs in. */
    public static String place(String url) {
        return Address.parse(url).map(Address::withoutLogin).orElse(url);
    }

    /** The same but for the scheme, www or a final slash, which seldom lead to another feed. */
    public static String bare(String url) {
        return TRIMMINGS.matcher(url).replaceAll("");
    }

    /** The same to a person, and to CommaFeed: letter case, the order of parameters and FeedBurner's other names aside too. */
    public static String loose(String url) {
        String[] parts = bare(place(url).toLowerCase(Locale.ROOT))
                .replaceFirst("^www\\d+\\.", "")
                .replaceFirst("^(?:feedproxy\\.google|feeds2?\\.feedburner)\\.com([^?]*).*", "feedburner.com$1")
                .split("[?&]", -1);
        Arrays.sort(parts, 1, parts.length);
        return String.join("&", parts);
    }
}
