package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

/** What can be told of report.html without a browser. */
class HtmlReportTest extends CommandTest {
    private static final String GONE = "http://a.test/gone?feed=rss2&cat=7";

    @Test
    void noTextCanLeaveTheDataOrTheListForReadersWithoutScripts() throws IOException {
        String title = "</noscript></script><!--<script>alert(1)</script>";
        subscribe(opml(outline(title, web.serve(GONE, status(410)))));
        audit("--no-discover");
        Document page = Jsoup.parse(report("report.html"));
        assertThat(report("report.html")).contains(GONE).doesNotContain("<script>alert");
        assertThat(page.select("script")).hasSize(2);
        assertThat(page.select("[src], [href]").eachAttr("href")).containsExactly("data:,");
        assertThat(page.select("noscript li").text()).startsWith(title + " " + GONE);
        assertThat(feeds().at("/0/title").asText()).isEqualTo(title);
    }

    @Test
    void onlyADeadAddressWithoutATokenGoesToTheArchive() throws IOException {
        subscribe(
                web.serve(GONE, status(410)),
                web.serve("http://a.test/gone?auth=s3cret", status(410)),
                feedAt("http://a.test/works", "Blog"));
        audit("--no-discover");
        assertThat(feeds().findValuesAsText("archive")).containsExactly("https://web.archive.org/web/*/" + GONE);
    }

    @Test
    void itSaysHowToStartTheReviewAndCannotAskAnyServer() {
        subscribe(feedAt("http://a.test/works", "Blog"));
        audit();
        Document page = Jsoup.parse(report("report.html"));
        assertThat(page.select("#to-review code").text()).isEqualTo("feed-audit review --out " + out());
        assertThat(page.select("meta[http-equiv=Content-Security-Policy]").attr("content"))
                .contains("default-src 'none'", "script-src 'sha256-")
                .doesNotContain("connect-src");
    }

    private JsonNode feeds() throws IOException {
        return data().get("feeds");
    }

    private JsonNode data() throws IOException {
        return new ObjectMapper()
                .readTree(Jsoup.parse(report("report.html")).select("#audit").html());
    }
}
