package io.feedaudit.diagnose.crawl;

import io.feedaudit.fetch.http.Body;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcRevisit;

/**
 * The answer that CCBot got, as a WARC record holds it.
 *
 * @param revisit the page was unchanged, so the record has no body
 * @param cut why the text is incomplete, as a clause
 */
record StoredPage(
        int status,
        String contentType,
        String location,
        boolean revisit,
        PageText words,
        @Nullable String cut) {

    /** The exception's message is a clause for a person. */
    static StoredPage of(Body record, int cap) throws IOException {
        try {
            StoredPage decoded = read(record, cap, true);
            // A crawler may store the decoded body under the server's own Content-Encoding.
            return decoded.cut() != null && decoded.words().text().isEmpty() ? read(record, cap, false) : decoded;
        } catch (IOException | RuntimeException unreadable) {
            throw new IOException(
                    record.capped()
                            ? "the record's headers are longer than --max-body"
                            : "the answer is not the WARC record of an HTTP response",
                    unreadable);
        }
    }

    private static StoredPage read(Body bytes, int cap, boolean decode) throws IOException {
        try (WarcReader reader = new WarcReader(new ByteArrayInputStream(bytes.bytes()))) {
            WarcRecord record = reader.next().orElseThrow();
            HttpResponse http;
            if (record instanceof WarcResponse response) {
                http = response.http();
            } else if (record instanceof WarcRevisit revisit) {
                if (record.body().size() == 0) {
                    return new StoredPage(304, "", "", true, PageText.NONE, null);
                }
                http = revisit.http();
            } else {
                throw new IOException(record.type());
            }
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            boolean sound = copy(http, decode, body, cap);
            String type = http.headers().first("Content-Type").orElse("");
            PageText words = PageText.of(body.toByteArray(), type);
            return new StoredPage(
                    http.status(),
                    type,
                    http.headers().first("Location").orElse(""),
                    record instanceof WarcRevisit,
                    words,
                    cut(record, bytes.capped() || body.size() > cap, sound, words));
        }
    }

    /** Stops just past the cap, and keeps what came before any damage. Returns whether it met none. */
    private static boolean copy(HttpResponse http, boolean decode, ByteArrayOutputStream body, int cap) {
        try {
            InputStream stream = (decode ? http.bodyDecoded() : http.body()).stream();
            byte[] buffer = new byte[8192];
            while (body.size() <= cap) {
                int read = stream.read(buffer, 0, Math.min(buffer.length, cap - body.size() + 1));
                if (read < 0) {
                    break;
                }
                body.write(buffer, 0, read);
            }
            return true;
        } catch (IOException | RuntimeException damaged) {
            return false;
        }
    }

    private static @Nullable String cut(WarcRecord record, boolean capped, boolean sound, PageText words) {
        // jwarc's own truncated() throws for a reason that the standard does not list.
        String reason = record.headers().first("WARC-Truncated").orElse(null);
        if (reason != null) {
            return "CCBot stored only the start (" + reason + ")";
        }
        if (capped) {
            return "only the start was read here; raise --max-body";
        }
        if (!sound) {
            return "the stored body is damaged";
        }
        return words.whole() ? null : "only the start was read here, since the page has too many elements";
    }
}
