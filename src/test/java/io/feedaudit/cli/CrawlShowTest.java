package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.WarcRecords.gzip;
import static io.feedaudit.testing.WarcRecords.response;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlShowTest extends CrawlIndexMock {
    private static final String FILE = "http://data.test/cc/a/20260212000000.warc.gz";
    private static final String CAPTURE = capture(PAGE, "20260212000000", 200);

    @BeforeEach
    void captures() {
        web.serve(NEWEST, ok(CAPTURE));
    }

    @Test
    void readsTheNewestCaptureWithOneRangeRequest() throws IOException {
        web.serve(NEWEST, ok(capture(PAGE, "20260210000000", 200) + CAPTURE + capture(PAGE, "20260211000000", 200)));
        web.serve(FILE, part("<title>Back then</title><p>Old words"));
        JsonNode stored = crawl(PAGE, "--crawls=1", "--show", "--json").json().path("stored");
        assertThat(stored.toString())
                .contains("\"status\":200,\"title\":\"Back then\",\"text\":\"Old words\",\"truncated\":false");
        assertThat(web.requests(FILE))
                .map(request -> request.getHeader("Range"))
                .containsExactly("bytes=5000-5699");
    }

    @Test
    void anOlderCaptureOfThePageOutranksANewerRedirect() {
        web.serve(NEWEST, ok(CAPTURE + capture(PAGE, "20260214000000", 301)));
        web.serve(FILE, part("Words"));
        assertThat(crawl(PAGE, "--crawls=1", "--show").out()).containsPattern("Stored +2026-02-12");
    }

    @Test
    void theTerminalGetsTheStartOfTheTextAndNoControlCharacter() {
        web.serve(
                FILE,
                ok().withFault(Fault.EMPTY_RESPONSE),
                part("<title>A\u001b[2J</title>" + "w\u001bd ".repeat(1000)));
        assertThat(crawl(PAGE, "--crawls=1", "--show").out())
                .contains("2026-02-12 in CC-2", "w d w d", "--json has all 3999 characters")
                .doesNotContain("\u001b")
                .hasSizeLessThan(3500);
    }

    @Test
    void maxBodyCapsTheUnpackedRecord() throws IOException {
        web.serve(FILE, part("word ".repeat(100_000)));
        JsonNode stored = crawl(PAGE, "--crawls=1", "--show", "--json", "--max-body=4KiB")
                .json()
                .path("stored");
        assertThat(stored.path("text").asText()).hasSizeBetween(3000, 4096);
        assertThat(stored.path("truncated").booleanValue()).isTrue();
        assertThat(stored.path("cut").asText()).contains("--max-body");
    }

    @Test
    void noCaptureIsNoError() throws IOException {
        web.serve(NEWEST, noCaptures("message"));
        Result result = crawl(PAGE, "--crawls=1", "--show", "--json");
        assertThat(result.exit()).isZero();
        assertThat(result.json().path("stored").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"200, bytes 5000-5699/9000, range", "206, bytes 0-699/9000, range", "403, '', answers 403"})
    void anotherAnswerThanTheRangeIsAnErrorBesideTheRest(int status, String range, String cause) {
        web.serve(FILE, status(status).withHeader("Content-Range", range).withBody(gzip(response("", "", "Stranger"))));
        Result result = crawl(PAGE, "--crawls=1", "--show");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("cannot read the capture of 2026-02-12", cause);
        assertThat(result.out()).contains("CC-2: 1 capture", "Obstacles").doesNotContain("Stranger");
    }

    @ParameterizedTest
    @CsvSource({"\"a/, \"../", "\"a/, \"a?b/", "5000, -1", "700, 0"})
    void aLineThatNamesNoPlaceUnderTheBaseIsNotFollowed(String sound, String unsound) {
        web.serve(NEWEST, ok(CAPTURE.replace(sound, unsound)));
        web.serve(FILE, part("Words"));
        assertThat(crawl(PAGE, "--crawls=1", "--show").err()).contains("no usable filename, offset and length");
        assertThat(web.asked()).noneMatch(url -> url.contains("data.test"));
    }

    private static ResponseDefinitionBuilder part(String html) {
        return status(206)
                .withHeader("Content-Range", "bytes 5000-5699/9000")
                .withBody(gzip(response("", "Content-Type: text/html\r\n", html)));
    }
}
