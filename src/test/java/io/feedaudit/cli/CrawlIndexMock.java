package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import io.feedaudit.testing.Bodies;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** An index of three crawls, CC-2 the newest, and a page that nothing keeps CCBot from. */
abstract class CrawlIndexMock extends CommandTest {
    static final String PAGE = "http://a.test/post";
    static final String QUERY = "-index?url=http%3A%2F%2Fa.test%2Fpost&output=json";
    static final String NEWEST = "http://index.test/CC-2" + QUERY;
    static final String OLDER = "http://index.test/CC-1" + QUERY;

    @BeforeEach
    void crawlsAndPage() {
        web.serve(
                "http://index.test/collinfo.json",
                okJson(Stream.of(2, 1, 0)
                        .map(n -> "{\"id\": \"CC-%d\", \"cdx-api\": \"http://index.test/CC-%d-index\"}".formatted(n, n))
                        .toList()
                        .toString()));
        web.serve(PAGE, ok(Bodies.page("<p>" + "Words. ".repeat(100))));
    }

    Result crawl(String address, String... options) {
        String usual = " --index http://index.test --data http://data.test/cc --host-interval 0";
        return run(Stream.concat(Stream.of(("crawl " + address + usual).split(" ", -1)), Stream.of(options))
                .toArray(String[]::new));
    }

    static String capture(String url, String timestamp, int status) {
        return """
                {"url": "%s", "timestamp": "%s", "status": "%d", "filename": "a/%s.warc.gz", "offset": "5000", "length": "700"}
                """.formatted(url, timestamp, status, timestamp);
    }

    static ResponseDefinitionBuilder noCaptures(String key) {
        return status(404).withBody("{\"" + key + "\": \"No Captures found for: a.test/\"}");
    }
}
