package io.feedaudit.evidence;

import java.net.IDN;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a written host into the name that DNS knows. */
final class HostNames {
    private static final Pattern IPV6 = Pattern.compile("\\[[0-9a-f.]*:[0-9a-f:.]+]");
    private static final Pattern NAME = Pattern.compile("(?:[a-z\\d_-]++\\.?+)++");
    private static final int LONGEST = 254;

    private HostNames() {}

    /** Null if this cannot be a host. */
    static @Nullable String toAscii(String written) {
        String host = PercentEncoding.decode(written).toLowerCase(Locale.ROOT);
        if (host.length() > LONGEST) {
            return null;
        }
        if (host.startsWith("[")) {
            return IPV6.matcher(host).matches() ? host : null;
        }
        if (NAME.matcher(host).matches()) {
            return host;
        }
        try {
            String ascii = Arrays.stream(host.split("[.。．｡]", -1))
                    .map(HostNames::label)
                    .collect(Collectors.joining("."));
            return NAME.matcher(ascii).matches() && ascii.length() <= LONGEST ? ascii : null;
        } catch (IllegalArgumentException notAName) {
            return null;
        }
    }

    /** The JDK follows the standard of 2003, which folds these two letters and so names another site than browsers do. */
    private static String label(String label) {
        return label.contains("ß") || label.contains("ς")
                ? "xn--"
                        + punycode(Normalizer.normalize(label, Normalizer.Form.NFKC)
                                .codePoints()
                                .toArray())
                : IDN.toASCII(label, IDN.ALLOW_UNASSIGNED);
    }

    /** RFC 3492, section 6.3. */
    private static String punycode(int[] codes) {
        StringBuilder out = new StringBuilder();
        Arrays.stream(codes).filter(code -> code < 128).forEach(out::appendCodePoint);
        int basic = out.length();
        out.append(basic > 0 ? "-" : "");
        int done = basic;
        int previous = 128;
        int delta = 0;
        int bias = 72;
        for (int current : Arrays.stream(codes)
                .filter(code -> code >= 128)
                .sorted()
                .distinct()
                .toArray()) {
            delta += (current - previous) * (done + 1);
            for (int code : codes) {
                if (code < current) {
                    delta++;
                } else if (code == current) {
                    appendNumber(out, delta, bias);
                    bias = adapt(delta / (done == basic ? 700 : 2), ++done);
                    delta = 0;
                }
            }
            delta++;
            previous = current + 1;
        }
        return out.toString();
    }

    private static void appendNumber(StringBuilder out, int number, int bias) {
        String digits = "abcdefghijklmnopqrstuvwxyz0123456789";
        int rest = number;
        for (int k = 36; ; k += 36) {
            int threshold = Math.max(1, Math.min(26, k - bias));
            if (rest < threshold) {
                out.append(digits.charAt(rest));
                return;
            }
            out.append(digits.charAt(threshold + (rest - threshold) % (36 - threshold)));
            rest = (rest - threshold) / (36 - threshold);
        }
    }

    private static int adapt(int damped, int done) {
        int delta = damped + damped / done;
        int k = 0;
        for (; delta > 455; k += 36) {
            delta /= 35;
        }
        return k + 36 * delta / (delta + 38);
    }
}
