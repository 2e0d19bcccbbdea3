package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.opml;
import static io.feedaudit.testing.Bodies.outline;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A reader that can only import and export. */
class ByHandTest extends CommandTest {
    private static final String FINE = "http://fine.test/feed";
    private static final String DEAD = "http://dead.test/feed";
    private static final String OLD = "http://moved.test/old";
    private static final String NEW = "http://moved.test/new";

    @BeforeEach
    void serve() {
        feedAt(FINE, "Fine");
        web.serve(DEAD, status(410));
        web.serve(OLD, redirect(301, feedAt(NEW, "Moved")));
    }

    @Test
    void theTwoFilesFollowTheFoldersAndTheDecisions() throws IOException {
        auditExport(
                "my.opml",
                in("Tech", outline("moved", OLD), outline("Zed", DEAD)),
                in("art/film", outline("Zed", DEAD), outline("Fine", FINE)));
        assertThat(report("to_remove.csv").lines())
                .containsExactly(
                        "folder,title,url,why",
                        "art/film,Zed," + DEAD + ",Removed for good",
                        "Tech,moved," + OLD + ",Replaced by " + NEW,
                        "Tech,Zed," + DEAD + ",Removed for good");
        assertThat(toImport()).containsExactly(NEW + ",moved,Tech,");

        runHere("decide", "keep", DEAD, OLD);
        runHere("decide", "drop", FINE);
        assertThat(report("to_remove.csv").lines().skip(1)).containsExactly("art/film,Fine," + FINE + ",Your decision");
        assertThat(report("to_import.opml")).doesNotContain("xmlUrl");
    }

    @Test
    void anAddressThatTheListHasInAnyFolderIsNotImportedAgain() throws IOException {
        auditExport("my.opml", in("Tech", outline("Moved", OLD)), in("Art", outline("Moved", NEW)));
        assertThat(report("to_import.opml")).doesNotContain("xmlUrl");
        assertThat(rows("to_remove.csv")).map(row -> row.get("url")).containsExactly(OLD);
    }

    @Test
    void aRemovedFeedThatComesBackIsImportedAsItWas() throws IOException {
        String withLogin = DEAD.replace("//", "//ann:hunter2@");
        auditExport("first.opml", outline("Fine", FINE), in("Tech", outline("Dead", withLogin)));
        assertThat(report("to_remove.csv")).contains("ann:***@").doesNotContain("hunter2");
        feedAt(DEAD, "Dead");
        clock.advanceDays(7);
        auditExport("second.opml", outline("Fine", FINE));
        assertThat(report("to_import.opml")).containsSubsequence("text=\"Tech\"", "text=\"Dead\"", withLogin);

        runHere("decide", "drop", rows().get(1).get("url"));
        assertThat(report("to_import.opml")).doesNotContain("xmlUrl");
        assertThat(rows("to_remove.csv")).isEmpty();
    }

    @Test
    void theSummarySaysWhichWayFitsAndWhatAFreshExportShowsAsDone() throws IOException {
        String first = auditExport("first.opml", outline("Fine", FINE), outline("Dead", DEAD), outline("Moved", OLD));
        assertThat(first)
                .contains(
                        "is the list itself, change it with: feed-audit apply --out",
                        "in your reader remove the 2 feeds in",
                        "to_remove.csv, then import")
                .doesNotContain("Done since");
        assertThat(auditExport("second.opml", outline("Fine", FINE), outline("Moved", OLD), outline("Moved", NEW)))
                .contains("Done since the last audit: 1 of 2 removed, 1 of 1 added; 1 is left.");
        assertThat(auditExport("other.opml", outline("Other", feedAt("http://other.test/feed", "Other"))))
                .doesNotContain("Done since");

        assertThat(auditFile(Files.writeString(folder.resolve("urls"), DEAD)))
                .contains("feed-audit apply")
                .doesNotContain("export");
    }

    @Test
    void aNoticeSaysWhenAnExportIsOld() throws IOException {
        Path export = Files.writeString(folder.resolve("my.opml"), opml(outline("Dead", DEAD)));
        Path urls = Files.writeString(folder.resolve("urls"), DEAD);
        Files.setLastModifiedTime(export, FileTime.from(clock.instant()));
        Files.setLastModifiedTime(urls, FileTime.from(clock.instant()));
        clock.advanceDays(90);
        assertThat(noticeOf(export)).doesNotContain("days old");
        clock.advanceDays(1);
        assertThat(noticeOf(export)).contains("91 days old", "export it again");
        assertThat(noticeOf(urls)).doesNotContain("days old");
    }

    private String noticeOf(Path list) throws IOException {
        auditFile(list, "--notify-command", "cat > " + folder.resolve("told"));
        return Files.readString(folder.resolve("told"));
    }

    private String auditExport(String name, String... outlines) throws IOException {
        return auditFile(Files.writeString(folder.resolve(name), opml(outlines)));
    }

    private String auditFile(Path list, String... options) {
        Result result = runHere(
                Stream.concat(Stream.of(list.toString(), "--no-discover", "--host-interval", "0"), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return result.out();
    }

    private List<String> toImport() {
        return run("list", out().resolve("to_import.opml").toString())
                .out()
                .lines()
                .skip(1)
                .toList();
    }

    private static String in(String name, String... outlines) {
        return "<outline text='" + name + "'>" + String.join("\n", outlines) + "</outline>";
    }
}
