package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.text.Encodings;
import java.io.IOException;
import java.io.InputStream;

/**
 * A document as UTF-8 with its XML declaration blanked out. The encoding is settled by then, and a declaration that
 * is wrong or comes after blank lines does not trouble feed readers.
 */
final class XmlBytes extends InputStream {
    private static final int LONGEST_HEAD = 512;

    private final byte[] bytes;
    private final int blankUntil;
    private final NameLimit limit;
    private int position;
    private boolean ranOut;

    XmlBytes(byte[] raw, Encodings.Detected encoding, NameLimit limit) {
        this.limit = limit;
        boolean utf8 = encoding.charset().equals(UTF_8);
        bytes = utf8 ? raw : encoding.decode(raw).getBytes(UTF_8);
        position = utf8 ? encoding.start() : 0;
        String head = new String(bytes, position, Math.min(LONGEST_HEAD, bytes.length - position), ISO_8859_1);
        blankUntil =
                head.stripLeading().startsWith("<?xml ") && head.contains("?>") ? position + head.indexOf("?>") + 2 : 0;
    }

    /** The place of an ASCII character, or {@code to}. */
    static int indexOf(byte[] bytes, char wanted, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    /** Whether the parser asked for more than there is. */
    boolean ranOut() {
        return ranOut;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int most) throws IOException {
        int count = Math.min(most, bytes.length - position);
        if (count == 0 && most > 0) {
            ranOut = true;
            return -1;
        }
        if (!limit.allows(bytes, position, position + count)) {
            throw new IOException("a tag has more than " + NameLimit.MOST + " attributes");
        }
        System.arraycopy(bytes, position, into, offset, count);
        for (int at = 0; at < count && position + at < blankUntil; at++) {
            into[offset + at] = into[offset + at] == '\n' ? (byte) '\n' : (byte) ' ';
        }
        position += count;
        return count;
    }
}
