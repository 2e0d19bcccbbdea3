package io.feedaudit.diagnose.crawl;

import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.http.Body;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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

    private static final Failure DAMAGED = new Failure(Failure.Fault.BROKEN, "the stored body is damaged");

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
            Body body = body(http, decode, cap);
            String type = http.headers().first("Content-Type").orElse("");
            PageText words = PageText.of(body.bytes(), type);
            return new StoredPage(
                    http.status(),
                    type,
                    http.headers().first("Location").orElse(""),
                    record instanceof WarcRevisit,
                    words,
                    cut(record, bytes.capped() || body.capped(), body.interruption() == null, words));
        }
    }

    private static Body body(HttpResponse http, boolean decode, int cap) {
        try {
            return Body.read((decode ? http.bodyDecoded() : http.body()).stream(), cap, () -> DAMAGED);
        } catch (IOException | RuntimeException damaged) {
            return new Body(new byte[0], false, DAMAGED);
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
            return DAMAGED.message();
        }
        return words.whole() ? null : "only the start was read here, since the page has too many elements";
    }
}
