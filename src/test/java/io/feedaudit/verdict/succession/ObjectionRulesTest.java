package io.feedaudit.verdict.succession;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Facts.works;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.outcome;
import static io.feedaudit.testing.Sketch.past;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Near misses: a row on either side of each rule, for each way to a new address. Addresses without a scheme are https. */
class ObjectionRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    # listed                 | its title      | history        | 301 to                    | the feed there          | outcome
    a.test/feed              | Ann            |                | a.test/new                | Ann                     | replace moved title
    http://a.test/feed       | Ann            |                | http://a.test/new         | Ann                     | replace moved title
    a.test/feed              | Ann            |                | http://a.test/new         | Ann                     | keep doubtful_move insecure
    # Logins and tokens
    me:pw@a.test/feed        | Ann            |                | me:pw@a.test/new          | Ann                     | replace moved title
    me:pw@a.test/feed        | Ann            |                | b.test/feed               | Ann                     | keep doubtful_move loses_login
    a.test/feed?auth=T1      | Ann            |                | a.test/new                | Ann                     | keep doubtful_move loses_login
    a.test/feed?auth=T1      | Ann            |                | a.test/new?token=T2       | Ann                     | replace moved title
    a.test/feed?auth=T1      | Ann            |                | a.test/T1/new             | Ann                     | replace moved title
    a.test/feed?page=1       | Ann            |                | a.test/new                | Ann                     | replace moved title
    a.test/x1234567890abcdef | Ann            | Ann [c b a]    | a.test/free               | Ann [c b]               | keep doubtful_move loses_login
    a.test/x1234567890abcdef | Ann            | Ann [c b a]    | a.test/free               | Ann [c b a]             | keep doubtful_move loses_login
    a.test/x1234567890abcdef | Ann            | Ann [c b a]    | a.test/y1234567890abcdef  | Ann [c b]               | replace moved entries
    a.test/feed              | Ann            |                | a.test/new?Expires=99     | Ann                     | keep doubtful_move expires
    a.test/feed              | Ann            |                | a.test/new?page=1         | Ann                     | replace moved title
    a.test/feed?Expires=9    | Ann            |                | a.test/new?Expires=99     | Ann                     | replace moved title
    # Comments
    a.test/feed              | Ann            |                | a.test/comments/feed      | Ann                     | keep doubtful_move comments
    a.test/feed              | Ann            |                | a.test/new                | Comments for Ann        | keep doubtful_move comments
    a.test/comments/feed     | Ann            |                | a.test/comments/rss       | Ann                     | replace moved title
    # Topics
    a.test/tag/java/feed     | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move wider
    a.test/tag/java/feed     | Ann            |                | a.test/tags/java.xml      | Ann                     | replace moved title
    a.test/tag/java/feed     | Ann            | Ann [c b a]    | a.test/feed               | Ann [c b a]             | replace moved entries
    a.test/tag/java/feed     | Ann            | Ann [b a]      | a.test/feed               | Ann [f e d c b a]       | keep doubtful_move wider
    a.test/tag/java/feed     | Ann            | Ann guid=g     | a.test/feed               | Ann [x] guid=G          | replace moved podcast_guid
    a.test/feed?cat=5        | Ann            |                | a.test/category/java/feed | Notes                   | replace moved
    a.test/tag/java/feed     | Ann            |                | a.test/jvm.xml            | Java notes              | replace moved
    a.test/tag/java/feed     | Ann            |                | a.test/jvm.xml            | Ann                     | replace moved title
    a.test/tag/java/feed     | Ann            |                | a.test/everything.xml     | Notes                   | keep doubtful_move wider
    a.test/feed              | Ann            | Ann [c b a]    | a.test/new                | Ann [c x b y a]         | keep doubtful_move wider
    a.test/feed              | Ann            | Ann [c b a]    | a.test/new                | Ann [y x c b a]         | replace moved entries
    a.test/feed              | Ann            | Ann [d c b a]  | a.test/new                | Ann [d x c y b a]       | replace moved entries
    a.test/sport/feed        | Daily Sport    |                | a.test/feed               | Daily                   | keep doubtful_move wider
    a.test/sport/feed        | Daily Sport    |                | a.test/feed               | Sport at the Daily      | replace moved
    a.test/sport/feed        | Kicks          |                | a.test/feed               | Daily                   | keep doubtful_move wider
    a.test/sport/feed        | Sport          |                | a.test/feed               | Daily                   | keep doubtful_move wider
    a.test/sport.xml         | Sport          |                | a.test/feed               | Daily                   | replace moved
    a.test/sport.xml         | Kicks          |                | a.test/feed               | Daily                   | replace moved
    a.test/wp/feed           | Daily Life     |                | a.test/feed               | Daily                   | replace moved
    a.test/wp/feed           |                |                | a.test/feed               | Daily                   | replace moved
    a.test/sport/feed        | Daily Sport    |                | daily.test/feed           | Daily                   | replace moved
    # Users
    a.test/@ann/rss          | Ann            |                | a.test/feed/@ann          | Ann                     | replace moved title
    a.test/@ann/rss          | Ann            |                | a.test/rss                | Everyone                | keep doubtful_move wider
    a.test/@ann/rss          | Ann            |                | a.test/rss                | Ann                     | replace moved title
    a.test/@ann/rss          | Ann            | Ann            | a.test/rss                | Ann [x y]               | keep doubtful_move wider
    a.test/@ann/rss          | Ann            |                | a.test/@annlee/rss        | Ann Lee                 | replace moved
    a.test/@ann/rss          | Ann            |                | ann.a.test/rss            | Ann Lee                 | replace moved
    a.test/@ann/rss          | Ann            |                | lee.test/rss              | Ann Lee                 | replace moved
    ann.hub.test/rss         | Ann            |                | hub.test/rss              | Everyone                | keep doubtful_move wider
    ann.hub.test/rss         | Ann            |                | www.hub.test/rss          | Everyone                | keep doubtful_move wider
    ann.hub.test/rss         | Hub            |                | hub.test/rss              | Hub                     | keep doubtful_move wider
    ann.hub.test/rss         | Ann            |                | hub.test/rss              | Ann                     | replace moved title
    ann.hub.test/rss         | Ann            |                | hub.test/ann/rss          | Ann Lee                 | replace moved
    ann.hub.test/rss         | Ann            |                | hub.test/rss?u=ann        | Ann Lee                 | replace moved
    blog.hub.test/rss        | Ann            |                | hub.test/rss              | Ann Lee                 | replace moved
    # Parts
    a.test/feed              | Ann            |                | a.test/category/go/feed   | Ann                     | keep doubtful_move narrower
    a.test/feed              | Ann            |                | a.test/author/bob/feed    | Ann                     | keep doubtful_move narrower
    a.test/feed              | Ann            |                | a.test/@bob/feed          | Ann                     | keep doubtful_move narrower
    a.test/feed              | Ann            |                | b.test/@bob/feed          | Ann                     | replace moved title
    a.test/go/feed           | Ann            |                | a.test/category/go/feed   | Ann                     | replace moved title
    a.test/feed              | Ann            |                | a.test/linux/feed         | Linux - Ann             | keep doubtful_move narrower
    a.test/feed              | Ann            |                | a.test/linux/feed         | Ann at Large            | replace moved
    a.test/feed              | Ann            |                | b.test/linux/feed         | Linux - Ann             | replace moved
    a.test/feed              | Ann on Linux   |                | a.test/linux/feed         | Linux                   | replace moved
    a.test/feed              | Ann            | Ann [e d c b a] | a.test/new               | Ann [e c a]             | keep doubtful_move narrower
    a.test/feed              | Ann            | Ann [e d c b a] | a.test/new               | Ann [e d c a]           | replace moved entries
    a.test/feed              | Ann            |                | a.test/schlagwort/go/feed | Ann                     | keep doubtful_move narrower
    a.test/feed              | Ann            | Ann [e d c b a] | a.test/go/feed           | Ann [e d c a]           | keep doubtful_move narrower
    a.test/feed              | Ann            | Ann [e d c b a] | a.test/feed?in=go        | Ann [d c b]             | keep doubtful_move narrower
    a.test/feed              | Ann            | Ann [e d c b a] | b.test/go/feed           | Ann [e d c a]           | replace moved entries
    a.test/go/feed           | Ann            | Ann [e d c b a] | a.test/go/rss            | Ann [e d c a]           | replace moved entries
    a.test/feed              | Ann            | Ann [e d c b a] | a.test/wp/feed           | Ann [f e d c]           | replace moved entries
    a.test/feed              | Ann            | Ann [b a]      | a.test/wp/feed            | Ann [y x]               | replace moved title
    # Media and languages
    a.test/feed              | Ann            | Ann [b a]      | a.test/fr/feed            | Ann [y x]               | keep doubtful_move other_language
    a.test/feed              | Ann            | Ann [b a]      | a.test/feed?lang=pt-BR    | Ann [y x]               | keep doubtful_move other_language
    a.test/feed              | Ann            | Ann [b a]      | fr.a.test/feed            | Ann [y x]               | keep doubtful_move other_language
    a.test/de/feed           | Ann            | Ann [b a]      | a.test/feed               | Ann [y x]               | keep doubtful_move other_language
    a.test/de/feed           | Ann            |                | a.test/en/feed            | Ann                     | keep doubtful_move other_language
    a.test/de/feed           | Ann            | Ann [b a]      | de.a.test/feed            | Ann [y x]               | replace moved title
    a.test/feed              | Ann            | Ann [b a]      | a.test/fr/feed            | Ann [c b a]             | replace moved entries
    a.test/feed              | Ann            |                | a.test/fr/feed            | Ann                     | replace moved title
    ann.de/feed              | Ann            | Ann [b a]      | ann.fr/feed               | Ann [y x]               | replace moved title
    a.test/feed              | Ann            | Ann audio=     | a.test/new                | Ann                     | keep doubtful_move loses_media
    a.test/feed              | Ann            | Ann audio=     | a.test/new                | Ann [x] audio=          | replace moved title
    a.test/feed              | Ann            | Ann audio=     | a.test/new                | Ann []                  | replace moved title
    a.test/feed              | Ann            | Ann lang=en    | a.test/new                | Ann lang=de             | keep doubtful_move other_language
    a.test/feed              | Ann            | Ann lang=en    | a.test/new                | Ann [x] lang=en         | replace moved title
    a.test/feed              | Ann            | Ann lang=en    | a.test/new                | Ann                     | replace moved title
    a.test/feed              | Ann            | Ann            | a.test/new                | Ann lang=de             | replace moved title
    # Filters and the user's own network
    f.test/?u=http://a.test/ | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move bypasses
    f.test/?url=a.test/feed  | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move bypasses
    f.test/a.test/feed       | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move bypasses
    f.test/?u=http://a.test/ | Ann            |                | g.test/?u=http://a.test/  | Ann                     | replace moved title
    f.test/index.php/feed    | Ann            |                | a.test/feed               | Ann                     | replace moved title
    nas.lan/feed             | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move bypasses
    192.168.1.5/feed         | Ann            |                | a.test/feed               | Ann                     | keep doubtful_move bypasses
    nas.lan/feed             | Ann            |                | 10.0.0.5/feed             | Ann                     | replace moved title
    127.0.0.1/feed           | Ann            |                | a.test/feed               | Ann                     | replace moved title
    localhost/feed           | Ann            |                | a.test/feed               | Ann                     | replace moved title
    a.test/54nAGcIlxQ7zPwK   | Ann            |                | a.test/new                | Ann                     | replace moved title
    a.test/54nAGcIlxQ7zPwKb  | Ann            |                | a.test/new                | Ann                     | keep doubtful_move loses_login
    # A server that redirects says where its feed is, however old or empty
    a.test/feed              | Ann            | Ann            | a.test/new                | Ann []                  | replace moved title
    a.test/feed              | Ann            | Ann            | a.test/new                | Ann age=400             | replace moved title also_stale
    # Other sites
    a.test/feed              | Ann Lee        |                | b.test/feed               | Cheap Tyres             | keep doubtful_move stranger
    a.test/feed              | Ann Lee        |                | b.test/feed               | Lee at Work             | replace moved
    a.test/feed              | Ann Lee        |                | www.a.test/feed           | Cheap Tyres             | replace moved
    a.test/feed              |                |                | b.test/feed               | Cheap Tyres             | replace moved
    a.test/feed              | https://a.test |                | b.test/feed               | Cheap Tyres             | replace moved
    a.blogspot.com/feed      | Ann Lee        |                | b.blogspot.com/feed       | Cheap Tyres             | keep doubtful_move stranger
    a.test/feed              | Ann Lee        |                | annlee.test/feed          | Rambles                 | replace moved
    a.test/feed              | Ann Lee        |                | lee.test/feed             | Rambles                 | replace moved
    a.test/feed              | Ann Lee        |                | annleewrites.test/feed    | Rambles                 | replace moved
    a.test/feed              | Ann            |                | tannery.test/feed         | Rambles                 | keep doubtful_move stranger
    wren.hub.test/feed       | Ann Lee        |                | wren.test/feed            | Rambles                 | replace moved
    hub.test/wren/feed       | Ann Lee        |                | wren.test/feed            | Rambles                 | replace moved
    ab.hub.test/feed         | Ann Lee        |                | ab.test/feed              | Rambles                 | keep doubtful_move stranger
    a.test/feed              | Ann Lee        |                | b.test/feed               | Rambles author=Ann_Lee  | replace moved
    a.test/feed              | Ann Lee        |                | b.test/feed               | Rambles author=Bob_Roe  | keep doubtful_move stranger
    a.test/feed              | Ann Lee        | Ann Lee [b a]  | annlee.test/feed          | Rambles                 | keep taken_over stranger
    a.test/feed              | Ann Lee        | Ann Lee [b a]  | b.test/feed               | Rambles [c b]           | replace moved
    a.test/feed              | Ann Lee        | Ann Lee guid=g | b.test/feed               | Rambles guid=g          | replace moved podcast_guid
    a.test/feed              | Ann Lee        | Ann Lee        | b.test/feed               | Lee site=https://b.test | keep doubtful_move stranger
    a.test/feed              | Cheap Tyres    | Ann Lee        | b.test/feed               | Cheap Tyres             | keep taken_over stranger
    """)
    void permanentRedirect(String listed, String title, String known, String to, String there, String expected) {
        Judgement judged = judge(
                evidence(listing(listed, title), past(known), Facts.seen(listed + " 301 " + to + " 200", feed(there))));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(
                        judged.verdict().action() == Action.REPLACE
                                ? judged.verdict().newAddress()
                                : judged.verdict().suggestion())
                .isEqualTo(address(to));
        assertThat(judged.next().feed())
                .isEqualTo(
                        judged.verdict().action() == Action.REPLACE
                                ? feed(there)
                                : past(known).feed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    # listed             | its feed          | announces          | the feed there | outcome
    a.test/feed          | Ann [b a]         | b.test/feed        | Ann [c b a]    | replace announced entries
    a.test/feed          | Ann [b a]         | b.test/feed        | Ann []         | keep ok empty
    a.test/feed          | Ann [b a]         | b.test/feed        | Ann notice=MOVED | keep ok empty
    a.test/feed          | Ann notice=MOVED  | b.test/feed        | Ann            | replace announced
    a.test/feed          | Ann [b a] age=5   | b.test/feed        | Ann [a] age=7  | keep ok older
    a.test/feed          | Ann [b a] age=5   | b.test/feed        | Ann [a] age=6  | replace announced title
    a.test/feed          | Ann [b a] age=    | b.test/feed        | Ann [a] age=6  | replace announced title
    a.test/feed          | Ann [b a]         | b.test/feed        | Ann [a] age=   | replace announced title
    a.test/feed?token=T1 | Ann [b a]         | b.test/feed        | Ann [b a]      | keep ok loses_login
    a.test/feed          | Ann [b a]         | http://b.test/feed | Ann [b a]      | keep ok insecure
    a.test/feed          | Ann [b a]         | b.test/feed        | Cheap Tyres    | keep ok stranger
    a.test/feed          | Ann [b a] age=400 | b.test/feed        | Cheap Tyres    | keep stale stranger
    """)
    void announcement(String listed, String own, String to, String there, String expected) {
        Judgement judged = judge(evidence(listing(listed, null), Past.NONE, works(listed, feed(own)))
                .with(List.of(new Lead(Lead.Source.ANNOUNCED, null, works(to, feed(there))))));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(
                        judged.verdict().action() == Action.REPLACE
                                ? judged.verdict().newAddress()
                                : judged.verdict().suggestion())
                .isEqualTo(address(to));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    # listed             | its title  | history       | declared                   | the feed there         | outcome
    a.test/feed          | Ann's Blog |               | a.test/new                 | ANN                    | replace rediscovered title
    a.test/feed          | Ann        |               | a.test/new                 | Bob                    | keep not_found unproven
    a.test/feed          | RSS Feed   |               | a.test/new                 | RSS Feed               | keep not_found unproven
    a.test/feed          | Ann        |               | http://a.test/new          | Ann                    | keep not_found insecure
    a.test/feed          | Ann        |               | a.test/new                 | Ann []                 | keep not_found empty
    a.test/feed          | Ann        |               | a.test/comments/feed       | Ann                    | drop not_found
    a.test/feed          | Ann        |               | a.test/new                 | Comments on Ann        | drop not_found
    a.test/comments/feed | Ann        |               | a.test/new                 | Ann                    | drop not_found
    a.test/feed          | Ann        |               | a.test/feed                | Ann                    | drop not_found
    # Entries outrank titles
    a.test/feed          | Ann        | Ann [c b a]   | a.test/new                 | Rambles [d c b]        | replace rediscovered entries
    a.test/feed          | Ann        | Ann [d c b a] | a.test/new                 | Rambles [e d c]        | keep not_found unproven
    a.test/feed          | Ann        | Ann [a]       | a.test/new                 | Rambles [a]            | keep not_found unproven
    a.test/feed          | Ann        | Ann [c b a]   | a.test/new                 | Ann [z y x]            | keep not_found awaits_entries
    a.test/feed          | Ann        | Ann []        | a.test/new                 | Ann [z y x]            | replace rediscovered title
    a.test/feed          | Ann        | Ann guid=g    | a.test/new                 | Rambles guid=g         | replace rediscovered podcast_guid
    a.test/feed          | Ann        | Ann guid=g    | a.test/new                 | Rambles guid=h         | keep not_found unproven
    a.test/feed          | Ann        | Ann [c b a]   | a.test/new                 | Ann [b a] age=900      | keep not_found older
    # Wider feeds
    a.test/tag/java/feed | Ann        |               | a.test/feed                | Ann                    | keep not_found wider
    a.test/tag/java/feed | Ann        |               | a.test/tags/go/index.xml   | Ann                    | keep not_found wider
    a.test/tag/java/feed | Ann        |               | a.test/tags/java/index.xml | Ann                    | replace rediscovered title
    a.test/@ann/rss      | Ann        |               | a.test/feed/@ann           | Ann                    | replace rediscovered title
    a.test/@ann/rss      | Ann        |               | a.test/feed/@ann87         | Ann                    | keep not_found wider
    a.test/@ann/rss      | Ann        |               | a.test/rss                 | Ann                    | drop not_found
    ann.a.test/rss       | Ann        |               | a.test/rss                 | Ann                    | drop not_found
    ann.a.test/rss       | Ann        | Ann [b a]     | a.test/rss                 | Everyone [f e d c b a] | keep not_found
    ann.a.test/rss       | Ann        | Ann [b a]     | a.test/rss                 | Ann [b a]              | replace rediscovered entries
    # The site's only feed
    a.test/feed          | Ann Lee    |               | a.test/new                 | Rambles of Ann Lee     | replace rediscovered part_of_title
    annlee.test/feed     | Ann Lee    |               | annlee.test/new            | Ann Lee Casino         | keep not_found unproven
    a.test/feed          | Ann Lee    | Ann Lee       | a.test/new                 | Rambles of Ann Lee     | keep not_found unproven
    a.test/feed          | Ann Lee    |               | a.test/new                 | Rambles author=Ann_Lee | replace rediscovered author
    a.test/feed          | Ann Lee    |               | a.test/new                 | Rambles author=Bob_Roe | keep not_found unproven
    a.test/feed          | Admin      |               | a.test/new                 | Rambles author=Admin   | keep not_found unproven
    """)
    void search(String listed, String title, String known, String found, String there, String expected) {
        Lead lead = new Lead(Lead.Source.DECLARED, address(found).withTarget("/"), works(found, feed(there)));
        Judgement judged = judge(evidence(listing(listed, title), past(known), answers(listed, 404))
                .with(List.of(lead)));

        assertThat(outcome(judged)).isEqualTo(expected);
        assertThat(judged.verdict().newAddress()).isEqualTo(expected.startsWith("replace") ? address(found) : null);
        assertThat(judged.verdict().suggestion()).isEqualTo(expected.matches("keep \\w+ \\w+") ? address(found) : null);
    }

    @ParameterizedTest
    @CsvSource({
        "blog.test/feed, keep not_found still_declared",
        "http://www.blog.test/feed, keep not_found still_declared",
        "blog.test/feed/, replace rediscovered title",
        "blog.test/other, replace rediscovered title"
    })
    void aFindWaitsWhileTheHomePageDeclaresTheOldAddress(String declared, String expected) {
        List<Lead> leads = List.of(
                Sketch.homePageDeclaring(declared), new Lead(Lead.Source.GUESSED, null, works(URL + "/", feed("Ann"))));
        assertThat(outcome(judge(evidence(titled(URL, "Ann"), Past.NONE, answers(URL, 404))
                        .with(leads))))
                .isEqualTo(expected);
    }

    @Test
    void anAddressWithoutASchemeHasNoHttpsToLose() {
        Observation seen = Facts.seen("https://a.test/feed 301 http://a.test/new 200", feed("Ann"));

        assertThat(outcome(judge(evidence(titled("a.test/feed", "Ann"), Past.NONE, seen))))
                .isEqualTo("replace moved title");
    }

    @Test
    void httpsThatEndsInHttpIsInsecureToo() {
        Observation seen = Facts.seen(URL + " 301 https://blog.test/new 302 http://blog.test/new 200", feed("Ann"));

        assertThat(outcome(judge(evidence(Past.NONE, seen)))).isEqualTo("keep doubtful_move insecure");
    }

    @ParameterizedTest
    @CsvSource({"https://blog.test/new, replace moved title", "https://other.test/feed, keep doubtful_move loses_login"
    })
    void theReadersCookieStaysWithItsHost(String to, String expected) {
        Subscription subscription =
                titled(URL, "Ann").withReader(new ReaderSettings("", "session=1", "", false, false, 0, false, false));

        assertThat(outcome(
                        judge(evidence(subscription, Past.NONE, Facts.seen(URL + " 301 " + to + " 200", feed("Ann"))))))
                .isEqualTo(expected);
    }

    @Test
    void aRedirectThatTakesAllIsNoMove() {
        Evidence evidence = evidence(Past.NONE, Facts.seen(URL + " 301 https://blog.test/all 200", feed("Ann")));

        assertThat(outcome(
                        judge(evidence.among(new PlatformSigns(false, false, false, Set.of("https://blog.test/all"))))))
                .isEqualTo("keep doubtful_move catch_all");
    }

    private static Subscription listing(String listed, String title) {
        return titled(address(listed).withPassword(), Objects.toString(title, ""));
    }
}
