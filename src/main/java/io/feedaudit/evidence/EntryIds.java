package io.feedaudit.evidence;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hashes of a feed's first entries: enough to recognise it, and small enough to keep for every feed. */
public final class EntryIds {
    public static final int MOST = 32;

    private final long[] hashes;

    public EntryIds(long... hashes) {
        this.hashes = hashes.clone();
    }

    public static EntryIds fromBytes(byte[] bytes) {
        long[] hashes = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(hashes);
        return new EntryIds(hashes);
    }

    /** 64-bit FNV-1a. Histories hold these values, so the function must not change. */
    public static long hash(String id) {
        long hash = 0xcbf29ce484222325L;
        for (int at = 0; at < id.length(); at++) {
            hash = (hash ^ id.charAt(at)) * 0x100000001b3L;
        }
        return hash;
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(hashes.length * Long.BYTES);
        bytes.asLongBuffer().put(hashes);
        return bytes.array();
    }

    public boolean overlaps(EntryIds other) {
        for (long mine : hashes) {
            for (long theirs : other.hashes) {
                if (mine == theirs) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntryIds ids && Arrays.equals(hashes, ids.hashes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(hashes);
    }
}
