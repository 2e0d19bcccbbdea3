package io.feedaudit.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Failure;
import org.jspecify.annotations.Nullable;

/**
 * A decoded body.
 *
 * @param capped it goes on beyond these bytes
 * @param interruption why it ended early
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies are large, and are never compared.
public record Body(byte[] bytes, boolean capped, @Nullable Failure interruption) {
    public String text() {
        return new String(bytes, UTF_8);
    }
}
