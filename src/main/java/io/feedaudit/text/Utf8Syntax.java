package io.feedaudit.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * Checks that each lead byte of UTF-8 has its continuation bytes, and that there are no others. It takes eight bytes at a
 * step, each standing for its highest bit, since the quick compiler makes a loop over bytes four times slower.
 */
final class Utf8Syntax {
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final int WORDS_AT_ONCE = 512;

    private long faults;

    /** Where the next word has to continue a character. */
    private long owed;

    private Utf8Syntax() {}

    static boolean holds(byte[] bytes, int length) {
        Utf8Syntax syntax = new Utf8Syntax();
        LongBuffer source =
                ByteBuffer.wrap(bytes, 0, length).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        long[] words = new long[WORDS_AT_ONCE];
        while (source.hasRemaining() && syntax.faults == 0) {
            int count = Math.min(words.length, source.remaining());
            source.get(words, 0, count);
            syntax.take(words, count);
        }
        // The rest, padded with zeros, which also shows whether the last character is whole.
        words[0] = 0;
        for (int at = length - length % Long.BYTES; at < length; at++) {
            words[0] |= (bytes[at] & 0xFFL) << (at % Long.BYTES * Byte.SIZE);
        }
        syntax.take(words, 1);
        return syntax.faults == 0;
    }

    private void take(long[] words, int count) {
        for (int n = 0; n < count; n++) {
            long word = words[n];
            long nonAscii = word & HIGH_BITS;
            if ((nonAscii | owed) != 0) {
                long leads = nonAscii & (word << 1);
                long ofThreeOrMore = leads & (word << 2);
                long ofFour = ofThreeOrMore & (word << 3);
                long continuations = owed | (leads << 8) | (ofThreeOrMore << 16) | (ofFour << 24);
                long belowC2 = leads & ~((word << 2) | (word << 3) | (word << 4) | (word << 5) | (word << 6));
                long aboveF4 = ofFour & ((word << 4) | ((word << 5) & ((word << 6) | (word << 7))));
                faults |= (continuations ^ nonAscii ^ leads) | belowC2 | aboveF4;
                owed = (leads >>> 56) | (ofThreeOrMore >>> 48) | (ofFour >>> 40);
            }
        }
    }
}
