package io.feedaudit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out how bytes encode text. The bytes outrank every label, because labels are often wrong. */
public final class Encodings {
    /** The guess of last resort, as in browsers. */
    public static final Charset FALLBACK = Charset.forName("windows-1252");

    private static final Pattern LABEL = Pattern.compile("(?i)(?:encoding|charset)\\s*=\\s*[\"']?([\\w.:-]+)");
    private static final int HEAD = 1024;

    /** Publishers name the small set and write the large one. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "gb2312", "GB18030",
            "gbk", "GB18030",
            "euc-kr", "x-windows-949",
            "ks_c_5601-1987", "x-windows-949",
            "cp949", "x-windows-949",
            "shift_jis", "windows-31j",
            "iso-8859-1", "windows-1252",
            "us-ascii", "windows-1252");

    private Encodings() {}

    /**
     * An encoding and where the text starts.
     *
     * @param start the length of the byte order mark
     * @param guessed neither the bytes nor a label gave the answer
     */
    public record Detected(Charset charset, int start, boolean guessed) {
        public String decode(byte[] bytes) {
            return new String(bytes, start, bytes.length - start, charset);
        }
    }

    /** {@code contentType} is a header's value, or empty. */
    public static Detected detect(byte[] bytes, String contentType) {
        Detected marked = byFirstBytes(bytes);
        if (marked != null) {
            return marked;
        }
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD), ISO_8859_1);
        // ISO 2022 uses only seven bits, so it would pass for UTF-8.
        if (!head.contains("2022-") && isUtf8(bytes)) {
            return new Detected(UTF_8, 0, false);
        }
        for (String source : List.of(head, contentType)) {
            Charset named = labelIn(source);
            if (named != null && !named.name().startsWith("UTF-")) {
                return new Detected(named, 0, false);
            }
        }
        return isMostlyUtf8(bytes) ? new Detected(UTF_8, 0, false) : new Detected(FALLBACK, 0, true);
    }

    /** UTF-8 without a look at the whole, if neither the first bytes nor a label speak for another encoding. Otherwise null. */
    public static @Nullable Detected presumed(byte[] bytes, String contentType) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD), ISO_8859_1);
        Charset named = labelIn(head);
        boolean unopposed = byFirstBytes(bytes) == null
                && !head.contains("2022-")
                && UTF_8.equals(named != null ? named : requireNonNullElse(labelIn(contentType), UTF_8));
        return unopposed ? new Detected(UTF_8, 0, false) : null;
    }

    /** The encoding that an XML declaration, a meta tag or a header in this text names. */
    public static @Nullable Charset labelIn(String text) {
        Matcher label = LABEL.matcher(text);
        if (!label.find()) {
            return null;
        }
        String name = label.group(1).toLowerCase(Locale.ROOT);
        try {
            return Charset.forName(SUPERSETS.getOrDefault(name, name));
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    private static @Nullable Detected byFirstBytes(byte[] bytes) {
        if (bytes.length < 4) {
            return startsWithUtf8Mark(bytes) ? new Detected(UTF_8, 3, false) : null;
        }
        int first = ByteBuffer.wrap(bytes).getInt();
        if (startsWithUtf8Mark(bytes)) {
            return new Detected(UTF_8, 3, false);
        }
        if (first == 0xFFFE0000 || first == 0x0000FEFF) {
            return new Detected(Charset.forName(first < 0 ? "UTF-32LE" : "UTF-32BE"), 4, false);
        }
        if (first >>> 16 == 0xFFFE || (bytes[0] > 0 && bytes[2] > 0 && (first & 0x00FF00FF) == 0)) {
            return new Detected(StandardCharsets.UTF_16LE, first < 0 ? 2 : 0, false);
        }
        if (first >>> 16 == 0xFEFF || (bytes[1] > 0 && bytes[3] > 0 && (first & 0xFF00FF00) == 0)) {
            return new Detected(StandardCharsets.UTF_16BE, first < 0 ? 2 : 0, false);
        }
        return null;
    }

    private static boolean startsWithUtf8Mark(byte[] bytes) {
        return bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
    }

    /** A character that the end of a large input cuts short counts. */
    private static boolean isUtf8(byte[] bytes) {
        int end = bytes.length;
        for (int at = Math.max(0, bytes.length - 3); at < bytes.length; at++) {
            end = at + sequenceAt(bytes, at) > bytes.length ? at : end;
        }
        return Utf8Syntax.holds(bytes, end);
    }

    /** A few torn characters, as left by cutting a summary at a byte count, do not make it another encoding. */
    private static boolean isMostlyUtf8(byte[] bytes) {
        int sound = 0;
        int torn = 0;
        for (int at = 0; at < bytes.length; ) {
            int length = bytes[at] >= 0 ? 1 : sequenceAt(bytes, at);
            sound += length > 1 ? 1 : 0;
            torn += length == 0 ? 1 : 0;
            at += Math.max(1, length);
        }
        return sound >= torn;
    }

    /** The length of the multi-byte character here, or 0. One that the end of a large input cuts short counts. */
    private static int sequenceAt(byte[] bytes, int at) {
        int lead = bytes[at] & 0xFF;
        int length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        for (int next = at + 1; next < at + length; next++) {
            if (next == bytes.length) {
                return at > HEAD ? length : 0;
            }
            if ((bytes[next] & 0xC0) != 0x80) {
                return 0;
            }
        }
        return length;
    }
}
