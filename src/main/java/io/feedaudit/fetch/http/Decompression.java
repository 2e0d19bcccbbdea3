package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.feedaudit.evidence.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.function.IOFunction;
import org.brotli.dec.BrotliInputStream;

/**
 * Undoes gzip, deflate and brotli. Servers send gzip without saying so or twice over, deflate with or without its
 * wrapper, and plain text under any label.
 */
public final class Decompression {
    private static final Pattern PLAIN = Pattern.compile("(?:\\xEF\\xBB\\xBF)?\\s*+[<{][\\s -~]{8}");
    private static final int SAMPLE = 256;
    private static final Failure DAMAGED = new Failure(Failure.Fault.BROKEN, "the compressed answer is damaged");

    private Decompression() {}

    public static Body decode(HopResponse reply, int cap) {
        return gunzip(
                byLabel(
                        gunzip(reply.body(), cap),
                        reply.header("Content-Encoding").toLowerCase(Locale.ROOT),
                        cap),
                cap);
    }

    private static Body gunzip(Body body, int cap) {
        return isGzip(body.bytes()) ? unpack(body, cap, GZIPInputStream::new) : body;
    }

    private static Body byLabel(Body body, String label, int cap) {
        byte[] bytes = body.bytes();
        if (bytes.length < 2
                || isGzip(bytes)
                || PLAIN.matcher(new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1))
                        .lookingAt()) {
            return body;
        }
        Body inner = label.contains("deflate")
                ? inflate(body, cap)
                : label.contains("br") ? unpack(body, cap, BrotliInputStream::new) : body;
        return inner.bytes().length == 0 && DAMAGED.equals(inner.interruption()) ? body : inner;
    }

    private static Body inflate(Body body, int cap) {
        // RFC 1950, section 2.2.
        int header = Short.toUnsignedInt(ByteBuffer.wrap(body.bytes()).getShort());
        Inflater inflater = new Inflater((header & 0x0F00) != 0x0800 || header % 31 != 0);
        try {
            return unpack(body, cap, packed -> new InflaterInputStream(packed, inflater));
        } finally {
            inflater.end();
        }
    }

    private static Body unpack(Body outer, int cap, IOFunction<InputStream, InputStream> coding) {
        Body inner;
        try (InputStream plain = coding.apply(new ByteArrayInputStream(outer.bytes()))) {
            inner = Body.read(plain, cap, () -> DAMAGED);
        } catch (IOException | RuntimeException damaged) {
            inner = new Body(new byte[0], false, DAMAGED);
        }
        // What was cut on the wire ends early here too.
        boolean cut = outer.capped() || outer.interruption() != null;
        return cut && !inner.capped() ? new Body(inner.bytes(), outer.capped(), outer.interruption()) : inner;
    }

    private static boolean isGzip(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B;
    }
}
