package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlSiteTest extends CrawlIndexMock {
    private static final String SITE = "a.test/*";
    private static final String LOOKUP = "http://index.test/CC-2-index?url=https%3A%2F%2Fa.test%2F*&output=json";
    private static final String COUNT = LOOKUP + "&showNumPages=true";

    @Test
    void followsThePagesPastAnEmptyOneAndLeavesTheSiteAlone() throws IOException {
        pages(noCaptures("message"), page("one", 200), page("two", 403));
        JsonNode json = crawl(SITE, "--crawls=1", "--json").json();
        assertThat(json.findValuesAsText("url")).endsWith("http://a.test/one", "http://a.test/two");
        assertThat(json.findValues("filename")).isEmpty();
        assertThat(json.at("/crawls/0/complete").booleanValue()).isTrue();
        assertThat(json.path("refused").intValue()).isEqualTo(1);
        assertThat(web.asked()).hasSize(5).allMatch(url -> url.startsWith("http://index.test/"));
    }

    @Test
    void stopsAtTheLimitAndSaysSo() {
        pages(page("one", 200), page("two", 200));
        assertThat(crawl(SITE, "--crawls=1", "--max-pages=1").out())
                .contains("1 capture (from the first 1 of 2 index pages; --max-pages reads more)", "/one");
        assertThat(web.requests(LOOKUP + "&page=1")).isEmpty();
    }

    @Test
    void aFailingPageKeepsThoseBeforeIt() {
        pages(page("one", 200), status(400));
        assertThat(crawl(SITE, "--crawls=1").out())
                .contains("1 capture and maybe more, since at index page 2 of 2, the server answers 400", "/one");
    }

    @Test
    void noPagesMeanNoCapture() {
        pages();
        assertThat(crawl(SITE, "--crawls=1").out()).contains("CC-2: no capture");
    }

    @Test
    void anIndexWithoutPagesIsReadWhole() {
        web.serve(COUNT, page("one", 200));
        assertThat(crawl(SITE, "--crawls=1").out()).contains("CC-2: 1 capture", "/one");
    }

    @Test
    void aPageMayOutgrowTheUsualCapButIsNeverCutInSilence() {
        String line = capture("http://a.test/one", "20260210101010", 200);
        pages(ok(line + " ".repeat(6 << 20)), ok(line + " ".repeat(16 << 20)));
        assertThat(crawl(SITE, "--crawls=1").out()).contains("1 capture and maybe more", "raise --max-body");
    }

    @ParameterizedTest
    @CsvSource({"--show, one page", "--max-pages=0, at least 1"})
    void refusesOptionsThatMakeNoSense(String option, String cause) {
        Result result = crawl(SITE, option);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(web.asked()).isEmpty();
    }

    private void pages(ResponseDefinitionBuilder... pages) {
        web.serve(COUNT, ok("{\"pages\": " + pages.length + ", \"pageSize\": 5, \"blocks\": 1}\n"));
        for (int n = 0; n < pages.length; n++) {
            web.serve(LOOKUP + "&page=" + n, pages[n]);
        }
    }

    private static ResponseDefinitionBuilder page(String path, int status) {
        return ok(capture("http://a.test/" + path, "20260210101010", status));
    }
}
