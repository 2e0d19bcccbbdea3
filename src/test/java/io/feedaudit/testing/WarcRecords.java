package io.feedaudit.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/** WARC records as text, one character a byte. Further header lines bring their own line ends. */
public final class WarcRecords {
    private WarcRecords() {}

    public static String record(String type, String headers, String block) {
        return "WARC/1.0\r\nWARC-Type: " + type + "\r\nContent-Type: application/http; msgtype=response\r\n" + headers
                + "Content-Length: " + block.length() + "\r\n\r\n" + block + "\r\n\r\n";
    }

    public static String response(String warcHeaders, String httpHeaders, String body) {
        return record("response", warcHeaders, "HTTP/1.1 200 OK\r\n" + httpHeaders + "\r\n" + body);
    }

    public static byte[] gzip(String bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream stream = new GZIPOutputStream(packed)) {
            stream.write(bytes.getBytes(ISO_8859_1));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }
}
