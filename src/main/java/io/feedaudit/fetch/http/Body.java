package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A decoded body.
 *
 * @param capped it goes on beyond these bytes
 * @param interruption why it ended early
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and are never compared.
public record Body(byte[] bytes, boolean capped, @Nullable Failure interruption) {
    /** Reads up to a cap, and keeps what it has when the stream fails. */
    public static Body read(InputStream stream, int cap, Supplier<Failure> interruption) throws IOException {
        AtomicBoolean failed = new AtomicBoolean();
        InputStream untilItFails = new ProxyInputStream(stream) {
            @Override
            protected void handleIOException(IOException brokeOff) {
                failed.set(true);
            }
        };
        byte[] bytes = untilItFails.readNBytes(cap);
        boolean capped = bytes.length == cap && untilItFails.read() >= 0;
        return new Body(bytes, capped, failed.get() ? interruption.get() : null);
    }

    public String text() {
        return new String(bytes, UTF_8);
    }
}
