package io.feedaudit.content;

import io.feedaudit.evidence.Address;
import java.time.Instant;
import java.util.zip.CRC32C;

/**
 * A body to be read.
 *
 * @param address where it came from, for relative links
 * @param at when it arrived; later dates are in the future
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and are never compared.
public record Payload(byte[] bytes, String contentType, Ending ending, Address address, Instant at) {
    public enum Ending {
        WHOLE,
        CAPPED,
        BROKE_OFF
    }

    /** Tells an unchanged body from a changed one. */
    public long hash() {
        CRC32C sum = new CRC32C();
        sum.update(bytes);
        return sum.getValue() << 32 | bytes.length;
    }
}
