package io.feedaudit.diagnose.crawl;

import static io.feedaudit.testing.WarcRecords.gzip;
import static io.feedaudit.testing.WarcRecords.record;
import static io.feedaudit.testing.WarcRecords.response;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.feedaudit.fetch.http.Body;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredPageTest {
    private static final int CAP = 1 << 20;
    private static final String GZIP = "Content-Encoding: gzip\r\n";
    private static final String CHUNKED = "Transfer-Encoding: chunked\r\n";

    static Stream<Arguments> bodies() {
        return Stream.of(
                argumentSet("scripts", "", "<script>run()</script><style>p{}</style><p>Words", "Words"),
                argumentSet("charset", "Content-Type: text/html; charset=koi8-r\r\n", "<p>\u00c4\u00c1", "да"),
                argumentSet("gzip", GZIP, packed("<p>Words"), "Words"),
                argumentSet("stored unpacked", GZIP, "<p>Words that were unpacked", "Words that were unpacked"),
                argumentSet("chunks", CHUNKED, "5\r\n<p>Wo\r\n3\r\nrds\r\n0\r\n\r\n", "Words"),
                argumentSet("stored without chunks", CHUNKED, "<p>Words", "Words"),
                argumentSet("length of the packed body", "Content-Length: 4\r\n", "<p>Words", "Words"),
                argumentSet("plain text", "Content-Type: text/plain\r\n", "a <b> c", "a <b> c"),
                argumentSet("not text", "Content-Type: application/pdf\r\n", "%PDF-1.7", ""),
                argumentSet("empty", "", "", ""));
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void findsTheText(String headers, String body, String text) throws IOException {
        StoredPage page = read(response("", headers, body));
        assertThat(page.words().text()).isEqualTo(text);
        assertThat(page.cut()).isNull();
    }

    static Stream<Arguments> cutRecords() {
        return Stream.of(
                argumentSet("by CCBot", response("WARC-Truncated: length\r\n", "", "Words"), "(length)"),
                argumentSet("for a new reason", response("WARC-Truncated: novel\r\n", "", "Words"), "(novel)"),
                argumentSet("bomb", response("", GZIP, packed("Words" + "s".repeat(8 * CAP))), "--max-body"),
                argumentSet("elements", response("", "", "Words" + "<br>".repeat(110_000)), "elements"),
                argumentSet(
                        "short", response("", "", "Words and the rest").replace("the rest\r\n\r\n", ""), "damaged"));
    }

    @ParameterizedTest
    @MethodSource("cutRecords")
    void keepsTheStartOfACutPageAndSaysWhy(String record, String cause) throws IOException {
        StoredPage page = read(record);
        assertThat(page.words().text()).startsWith("Words").hasSizeLessThanOrEqualTo(CAP + 1);
        assertThat(page.cut()).contains(cause);
    }

    @Test
    void aRedirectKeepsItsTarget() throws IOException {
        assertThat(read(record("response", "", "HTTP/1.1 301 Moved\r\nLocation: /new\r\n\r\n")))
                .extracting(StoredPage::status, StoredPage::location)
                .containsExactly(301, "/new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.1 304 Not Modified\r\nContent-Length: 90\r\n\r\n", ""})
    void aRevisitHasNoBody(String block) throws IOException {
        assertThat(read(record("revisit", "", block)))
                .isEqualTo(new StoredPage(304, "", "", true, PageText.NONE, null));
    }

    static Stream<String> otherThings() {
        return Stream.of("", "<html>Sign in</html>", record("warcinfo", "", "a: b"), record("response", "", "Words"));
    }

    @ParameterizedTest
    @MethodSource("otherThings")
    void anythingElseIsAnError(String bytes) {
        assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("not the WARC record");
    }

    private static StoredPage read(String record) throws IOException {
        return StoredPage.of(new Body(record.getBytes(ISO_8859_1), false, null), CAP);
    }

    private static String packed(String body) {
        return new String(gzip(body), ISO_8859_1);
    }
}
