package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.store.Store;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A folder as the release with format 2 of {@code state} left it: after an audit with a notice, a decision, a tick and an apply. */
class ThirdReleaseStateTest extends CommandTest {
    private static final String SITE = "http://a.test/";

    private Path list;

    @BeforeEach
    void theFolderAndItsWeb() throws Exception {
        Path stored = Path.of(getClass().getResource("state-format-2").toURI());
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(stored.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.writeString(
                        copy, Files.readString(file, ISO_8859_1).replace("FOLDER", folder.toString()), ISO_8859_1);
            }
        }
        list = folder.resolve("urls");
        feedAt(SITE + "ok", "Blog");
        feedAt(SITE + "new", "Moved");
        web.serve(SITE + "back", status(404));
        web.serve(SITE + "gone", status(410));
    }

    @Test
    void theRunOpensWhole() {
        assertThat(runHere("decide", "keep", SITE + "ok").exit()).isZero();
        assertThat(rows())
                .map(row -> Stream.of(
                                "action",
                                "reason",
                                "final_url",
                                "redirects",
                                "last_post",
                                "duplicate_of",
                                "folder",
                                "last_worked")
                        .map(row::get)
                        .collect(Collectors.joining(","))
                        .replace(SITE, ""))
                .containsExactly(
                        "keep,ok,ok,,2026-03-01,,,2026-03-01",
                        "drop,not_found,back,,,,tech,",
                        "drop,ok,twin,,2026-03-01,ok,,2026-03-01",
                        "replace,moved,new,301,2026-03-01,,,2026-03-01",
                        "drop,gone,gone,,,,,");
    }

    @Test
    void theWatchAndTheJournalGoOnUnderANewName() throws IOException {
        feedAt(SITE + "back", "Back");
        list = Files.move(
                list, Files.createDirectory(folder.resolve("elsewhere")).resolve("urls"));
        runHere(list.toString(), "--no-discover", "--host-interval", "0");
        assertThat(rows()).map(row -> row.get("reason")).containsExactly("ok", "ok", "came_back");
        runHere("apply", "--yes");
        assertThat(listed()).containsExactly("ok", "back tech", "new");
        runHere("apply", "--undo", "--yes");
        runHere("apply", "--undo", "--yes");
        assertThat(listed()).containsExactly("ok", "back tech", "twin", "old", "gone");
    }

    @Test
    void aFeedThatItsApplyRemovedCanBeKept() throws IOException {
        runHere("decide", "keep", SITE + "gone");
        runHere("apply", "--yes");
        assertThat(listed()).containsExactly("ok", "new", "gone");
    }

    @Test
    void whatWasToldIsNoNews() {
        Path notice = folder.resolve("notice");
        runHere("apply", "--undo", "--yes");
        feedAt(SITE + "twin", "Blog");
        web.serve(SITE + "old", redirect(301, "/new"));
        assertThat(runHere(
                                list.toString(),
                                "--no-discover",
                                "--host-interval",
                                "0",
                                "--notify-on",
                                "change",
                                "--notify-command",
                                "cat > " + notice)
                        .exit())
                .isZero();
        assertThat(notice).doesNotExist();
    }

    @Test
    void aTickStays() throws Exception {
        try (RunningReview review = new RunningReview(this, "--no-open")) {
            String request =
                    "{\"startedAt\":" + new Store(out()).lastRun().startedAt().toEpochSecond() + "}";
            HttpRequest finish = HttpRequest.newBuilder(URI.create(review.address + "finish"))
                    .POST(HttpRequest.BodyPublishers.ofString(request))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(finish, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .containsOnlyOnce("\"ticked\":true");
        }
    }

    private List<String> listed() throws IOException {
        return Files.readString(list).replace(SITE, "").lines().toList();
    }
}
