package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.TokenMask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A private feed's token stays private. */
class TokensTest extends CommandTest {
    private static final String TOKEN = "k8Zq1vTnB4xLw7RdY2mP";

    @ParameterizedTest
    @ValueSource(strings = {"http://a.test/rss?auth=" + TOKEN, "http://a.test/p/" + TOKEN + ".rss"})
    void everyFileThatHoldsOneIsItsOwnersOnly(String url) throws IOException {
        subscribe(web.serve(url, status(410)));
        audit("--no-discover");
        assertThat(files())
                .hasEntrySatisfying("dead_feeds.csv", text -> assertThat(text).contains(TOKEN));
        for (Map.Entry<String, String> file : files().entrySet()) {
            assertThat(file.getValue().contains(TOKEN) && isOpenToOthers(file.getKey()))
                    .as(file.getKey())
                    .isFalse();
        }
    }

    @Test
    void noCommandPrintsOne() throws IOException {
        String url = web.serve("http://a.test/rss?auth=" + TOKEN, status(410));
        Path mine = Files.writeString(
                folder.resolve("mine.csv"), "url,decision\n" + url.replace("http:", "https:") + ",keep\n");
        subscribe(url);
        assertThat(List.of(
                        audit("--no-discover", "--decisions", mine.toString()),
                        runHere("decide", "--reason", "gone"),
                        runHere("decide", "keep", url),
                        runHere("decide"),
                        runHere("decide", "keep", url + "x"),
                        runHere("decide", "clear", "https://a.test/rss?auth=***"),
                        runHere("history", url, "--forget")))
                .map(result -> result.out() + result.err())
                .allMatch(said -> said.contains("auth=***") && !said.contains(TOKEN));
        assertThat(mine).content().doesNotContain("https:");
    }

    @ParameterizedTest
    @CsvSource({
        "/feeds/deadbeef1234/rss, /feeds/***/rss",
        "/rss?u=4815162342ab&n=1, /rss?u=***&n=1",
        "/feeds/deadbeef123/rss, /feeds/deadbeef123/rss",
        "/sr?os_password=pa;Tail#x&n=1, /sr?os_password=***&n=1"
    })
    void hexAndWholeValuesAreMasked(String target, String masked) {
        assertThat(TokenMask.mask("http://a.test" + target + " in out/deadbeef1234"))
                .isEqualTo("http://a.test" + masked + " in out/deadbeef1234");
    }

    @Test
    void thePlanOfApplyShowsNone() throws IOException {
        Path list =
                Files.writeString(folder.resolve("urls"), web.serve("http://a.test/rss?auth=" + TOKEN, status(410)));
        runHere(list.toString(), "--no-discover");
        assertThat(runHere("apply", "--yes").out())
                .contains("remove http://a.test/rss?auth=***")
                .doesNotContain(TOKEN);
    }

    @Test
    void reportsWithoutOneKeepTheUsualMode() throws IOException {
        subscribe(feedAt("http://a.test/feed", "Blog"));
        audit();
        Files.createFile(out().resolve("usual"));
        assertThat(isOpenToOthers("report.html")).isEqualTo(isOpenToOthers("usual"));
    }

    @Test
    void aMaskedAddressMeansTheFeedOfTheLastRunOrIsRefused() {
        String url = feedAt("http://a.test/rss?auth=" + TOKEN, "Paid");
        String masked = TokenMask.mask(url);
        assertThat(runHere("inspect", masked).exit()).isEqualTo(2);
        subscribe(url);
        audit();
        assertThat(runHere("inspect", masked).out()).contains("Paid");
        assertThat(runHere("history", masked).out()).contains("keep");

        subscribe(url, feedAt(url + "2", "Another"));
        audit();
        assertThat(runHere("inspect", masked).err()).contains("2 feeds");
        assertThat(web.asked()).noneMatch(asked -> asked.contains("***"));
    }

    private boolean isOpenToOthers(String name) throws IOException {
        return !PosixFilePermissions.toString(Files.getPosixFilePermissions(out().resolve(name)))
                .endsWith("------");
    }
}
