package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A folder as the release with format 1 of {@code state} left it, after an audit with a notice and one decision. */
class EarlierStateTest extends CommandTest {
    private static final String SITE = "http://a.test/";

    @BeforeEach
    void theFolderAndItsWeb() throws IOException {
        Files.createDirectories(out().resolve("state"));
        for (String name : List.of("state/run.json", "state/list.opml", "state/told-command-1.json", "decisions.csv")) {
            try (InputStream stored = getClass().getResourceAsStream("state-format-1/" + name)) {
                Files.copy(stored, out().resolve(name));
            }
        }
        subscribe(
                feedAt(SITE + "ok", "Blog"),
                feedAt(SITE + "twin", "Blog"),
                web.serve(SITE + "old", redirect(301, "/new")),
                web.serve(SITE + "gone", status(410)),
                web.serve(SITE + "loved", status(410)),
                web.serve(SITE + "tag/go/feed", redirect(301, "/feed")));
        feedAt(SITE + "new", "Moved");
        feedAt(SITE + "feed", "All");
    }

    @Test
    void decideWritesItsReportsAgainWhole() {
        assertThat(runHere("decide", "keep", SITE + "ok").exit()).isZero();
        assertThat(rows())
                .map(row -> Stream.of(
                                "action",
                                "reason",
                                "new_url",
                                "suggestion",
                                "duplicate_of",
                                "decision",
                                "folder",
                                "redirects",
                                "group")
                        .map(row::get)
                        .collect(Collectors.joining(","))
                        .replace(SITE, ""))
                .containsExactly(
                        "keep,ok,,,,keep,Tech,,fine",
                        "keep,ok,,,ok,,Tech,,needs_you",
                        "replace,moved,new,,,,Tech,301,replace",
                        "drop,gone,,,,,Tech,,drop",
                        "keep,gone,,,,keep,Tech,,fine",
                        "keep,doubtful_move,,feed,,,Tech,301,needs_you");
        assertThat(rows().get(3).get("detail")).contains("410");
        assertThat(rows("dead_feeds.csv")).map(row -> row.get("url")).containsExactly(SITE + "gone");
    }

    @Test
    void applyCarriesItOut() throws IOException {
        Path list = Files.writeString(folder.resolve("urls"), input);
        assertThat(runHere("apply", "--list", list.toString(), "--yes", "--host-interval", "0")
                        .exit())
                .isZero();
        assertThat(Files.readAllLines(list))
                .map(line -> line.replace(SITE, ""))
                .containsExactly("ok", "twin", "new", "loved", "tag/go/feed");
    }

    @Test
    void whatWasToldIsNoNews() {
        Path notice = folder.resolve("notice");
        assertThat(audit("--no-discover", "--notify-on", "change", "--notify-command", "cat > " + notice)
                        .exit())
                .isZero();
        assertThat(notice).doesNotExist();
    }
}
