package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.cli.MockReader.Program;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An old subscription goes only once the reader lists another in its place. */
class ReaderMovesTest extends MockReaderTest {
    private static final String SECURE = "https://www.a.test/feed";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void commaFeedChangesToHttpsInPlace(boolean deleting) throws Exception {
        start(Program.COMMAFEED);
        reader.add(A, "Mine", "Tech");
        web.serve(A, redirect(301, SECURE));
        RawServer site = secureSite();
        try (site) {
            auditReader("--ca-cert", folder.resolve("ca.pem").toString());

            Result first = apply(deleting);

            assertThat(first.out() + first.err()).contains("in place", "Made 1 change.");
            assertThat(apply(deleting).out()).contains("Nothing to change").doesNotContain("skip");
            assertThat(undo().out()).contains("stays at " + SECURE);
            auditReader("--ca-cert", folder.resolve("ca.pem").toString());
            assertThat(verdictOn(SECURE)).isEqualTo("keep ok fine");
            assertThat(apply(deleting).out()).contains("Nothing to change");
            assertThat(reader.state()).containsExactly(STEADY + " Steady News", SECURE + " Mine Tech");
        }
    }

    @Test
    void aDeadFeedThatCommaFeedHasJustGivenAWorkingAddressIsNotDeleted() throws Exception {
        start(Program.COMMAFEED);
        reader.add(web.serve(B, redirect(301, SECURE)), "Other", "Art");
        reader.add(web.serve(A, status(410)), "Mine", "Tech");
        RawServer site = secureSite();
        try (site) {
            auditReader("--no-discover", "--ca-cert", folder.resolve("ca.pem").toString());
            finished(runHere(
                    "decide",
                    "replace",
                    B,
                    "--to",
                    SECURE,
                    "--ca-cert",
                    folder.resolve("ca.pem").toString()));

            apply(true);

            assertThat(reader.state()).containsExactly(STEADY + " Steady News", SECURE + " Mine Tech");
            undo();
            assertThat(reader.inUse()).containsExactlyInAnyOrder(STEADY, SECURE, B);
        }
    }

    @ParameterizedTest
    @CsvSource({"http://a.test/feed/, false", "http://www.a.test/feed, true", "http://a.test/Feed, true"})
    void aSpellingThatCommaFeedDoesNotTakeIsTriedOnceAndThenNoLongerProposed(String spelling, boolean deleting)
            throws IOException {
        start(Program.COMMAFEED);
        reader.add(web.serve(A, redirect(301, feedAt(spelling, "Blog"))), "Mine", "Tech");
        List<String> before = reader.state();
        auditReader();

        assertThat(apply(deleting).err()).contains("stays as it is");
        reader.calls.clear();
        assertThat(apply(deleting).out()).contains("keeps its own spelling", "Nothing to change");
        assertThat(nextWeek(deleting).out()).doesNotContain("skip");

        assertThat(verdictOn(A)).isEqualTo("keep ok fine");
        assertThat(reader.calls).noneMatch(path -> path.endsWith("edit"));
        assertThat(undo().out()).contains("nothing to undo");
        assertThat(reader.state()).isEqualTo(before);
    }

    @Test
    void anotherFeedThatCommaFeedTakesTheNewAddressForKeepsItsTitleAndFolder() throws IOException {
        start(Program.COMMAFEED);
        reader.add(web.serve(A, redirect(301, feedAt(B + "/", "Blog"))), "Mine", "Tech");
        reader.add(web.serve(B, status(403)), "Other", "Art");
        List<String> before = reader.state();
        auditReader();

        apply(true);

        assertThat(reader.state()).isEqualTo(before);
    }

    @Test
    void theOldFeedStaysBesideASpellingThatWasNeverChecked() throws IOException {
        List<String> before = moveIn(Program.COMMAFEED);
        reader.storing = url -> "http://www.b.test/feed";

        assertThat(apply(true).err()).contains("lists it as http://www.b.test/feed");

        assertThat(reader.inUse()).containsExactly(STEADY, A, "http://www.b.test/feed");
        undo();
        assertThat(reader.state()).isEqualTo(before);
    }

    @Test
    void aReaderMayStoreWhereTheNewAddressLeads() throws IOException {
        List<String> before = moveIn(Program.FRESHRSS);
        reader.storing = url -> "http://cdn.test/b";

        apply(false);

        assertThat(reader.inUse()).containsExactly(STEADY, "http://cdn.test/b");
        undo();
        assertThat(reader.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"FRESHRSS, 200", "COMMAFEED, 200", "FRESHRSS, 504", "COMMAFEED, 0", "COMMAFEED, 400"})
    void theOldFeedStaysWhileTheNewOneIsNotListed(Program program, int status) throws IOException {
        List<String> before = moveIn(program);
        reader.storing = url -> null;
        reader.statusAfterAdding = status;

        assertThat(tryToApply(true).exit()).isEqualTo(4);

        assertThat(reader.state()).isEqualTo(before);
        reader.recover();
        apply(true);
        assertThat(reader.inUse()).containsExactly(STEADY, B);
    }

    @ParameterizedTest
    @CsvSource({"FRESHRSS, 0", "FRESHRSS, 504", "COMMAFEED, 0"})
    void aSubscriptionThatGotNoAnswerCountsOnceItIsListed(Program program, int status) throws IOException {
        List<String> before = moveIn(program);
        reader.statusAfterAdding = status;

        assertThat(apply(false).out()).contains("Made 2 changes.");

        assertThat(reader.inUse()).containsExactly(STEADY, B);
        undo();
        assertThat(reader.state()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"504, false", "400, true"})
    void undoTakesAFeedThatAppearsLaterForItsOwnUnlessTheReaderRefused(int status, boolean stays) throws IOException {
        moveIn(Program.FRESHRSS);
        reader.storing = url -> null;
        reader.statusAfterAdding = status;
        tryToApply(false);
        reader.add(B, "Mine", "Tech");

        undo();

        assertThat(reader.inUse().contains(B)).isEqualTo(stays);
    }

    @Test
    void nothingGoesIfTheReaderCannotSayWhatCameOfASubscription() throws IOException {
        List<String> before = moveIn(Program.COMMAFEED);
        reader.failsOnceItHasAdded = true;

        assertThat(tryToApply(true).err()).contains("cannot tell what came of it", "left alone");

        reader.recover();
        undo();
        assertThat(reader.state()).isEqualTo(before);
    }

    /** That release set the only subscription aside, after CommaFeed had changed it in place. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJournalOfTheLastReleaseBringsItsFeedBack(boolean undoing) throws IOException {
        start(Program.COMMAFEED);
        reader.add(feedAt(B, "Blog"), "Mine", MockReader.DEAD);
        String feed = """
                "feed":{"id":"feed/2","url":"http://a.test/feed","title":"Mine","folders":["Tech"],"siteUrl":"","inactive":false,"settings":{}},\
                "url":"http://b.test/feed","folders":["Tech"]""";
        Files.writeString(
                Files.createDirectories(out().resolve("state"))
                        .resolve("apply-c9df7aec-4e29-3fe7-9f46-61c4545e0a65.jsonl"),
                """
                {"event":"run","run":0,"format":1,"target":"greader http://reader.test/rest/googlereader","started_at":"2026-02-02T06:00:00Z"}
                {"event":"step","run":0,"step":{"kind":"SUBSCRIBE",%1$s,"reason":"moved","stars":0}}
                {"event":"outcome","run":0,"number":0,"outcome":"DONE"}
                {"event":"step","run":0,"step":{"kind":"SET_ASIDE",%1$s,"reason":"replaced","stars":0}}
                {"event":"outcome","run":0,"number":1,"outcome":"DONE"}
                """.formatted(feed));
        auditReader();

        assertThat((undoing ? undo() : apply(false)).out()).contains("Made 1 change");

        assertThat(reader.state()).containsExactly(B + " Mine Tech", STEADY + " Steady News");
    }

    /** One that FreshRSS would not follow by itself. Returns the reader's state. */
    private List<String> moveIn(Program program) throws IOException {
        start(program);
        reader.add(A, "Mine", "Tech").setting = program == Program.FRESHRSS ? "article" : "";
        web.serve(
                A,
                ok("<?xml version='1.0'?><redirect><newLocation>" + feedAt(B, "Mine") + "</newLocation></redirect>"));
        auditReader();
        assertThat(verdictOn(A)).isEqualTo("replace announced replace");
        return reader.state();
    }

    private RawServer secureSite() throws Exception {
        Authority authority = new Authority();
        authority.saveIn(folder);
        RawServer site = new RawServer(authority.serverFor("www.a.test"), RawServer.serves(Bodies.rss("Mine")));
        web.route("www.a.test", site.port());
        return site;
    }
}
