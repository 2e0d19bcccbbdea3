package io.feedaudit.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Collects a stream up to a cap, and keeps what it has when the stream fails. */
final class CappedBytes {
    private static final int FIRST_SIZE = 16 * 1024;

    /** A declared length is trusted with this much memory before the bytes arrive. */
    private static final int MOST_ON_TRUST = 1024 * 1024;

    private final int cap;
    private byte[] bytes = new byte[0];
    private int size;
    private boolean capped;

    CappedBytes(int cap) {
        this.cap = cap;
    }

    /** {@code expected} is a hint at the length, or negative. */
    void fill(InputStream stream, long expected) throws IOException {
        bytes = new byte[(int) Math.min(cap, expected < 0 ? FIRST_SIZE : Math.min(expected, MOST_ON_TRUST))];
        while (true) {
            if (size == bytes.length) {
                int next = stream.read();
                capped = next >= 0 && size == cap;
                if (next < 0 || capped) {
                    return;
                }
                bytes = Arrays.copyOf(bytes, (int) Math.min(cap, Math.max(FIRST_SIZE, size * 2L)));
                bytes[size++] = (byte) next;
                continue;
            }
            int read = stream.read(bytes, size, bytes.length - size);
            if (read < 0) {
                return;
            }
            size += read;
        }
    }

    byte[] bytes() {
        return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
    }

    boolean capped() {
        return capped;
    }
}
