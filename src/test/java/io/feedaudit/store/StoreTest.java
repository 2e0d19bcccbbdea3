package io.feedaudit.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.lists.Listing;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.testing.Facts;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final Instant THEN = Instant.parse("2026-03-01T10:00:00Z");

    @TempDir
    Path out;

    @Test
    void aRunComesBackAsItWasStored() {
        AuditResult result = result();
        store(result);
        assertThat(new Store(out).lastRun()).isEqualTo(result);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        store(result());
        Path file = out.resolve("state/run.json");
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(new Store(out)::lastRun)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageEndingWith("audit again");
        }
    }

    private void store(AuditResult result) {
        try (StagedFiles files = new StagedFiles(out)) {
            new Store(out).stageRun(files, result, Listing.of(List.of()));
            files.publish();
        }
    }

    private static AuditResult result() {
        ListedFeed listed = new ListedFeed(
                new FeedKey("http://a.test/"),
                "Café \uD83D",
                List.of("A; B", "C/D"),
                "http://site.test/",
                "my.opml:3",
                ListedFeed.Presence.SET_ASIDE);
        Verdict verdict = new Verdict(
                Action.REPLACE,
                Reason.MOVED,
                List.of(Proof.TITLE, Note.Sign.ALSO_STALE, Objection.EMPTY, Reprieve.NO_WITNESS),
                Address.parse("https://ann:pw@b.test/").orElseThrow(),
                null,
                new FeedKey("http://c.test/"),
                THEN);
        CheckResult checked = new CheckResult(
                "finding",
                "evidence",
                false,
                "200",
                List.of(301),
                Facts.address("http://d.test/"),
                THEN.atOffset(ZoneOffset.ofHours(2)),
                THEN,
                2,
                34,
                "oor",
                THEN,
                null,
                Gist.FINE,
                verdict.gist(),
                null,
                new FeedPreview(
                        "Title",
                        "site",
                        null,
                        THEN,
                        List.of(new Post("First", THEN), new Post("", null)),
                        Rhythm.of(List.of(THEN))));
        return new AuditResult(
                THEN.atOffset(ZoneOffset.UTC),
                THEN.atOffset(ZoneOffset.ofHours(-5)),
                new Invocation(
                        List.of(
                                new ListId.Saved("my.opml"),
                                new ListId.Piped(7),
                                new ListId.Published(Facts.address("http://e.test/list")),
                                new ListId.InReader(ListId.Api.GREADER, Facts.address("http://f.test/"))),
                        List.of("--timeout=3"),
                        "cleaned-2.opml",
                        true),
                new Finishing(Finishing.Way.EITHER, THEN, true, new Finishing.Share(1, 2), Finishing.Share.NONE),
                List.of(new Row(listed, checked, verdict)));
    }
}
