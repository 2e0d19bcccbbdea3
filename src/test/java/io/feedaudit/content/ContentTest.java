package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentTest {
    private static final String RSS = Bodies.rss("Blog");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    RSS 0.91  | <rss version='0.91'><channel><title>T</title><item><title>a</title></item></channel></rss>
    RSS 0.92  | <rss version='0.92'><channel><title>T</title><item><title>a</title></item></channel></rss>
    RSS 2.0   | <rss version='2.0'><channel><image><title>Logo</title></image><title><![CDATA[T]]></title><item/></channel></rss>
    RSS 0.9   | <r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://my.netscape.com/rdf/simple/0.9/'><channel><title>T</title></channel><item><title>a</title></item></r:RDF>
    RSS 1.0   | <r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://purl.org/rss/1.0/'><channel><title>T</title></channel><item><title>a</title></item></r:RDF>
    Atom 0.3  | <feed version='0.3' xmlns='http://purl.org/atom/ns#'><title>T</title><entry><id>a</id></entry></feed>
    Atom 1.0  | <a:feed xmlns:a='http://www.w3.org/2005/Atom'><a:title>T</a:title><a:entry><a:id>a</a:id></a:entry></a:feed>
    JSON Feed | {"version": "https://jsonfeed.org/version/1.1", "title": "T", "items": [{"id": 1, "title": "a"}]}
    """)
    void readsEachFormat(String format, String body) {
        assertThat(feed(body))
                .extracting(Feed::format, Feed::title, Feed::entries, Feed::complaint)
                .containsExactly(format, "T", 1, "");
    }

    static Stream<String> brokenFeeds() {
        return Stream.of(
                RSS.replace("Post", "Po\u0008st"),
                RSS.replace("Post", "Q&A"),
                RSS.replace("<item>", (char) 0xFFFF + "<item>"),
                RSS.replace("Post", "<br>"),
                RSS.replace("<item>", "<item><media:thumb/>"),
                RSS.replace("Post", "&unknown;"),
                "<b>Warning</b>: headers already sent<br>\n" + RSS,
                "<script>if (a<b) c()</script><a href='x>" + RSS,
                "<html><title>Error</title></html><?php " + RSS,
                RSS + "<script>track()</script>",
                RSS.substring(0, RSS.indexOf("</channel>")));
    }

    @ParameterizedTest
    @MethodSource("brokenFeeds")
    void aBrokenFeedIsStillRead(String body) {
        Feed feed = feed(body);
        assertThat(feed.complaint()).startsWith("line ");
        assertThat(feed)
                .extracting(Feed::title, Feed::entries, Feed::newestPost, Feed::ids)
                .containsExactly("Blog", 1, feed(RSS).newestPost(), feed(RSS).ids());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    <![CDATA[a]b]]c]]>     | a]b]]c
    a<!-- b - c -- d -->e  | ae
    a?b=1&copy=2 &eacute;  | a?b=1&copy=2 é
    1 < 2 <                | 1 < 2 <
    """)
    void aBrokenFeedsMarkupEndsWhereItShould(String written, String title) {
        assertThat(feed(RSS.replace("Post", "Q&A").replace("Blog", written)))
                .extracting(Feed::title, Feed::entries)
                .containsExactly(title, 1);
    }

    @Test
    void aTitleInSeveralPiecesIsReadWhole() {
        assertThat(feed(RSS.replace("Blog", "Ann <![CDATA[and]]><!-- aside --> Bob &amp; Co"))
                        .title())
                .isEqualTo("Ann and Bob & Co");
    }

    @Test
    void aSoundFeedCutAtTheCapIsNotMalformedButOneThatBrokeOffIs() {
        for (int end = RSS.indexOf("</item>"); end < RSS.indexOf("</rss>"); end++) {
            byte[] start = RSS.substring(0, end).getBytes(UTF_8);
            assertThat(((Feed) read(start, Payload.Ending.CAPPED)).complaint()).isEmpty();
            assertThat(((Feed) read(start, Payload.Ending.BROKE_OFF)).complaint())
                    .isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "한글, EUC-KR, EUC-KR, false",
        "日本語, Shift_JIS, Shift_JIS, false",
        "日本語, ISO-2022-JP, ISO-2022-JP, false",
        "Привет, windows-1251, windows-1251, false",
        "Café 2022-23, UTF-8, UTF-8, false",
        "Café, UTF-16, UTF-16, false",
        "Café, x-UTF-16LE-BOM, UTF-16, false",
        "Café, UTF-16LE, UTF-16, true",
        "Café, UTF-16, UTF-8, true",
        "牛丼, x-UTF-16LE-BOM, UTF-8, true",
        "Café, UTF-8, utf-16, true",
        "Café, X-UTF-32LE-BOM, UTF-32, true",
        "Café, UTF-8, nonsense, true",
        "Café, UTF-8, not a name, true"
    })
    void aLabelThatIsUnknownOrCannotBeRightIsOnlyAComplaint(
            String title, Charset actual, String declared, boolean malformed) {
        byte[] bytes = RSS.replace("Blog", title).replace("UTF-8", declared).getBytes(actual);
        assertThat((Feed) read(bytes, Payload.Ending.WHOLE))
                .extracting(Feed::title, Feed::entries, feed -> feed.complaint().contains("encoding"))
                .containsExactly(title, 1, malformed);
    }

    @ParameterizedTest
    @CsvSource({"text/html; charset=koi8-r, ''", "text/html; charset=nonsense, <meta charset=koi8-r>"})
    void aPageIsReadInTheEncodingThatItNames(String type, String meta) {
        String page = meta + "<title>Домен</title>";
        assertThat(BodyText.ofPage(page.getBytes(Charset.forName("KOI8-R")), type))
                .isEqualTo(page);
    }

    @Test
    void aValueThatTheCapCutsIsNotJudged() {
        String body = "<rss version='2.0'><channel><item/><skipDays><day>Monday</day></skipDays>";
        for (int end = body.indexOf("<skipDays>"); end < body.length(); end++) {
            assertThat(((Feed) read(body.substring(0, end).getBytes(UTF_8), Payload.Ending.CAPPED)).complaint())
                    .isEmpty();
        }
    }

    @Test
    void aBrokenFeedIsReadOnlyUpToItsLimitOfTags() {
        assertThat(feed("<rss><channel>&" + "<item/>".repeat(400_000)).entries())
                .isBetween(299_000, 300_000);
    }

    @Test
    void theNewestPostIsTheLatestThatIsNotInTheFuture() {
        String items = Stream.of("2020-01-01", "2099-01-01", "2025-05-05", "soon")
                .map(date -> "<item><pubDate>" + date + "</pubDate></item>")
                .collect(Collectors.joining());
        assertThat(feed("<rss version='2.0'><channel><lastBuildDate>2026-01-01</lastBuildDate>" + items
                                + "</channel></rss>")
                        .newestPost())
                .isEqualTo("2025-05-05T00:00:00Z");
    }

    @Test
    void entitiesAreNeitherFetchedNorExpanded(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "secret");
        String laughs = IntStream.range(1, 30)
                .mapToObj(n -> "<!ENTITY e" + n + " '" + ("&e" + (n - 1) + ";").repeat(9) + "'>")
                .collect(Collectors.joining());
        String doctype =
                "<!DOCTYPE rss [<!ENTITY file SYSTEM '" + secret.toUri() + "'><!ENTITY e0 'ha'>" + laughs + "]>";
        assertThat(feed(doctype + "<rss version='2.0'><channel><title>A&file;&e29;B</title></channel></rss>")
                        .title())
                .isEqualTo("A&file;&e29;B");
    }

    @ParameterizedTest
    @CsvSource({"'', <n%d/>, ''", "'', <?n%d?>, ''", "<a, ' n%d=\">\"', />", "<a, ' xmlns:n%d=\"u\"', />"})
    void aFloodOfNamesIsOnlyAComplaint(String before, String each, String after) {
        String flood =
                IntStream.range(0, 300_000).mapToObj(each::formatted).collect(Collectors.joining("", before, after));
        assertThat(feed(RSS.replace("<item>", "<item>" + flood)).complaint()).contains("more than 1000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "<![CDATA[%s]]>", "<img src='%s'/>"})
    void aLongPostFullOfQuotesIsSound(String form) {
        assertThat(feed(RSS.replace(
                                "<item>",
                                "<item><description>" + form.formatted("&lt;b class=\"x\"&gt;".repeat(20_000))
                                        + "</description>"))
                        .complaint())
                .isEmpty();
    }

    @Test
    void theComplaintSaysWhereAndWhat() {
        assertThat(feed(RSS.replace("Post", "&odd;")).complaint())
                .matches("line 4, column \\d+: the entity &odd; is not declared");
        assertThat(feed("\n\n" + RSS.replace("Post", "&odd;")).complaint()).startsWith("line 6,");
        assertThat(feed("\n\n" + RSS).complaint()).isEmpty();
    }

    @Test
    void aControlCharacterAnywhereInATextCostsOnlyAComplaint() {
        String sound = RSS.replace("<item>", "<item><description a='bc'>de<![CDATA[fg]]><!--hi--></description>");
        for (String letters : List.of("bc", "de<", "fg", "hi-", "Post")) {
            for (char control : new char[] {0, 8, 0x1B}) {
                int at = sound.indexOf(letters) + 1;
                Feed feed = feed("\n" + sound.substring(0, at) + control + sound.substring(at));
                assertThat(feed.complaint()).matches("line 5, column \\d+: .* U\\+%04X".formatted((int) control));
                assertThat(feed)
                        .extracting(Feed::format, Feed::title, Feed::entries, Feed::newestPost)
                        .containsExactly("RSS 2.0", "Blog", 1, feed(RSS).newestPost());
            }
        }
    }

    @Test
    void theComplaintIsAboutTheFirstFault() {
        assertThat(feed(RSS.replace("Blog", "Bl\bog").replace("Post", "Q&A")).complaint())
                .endsWith("U+0008");
    }

    @Test
    void endlessNestingIsOnlyAComplaint() {
        assertThat(feed(RSS.replace("Post", "<a>".repeat(200_000))).complaint()).contains("nested");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    EMPTY     | ` `
    DATA      | {"error": "no such feed"}
    DATA      | <urlset><url><loc>http://blog.test/</loc></url></urlset>
    DATA      | <r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><r:Description/></r:RDF>
    ORDINARY  | <html><title>How to</title><pre><rss><channel><item>x</item></channel></rss></pre>
    DOUBTFUL  | <html><title>News</title><article>They say this domain is for sale.</article>
    PARKED    | <html><title>blog.test</title><h1>This domain is for sale</h1>
    PARKED    | <html><title>blog.test</title><p>Diese Domain steht zum Verkauf</p>
    PARKED    | <html><title>blog.test</title><p>이 도메인은 판매 중입니다</p>
    PARKED    | <html><script>window.location.href="/lander"</script>
    WALL      | <html><title>Members</title><form><input name=u><input type=password name=p></form>
            ORDINARY  | <html><title>Blog</title><a href=/login>Log in</a><p>Welcome to my blog.</p>
    CHALLENGE | <html><title>Request Rejected</title>Your support ID is: 1
    CHALLENGE | <html><p>The requested URL was rejected. Please consult with your administrator.
    CHALLENGE | <html><h1>Your access to this site has been limited by the site owner</h1>
    CHALLENGE | <html><title>Daily</title><p>Sorry, this website is currently unavailable in your region.
    CHALLENGE | <html><h1>Not Acceptable!</h1><p>This error was generated by Mod_Security.
    ORDINARY  | <html><title>Daily</title><p>This website is currently unavailable.
    CHALLENGE | <html><title>Daily</title><script src="/.safeline/challenge/v2/challenge.js"></script>
    CHALLENGE | <html><title>Just a moment...</title>
    CHALLENGE | <html><title>Blog</title><script src="/_Incapsula_Resource?a=1"></script>
    CHALLENGE | <html><title>Client Challenge</title><noscript>Scripts are off.</noscript>
    CHALLENGE | <html><title>Blog</title><script src="/TSPD/08a"></script><noscript>Your support ID is 1.</noscript>
    CHALLENGE | <html><script src="/a8f3/unheard-of.js"></script><p>Please wait</p>
    ORDINARY  | <html><title>Blog</title><p>No such page.</p><script src="/_Incapsula_Resource?a=1"></script>
    ORDINARY  | <html><title>Blog</title><div id=root></div><script src="/_Incapsula_Resource?a=1"></script>
    ORDINARY  | <html><script src="/js/main.4f2a.js"></script><noscript>Enable JavaScript.</noscript>
    ORDINARY  | <html><title>Blog</title><script src="/x.js"></script>
    ORDINARY  | <html><title>Wartung</title><p>Bald wieder da.</p><a href=/shop>Diese Domain kaufen</a>
    ORDINARY  | <html><title>Back soon</title><div class=page-footer>This domain is for sale</div>
    ORDINARY  | <html><p>Back soon.</p><a href="https://sedoparking.com/">Our partner</a>
    PARKED    | <html><title>blog.test</title><h1>blog.test</h1><a href=/offer>Buy this domain</a>
    CHALLENGE | <html><title>Blog</title><p>Verify you are human</p>
    CHALLENGE | {"message": "Access denied by Imunify360 bot-protection."}
    CHALLENGE | <html><title>Daily</title><script src="/.bunny-shield/a.js"></script><p>Hold on.
    CHALLENGE | <html><b>Warning</b><title>Just a moment...</title>
    CHALLENGE | <html><h1>Notice</h1><p>The site that you asked for has been blocked by your provider.
    CHALLENGE | <html><p>Доступ к сайту ограничен.
    ORDINARY  | <html><iframe src="/e.html"></iframe><script>s.src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"</script>
    ORDINARY  | <html><svg><title>Just a moment...</title></svg><p>Shoes and boots.
    DOUBTFUL  | <html><title>Page not found</title><p>This page is prohibited in your country.
    DOUBTFUL  | <html><h1>Site suspended</h1><p>By order of the court.
    DOUBTFUL  | <html><title>Account suspended</title><p>Ask at your school's office.
    DOUBTFUL  | <html><title>Account suspended</title><p>Pay to have your internet back.
    DOUBTFUL  | <html><p>This website has been disabled by an order of a judge.
    DOUBTFUL  | <html><title>Pagina niet gevonden</title><p>Uw verzoek is geweigerd.
    CHALLENGE | <html><title>Filtro - Acceso denegado</title><p>Llame a la oficina.
    DEAD      | <html><title>Velkommen</title><p>Bytt ut index.html med din egen side.
    ORDINARY  | <html><title>Velkommen</title><p>Du ba om https://blog.test/index.html i dag.
    DEAD      | <html><title>blog.test</title><p>这是默认页面。
    DEAD      | <html><title>Field Notes is under construction</title>
    DEAD      | <html><title>Virhe 404</title>
    DEAD      | <html><title>Hello</title><p>So far, this domain has no website.
    DEAD      | <html><title>blog.test</title><p>Hosting této domény byl pozastaven.
    DEAD      | <html><p>Error ConnectYourDomain occurred
    DEAD      | <html><title>Account Suspended</title><p>Call us.<footer>Illegal content? Tell us.</footer>
    DEAD      | <html><title>blog.test</title><h1>Cuenta suspendida</h1>
    DEAD      | <html><title>Welcome to nginx!</title>
    DEAD      | <html><h1>It works!</h1>
    DEAD      | <html><title>Blog</title><p>Thank you all. This site is now closed.
    DEAD      | <html><title>Seite nicht gefunden – Blog</title>
    DEAD      | <html><title>Blog</title><article><h1>Not found</h1></article>
    DEAD      | <html><title>Page not found | Blog</title><link rel=feed href=/new>
    DEAD      | <html><meta http-equiv=refresh content="0;url=/errors/404.html">
    DEAD      | <html><title>blog.test</title><h1>blog.test</h1><p>Coming soon.
    DEAD      | File not found.
    DATA      | {"error": "<p>Page not found</p>"}
    DATA      | <error>Page not found</error>
    ORDINARY  | <html><title>Coming soon</title><link rel=feed href=/feed>
    ORDINARY  | <html><title>404 Media</title><h1>What is coming soon to cinemas</h1>
    ORDINARY  | <html><title>Tiedote</title><p>Sivusto ei ole käytettävissä verkossamme.
    WALL      | <html><title>Coming soon</title><form><input type=password></form>
    """)
    void tellsPagesApart(Page.Kind kind, String body) {
        assertThat(page(body).kind()).isEqualTo(kind);
    }

    @Test
    void aChallengeMayBeginWithItsPictures() {
        assertThat(page("<html><title>Daily</title><style>" + "a{}".repeat(200_000)
                                + "</style><script>_cf_chl_opt={}</script><p>Hello")
                        .kind())
                .isEqualTo(Page.Kind.CHALLENGE);
    }

    @Test
    void aSuspendedSiteIsKnownByThePagesAddressInAnyLanguage() {
        Payload payload = new Payload(
                "<html><p>Tili on suljettu.<a href=/>Koti</a>".getBytes(UTF_8),
                "",
                Payload.Ending.WHOLE,
                Facts.address("https://blog.test/cgi-sys/suspendedpage.cgi"),
                Facts.NOW);
        assertThat(((Page) Content.read(payload, entry -> {})).kind()).isEqualTo(Page.Kind.DEAD);
    }

    @Test
    void aLongPageIsNotDeadForItsHeading() {
        assertThat(page("<html><title>Coming soon | Odeon</title><p>" + "A new film. ".repeat(300))
                        .kind())
                .isEqualTo(Page.Kind.ORDINARY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    <title>Notice</title><script>a()</script><p>Not <b>here</b>. | Notice: Not here.
    <p>Hello<title>Notice</title>                                | Notice: Hello
    <title>Notice</title><h1>Notice</h1><p>Not here.             | Notice Not here.
    <title>Notice</title><img src=stop.png>                      | Notice
    {"message": "No permit"}                                     | {"message": "No permit"}
    GIF89a\1\2\3\4a                                              | ``
    """)
    void aPageHasItsTitleAndFirstWords(String body, String words) {
        assertThat(page(body).words()).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    <!DOCTYPE rss>                                              | Blog   | true
    <!DOCTYPE rss PUBLIC "-//A//B//EN" "http://dtd.test/a.dtd"> | &own;  | true
    <!DOCTYPE rss [<!ENTITY own "Blog">]>                       | &own;  | true
    <!DOCTYPE rss [<!ENTITY own "Blog">]>                       | &odd;  | false
    """)
    void aDoctypeIsNoFault(String doctype, String title, boolean sound) {
        assertThat(feed(RSS.replace("<rss", doctype + "<rss").replace("Blog", title))
                        .complaint()
                        .isEmpty())
                .isEqualTo(sound);
    }

    @Test
    void findsWhereAPageSaysThatFeedsAre() {
        Page page = page(Bodies.page("""
    <base href="/en/"><meta http-equiv="Refresh" content="0; URL='/new/'">
    <link rel="Alternate" type="application/atom+xml" href="atom.xml">
    <link rel="alternate" type="application/json" href="/wp-json/wp/v2/pages/2">
    <link rel="alternate" type="application/rss+xml" href="javascript:alert(1)">
    <a href="/about">About</a><a href="subscribe">RSS</a><a href="/index.xml">Follow</a>
    """));
        assertThat(page.feeds()).map(Address::target).containsExactly("/en/atom.xml");
        assertThat(page.anchors()).map(Address::target).containsExactly("/en/subscribe", "/index.xml");
        assertThat(page.refresh()).hasToString("https://blog.test/new/");
    }

    @Test
    void readsWhatAFeedSaysOfItself() {
        String podcast = """
        <rss version='2.0' xmlns:itunes='http://www.itunes.com/dtds/podcast-1.0.dtd' xmlns:podcast='https://podcastindex.org/namespace/1.0'>
        <channel><podcast:liveItem><title>Live now</title></podcast:liveItem><title>Show</title><podcast:guid>g-1</podcast:guid>
        <itunes:author>Ann Lee</itunes:author><itunes:complete>Yes</itunes:complete></channel></rss>""";

        assertThat(feed(podcast))
                .extracting(Feed::title, Feed::metadata)
                .containsExactly("Show", new FeedMetadata("Ann Lee", "g-1", true, ""));
        assertThat(
                        feed("{\"version\": \"https://jsonfeed.org/version/1.1\", \"title\": \"T\", \"expired\": true, \"items\": []}")
                                .metadata()
                                .ended())
                .isTrue();
        assertThat(feed(RSS).metadata()).isEqualTo(FeedMetadata.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "<link>http://www.blog.test/post/</link>, <link>https://blog.test/post</link>, true",
        "<title>Why the wren sings at dawn</title>, <title>Why the wren sings at dawn</title>, true",
        "<title>Hello world!</title>, <title>Hello world!</title>, false"
    })
    void anEntryIsKnownByItsLinkOrADistinctiveTitleThoughItsIdChanges(String before, String after, boolean same) {
        String form = "<rss version='2.0'><channel><item><guid>%s</guid>%s</item></channel></rss>";

        assertThat(feed(form.formatted("urn:old:1234", before))
                        .ids()
                        .overlaps(feed(form.formatted("urn:new:9876", after)).ids()))
                .isEqualTo(same);
    }

    private static Feed feed(String body) {
        return (Feed) read(body.getBytes(UTF_8), Payload.Ending.WHOLE);
    }

    private static Page page(String body) {
        return (Page) read(body.getBytes(UTF_8), Payload.Ending.WHOLE);
    }

    private static Outcome read(byte[] bytes, Payload.Ending ending) {
        return Content.read(new Payload(bytes, "text/html", ending, Facts.address(Facts.URL), Facts.NOW), entry -> {});
    }
}
