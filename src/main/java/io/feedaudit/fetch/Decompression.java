package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;
import org.jspecify.annotations.Nullable;

/** Undoes gzip, deflate and brotli. The bytes outrank {@code Content-Encoding}, which is often missing or false. */
final class Decompression {
    private static final int MOST_LAYERS = 3;
    private static final int SAMPLE = 256;

    private Decompression() {}

    private enum Coding {
        GZIP,
        ZLIB,
        RAW_DEFLATE,
        BROTLI
    }

    static Body decode(HopResponse reply, int cap) {
        Body body = reply.body();
        boolean labelled = !reply.header("Content-Encoding").isEmpty();
        for (int layer = 0; layer < MOST_LAYERS && body.bytes().length > 0; layer++) {
            if (isText(body.bytes()) && !(labelled && layer == 0)) {
                break;
            }
            Body inner = unwrap(body, cap);
            if (inner == null) {
                break;
            }
            body = inner;
        }
        return body;
    }

    private static @Nullable Body unwrap(Body outer, int cap) {
        if (isGzip(outer.bytes())) {
            return attempt(Coding.GZIP, outer, cap);
        }
        // These have no signature to speak of, so only their result tells.
        for (Coding coding : List.of(Coding.ZLIB, Coding.BROTLI, Coding.RAW_DEFLATE)) {
            Body inner = attempt(coding, outer, cap);
            boolean convincing = inner.bytes().length > 0 && (inner.interruption() == null || !isText(outer.bytes()));
            if (convincing && (isText(inner.bytes()) || isGzip(inner.bytes()))) {
                return inner;
            }
        }
        return null;
    }

    private static Body attempt(Coding coding, Body outer, int cap) {
        CappedBytes plain = new CappedBytes(cap);
        Failure interruption = outer.interruption();
        Inflater inflater = new Inflater(coding == Coding.RAW_DEFLATE);
        try (InputStream stream = open(coding, new ByteArrayInputStream(outer.bytes()), inflater)) {
            plain.fill(stream, coding == Coding.GZIP ? outer.bytes().length * 4L : -1);
        } catch (IOException | RuntimeException damaged) {
            if (interruption == null && !outer.capped()) {
                interruption = new Failure(Failure.Fault.BROKEN, "the compressed answer is damaged");
            }
        } finally {
            inflater.end();
        }
        return new Body(plain.bytes(), plain.capped() || outer.capped(), plain.capped() ? null : interruption);
    }

    private static InputStream open(Coding coding, InputStream bytes, Inflater inflater) throws IOException {
        return switch (coding) {
            case GZIP -> new GZIPInputStream(bytes, 8192);
            case ZLIB, RAW_DEFLATE -> new InflaterInputStream(bytes, inflater, 8192);
            case BROTLI -> new BrotliInputStream(bytes);
        };
    }

    private static boolean isGzip(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B;
    }

    /** Compressed data has a control byte about every ninth; UTF-16 has only zeros among them. */
    private static boolean isText(byte[] bytes) {
        boolean wide = bytes.length > 3
                && ((bytes[0] & 0xFE) == 0xFE || (bytes[1] == 0 && bytes[3] == 0) || (bytes[0] == 0 && bytes[2] == 0));
        int controls = 0;
        for (int at = 0; at < Math.min(bytes.length, SAMPLE); at++) {
            byte b = bytes[at];
            if (b >= 0 && b < 0x20 && b != '\n' && b != '\r' && b != '\t' && !(wide && b == 0)) {
                // One in the very first bytes is a header; later, a stray one is a publisher's slip.
                controls += at < 4 ? 4 : 1;
            }
        }
        return controls < 4;
    }
}
