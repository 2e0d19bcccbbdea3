package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static io.feedaudit.testing.Bodies.pageLinking;
import static io.feedaudit.testing.Bodies.rss;
import static io.feedaudit.testing.Web.redirect;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code decide replace --to} makes of the address that it is given. */
class EnteredAddressTest extends CommandTest {
    private static final String DEAD = "http://dead.test/feed";
    private static final String LISTED = "http://listed.test/feed";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    http://a.test/old               | 301 | http://b.test/new               | true
    http://a.test/old?auth=s3cret   | 308 | http://a.test/new?auth=s3cret   | true
    http://a.test/old               | 302 | http://b.test/new               | false
    http://a.test/old?auth=s3cret   | 301 | http://a.test/free              | false
    http://a.test/old               | 301 | http://b.test/new?expires=12345 | false
    http://ann:hunter2@a.test/old   | 301 | http://b.test/new               | false
    """)
    void aRedirectIsFollowedIfItIsForGoodAndLosesNothing(String typed, int status, String end, boolean followed) {
        auditTwoFeeds();
        web.serve(typed, redirect(status, feedAt(end, "Blog")));
        assertThat(replaceBy(typed).out().contains("its final address was taken"))
                .isEqualTo(followed);
        assertThat(report("cleaned.opml")).contains(followed ? end : typed).doesNotContain(followed ? typed : end);
    }

    @Test
    void anAddressThatNeedsTheCookieOfItsRedirectIsNotTaken() {
        auditTwoFeeds();
        String typed = web.serve("http://a.test/old", redirect(301, "/new").withHeader("Set-Cookie", "seen=1"));
        web.serveIf("http://a.test/new", "Cookie", "seen=1", ok(rss("Blog")));
        replaceBy(typed);
        assertThat(row()).containsEntry("new_url", typed);
    }

    @Test
    void aPageIsRefusedWithTheFeedThatItDeclaresIfThatWorks() {
        auditTwoFeeds();
        String home = web.serve("http://a.test/", ok(pageLinking("/feed")));
        assertThat(replaceBy(home).err()).contains("declares no feed that works");
        feedAt("http://a.test/feed", "Blog");
        Result refused = replaceBy(home);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("http://a.test/feed (\"Blog\")");
        assertThat(row()).containsEntry("decision", "");
    }

    @Test
    void anAddressThatLeadsBackToTheOldOneIsRefused() {
        auditTwoFeeds();
        feedAt(DEAD, "Blog");
        assertThat(replaceBy(web.serve("http://a.test/old", redirect(301, DEAD)))
                        .err())
                .contains("leads to the address that it has");
        assertThat(replaceBy(web.serve("http://dead.test/", ok(pageLinking("/feed"))))
                        .err())
                .contains("leads to the address that it has");
    }

    @Test
    void anAddressThatIsListedGetsAWord() {
        auditTwoFeeds();
        assertThat(replaceBy(feedAt("http://a.test/feed", "Blog")).out()).doesNotContain("already");
        assertThat(replaceBy(LISTED).out()).contains("Your list has the new address already");
        assertThat(report("cleaned.opml")).containsOnlyOnce(LISTED);
    }

    @Test
    void theDemosRunKnowsOnlyTheDemosWeb() {
        String outside = feedAt("http://outside.test/feed", "Outside");
        String demo = out().resolve("demo").toString();
        runHere("demo");
        assertThat(run("decide", "replace", "Old Recipes", "--to", outside, "--out", demo)
                        .exit())
                .isEqualTo(2);
        assertThat(run("decide", "replace", "Old Recipes", "--to", "http://pixels.example/atom.xml", "--out", demo)
                        .exit())
                .isZero();
        assertThat(web.asked()).isEmpty();
    }

    private void auditTwoFeeds() {
        subscribe(web.serve(DEAD, status(410)), feedAt(LISTED, "Listed"));
        audit("--no-discover");
    }

    private Result replaceBy(String address) {
        return runHere("decide", "replace", DEAD, "--to", address);
    }
}
