package io.feedaudit.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Percent-encoding that leaves existing escapes alone, so that applying it twice changes nothing. */
public final class PercentEncoding {
    private static final String ALWAYS_SAFE = "-._~!$&'()*+,;=:";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private PercentEncoding() {}

    public static String encode(String text, String alsoSafe) {
        byte[] bytes = text.getBytes(UTF_8);
        StringBuilder out = new StringBuilder(bytes.length);
        for (int at = 0; at < bytes.length; at++) {
            char c = (char) (bytes[at] & 0xFF);
            if ((c < 128 && Character.isLetterOrDigit(c))
                    || alsoSafe.indexOf(c) >= 0
                    || ALWAYS_SAFE.indexOf(c) >= 0
                    || isEscape(bytes, at)) {
                out.append(c);
            } else {
                out.append('%').append(HEX.toHexDigits(bytes[at]));
            }
        }
        return out.toString();
    }

    public static String decode(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        byte[] bytes = text.getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = 0;
        while (at < bytes.length) {
            boolean escape = isEscape(bytes, at);
            out.write(
                    escape
                            ? HexFormat.fromHexDigit(bytes[at + 1]) * 16 + HexFormat.fromHexDigit(bytes[at + 2])
                            : bytes[at]);
            at += escape ? 3 : 1;
        }
        return out.toString(UTF_8);
    }

    private static boolean isEscape(byte[] bytes, int at) {
        return bytes[at] == '%'
                && at + 2 < bytes.length
                && HexFormat.isHexDigit(bytes[at + 1])
                && HexFormat.isHexDigit(bytes[at + 2]);
    }
}
