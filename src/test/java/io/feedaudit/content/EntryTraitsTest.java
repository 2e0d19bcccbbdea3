package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.EntryTraits.Notice;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Post;
import io.feedaudit.testing.Facts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryTraitsTest {
    private static final String MODULES = " xmlns:media='http://search.yahoo.com/mrss/' xmlns:yt='urn:yt'";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    de | <rss version='2.0'><channel><language> DE-at </language></channel></rss>
    pt | <rss version='2.0' xml:lang='en'><channel><language>pt_BR</language></channel></rss>
    fr | <feed xmlns='http://www.w3.org/2005/Atom' xml:lang='fr-CA'><entry xml:lang='en'/></feed>
    fr | <feed xmlns='http://www.w3.org/2005/Atom' xml:lang='fr'><title>Q&A</title></feed>
    ja | <r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://purl.org/rss/1.0/' xmlns:dc='urn:dc'><channel><dc:language>ja</dc:language></channel></r:RDF>
    ko | {"version": "https://jsonfeed.org/version/1.1", "language": "ko-KR", "items": [{"language": "en"}]}
    `` | <rss version='2.0'><channel><item><language>en</language></item></channel></rss>
    `` | <rss version='2.0'><channel><language>{{ site.lang }}</language></channel></rss>
    `` | <rss version='2.0'><channel><language>und</language></channel></rss>
    """)
    void readsTheFeedsOwnLanguage(String language, String body) {
        assertThat(((Feed) read(body)).metadata().language()).isEqualTo(language);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    true  | <enclosure url='/1' type='audio/mpeg'/>
    true  | <enclosure url='/1.MP3?from=rss' type='application/octet-stream'/>
    true  | <link rel='enclosure' href='/1' type='video/mp4'/>
    true  | <media:group><media:content url='/1' medium='video'/></media:group>
    true  | <yt:videoId>abc</yt:videoId>
    false | <enclosure url='/1.jpg?of=1.mp3' type='image/jpeg'/><media:content url='/1' medium='image'/>
    false | <link>https://blog.test/1.mp3</link>
    """)
    void onlyAudioAndVideoAreMedia(boolean media, String markup) {
        assertThat(rss("<item/><item>" + markup + "</item>").media()).isEqualTo(media);
        assertThat(rss("<item><title>Q&A</title>" + markup + "</item>").media()).isEqualTo(media);
    }

    @ParameterizedTest
    @CsvSource({"audio/mpeg, true", "image/png, false"})
    void aJsonFeedsAttachmentsCount(String type, boolean media) {
        Feed feed = (Feed) read("""
        {"version": "https://jsonfeed.org/version/1", "items": [{"title": "Post", "attachments": [{"url": "/1", "title": "File", "mime_type": "%s"}]}]}
        """.formatted(type));
        assertThat(feed.traits().media()).isEqualTo(media);
        assertThat(feed.latest()).map(Post::title).containsExactly("Post");
    }

    @Test
    void theHashHeedsEveryEntryButNeitherOrderNorDates() {
        List<String> items = new ArrayList<>(IntStream.range(0, 50)
                .mapToObj("<item><title>Post %d</title><pubDate>2024-01-01</pubDate></item>"::formatted)
                .toList());
        String all = String.join("", items);
        Collections.shuffle(items, new Random(1));
        assertThat(rss(String.join("", items).replace("2024", "2025")).hash()).isEqualTo(rss(all).hash());
        assertThat(Stream.of(
                        "",
                        all,
                        all.replace("Post 49", "Renamed"),
                        all + "<item><guid>1</guid></item>",
                        all + "<item><guid>2</guid></item>",
                        all + "<item><description>One</description></item>",
                        all + "<item><description>Two</description></item>"))
                .map(entries -> rss(entries).hash())
                .doesNotHaveDuplicates()
                .doesNotContain(0L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    BRIDGE_ERROR      | Bridge returned error 404! (20001) | Details
    BRIDGE_ERROR      | RSS reader not yet whitelisted! | ``
    MOVED             | This feed has moved | ``
    MOVED             | Field Notes Feed Has Moved | ``
    MOVED             | We’ve moved! | ``
    MOVED             | Important | <p>Dear reader.</p><p>Our RSS feed has moved to <a href='/'>notes.test/rss</a></p>
    MOVED             | Dieser Feed ist umgezogen | ``
    MOVED             | 本站已迁移 | ``
    MOVED             | ブログを移転しました | ``
    DISCONTINUED      | [Notice] This feed is no longer available | ``
    DISCONTINUED      | Ce flux n’est plus mis à jour | ``
    MEMBERSHIP_LAPSED | Your subscription to Field Notes has expired | ``
    MEMBERSHIP_LAPSED | Subscription expired | ``
    MEMBERSHIP_LAPSED | Ваша подписка истекла | ``
    NONE              | Why this feed has moved me | ``
    NONE              | This blog has moved me to tears | ``
    NONE              | We moved to Lisbon | We have moved. The flat is small.
    NONE              | What to do when your subscription has expired | ``
    NONE              | The bridge is closed | ``
    DISCONTINUED      | Field Notes no longer offers an RSS feed | Thank you for reading.
    DISCONTINUED      | The Field Notes podcast has ended | ``
    MOVED             | We have moved to notes.test | ``
    MOVED             | We moved! | Please take the new feed.
    NONE              | Chirper no longer offers an RSS feed | ``
    NONE              | The Daily podcast has ended | ``
    NONE              | The construction site has moved | ``
    NONE              | I moved to Node.js | ``
    NONE              | We moved to Fly.io | ``
    NONE              | This blog has moved to Next.js | ``
    NONE              | I moved! | The flat is small.
    NONE              | Trial ended | What I learnt.
    NONE              | Subscription cancelled | I watch less television now.
    NONE              | Ann | [&#8230;] said so. My blog has moved. [&#8230;]
    NONE              | Ann | Bob wrote: "Sorry. My blog has moved."
    NONE              | Ann | <blockquote>My blog has moved.</blockquote> Where to?
    NONE              | Comment on Wrens by Ann | My blog has moved.
    """)
    void aNoticeIsOneOnlyWhereItStandsAlone(Notice notice, String title, String text) {
        String item = "<title>Field Notes</title><item><description><![CDATA[" + text + "]]></description><title>"
                + title + "</title></item>";
        assertThat(rss(item).notice()).isEqualTo(notice);
        assertThat(rss(item + item).notice()).isEqualTo(notice);
        assertThat(rss(item + "<item><title>Wrens</title></item>").notice()).isEqualTo(Notice.NONE);
    }

    @Test
    void aLongPostIsNoNoticeButAnEmptyFeedsTitleMayBe() {
        assertThat(rss("<item><description>This blog has moved. " + "More words. ".repeat(50) + "</description></item>")
                        .notice())
                .isEqualTo(Notice.NONE);
        assertThat(rss("<title>This feed has been discontinued</title>").notice())
                .isEqualTo(Notice.DISCONTINUED);
    }

    @Test
    void aCommentIsKnownByItsLink() {
        assertThat(rss("<item><title>My blog has moved</title><link>https://blog.test/a?showComment=1</link></item>")
                        .notice())
                .isEqualTo(Notice.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    This blog has moved          | <description>&lt;img src="https://p.test/a.png">&lt;a href="https://n.test/">Here&lt;/a></description> | https://n.test/
    Farewell                     | <description>This blog is moving to Substack (https://n.test/a).</description> | https://n.test/a
    This blog has moved to n.test | ``                                                                            | https://n.test/ http://n.test/
    This blog has moved          | <description>Read on</description><content>&lt;a href='https://u:p@n.test/'></content> | https://n.test/
    This blog has moved          | <content><div><a href='https://n.test/'>Here</a></div></content>              | https://n.test/
    Things that I liked          | <description>https://n.test/</description>                                    | ``
    I moved to Node.js           | <description>https://n.test/</description>                                    | ``
    """)
    void theNewestEntryForwardsIfItSaysThatTheFeedHasMoved(String title, String markup, String addresses) {
        String farewell = "<item><title>" + title + "</title><pubDate>2021-01-01</pubDate>" + markup + "</item>";
        String older = IntStream.rangeClosed(1, 7)
                .mapToObj("<item><title>Post</title><pubDate>2020-01-0%d</pubDate></item>"::formatted)
                .collect(Collectors.joining());

        assertThat(String.join(" ", rss(farewell + older).forwarding())).isEqualTo(addresses);
        assertThat(String.join(" ", rss(older + farewell).forwarding())).isEqualTo(addresses);
        assertThat(rss(farewell + older.replace("2020", "2022")).forwarding()).isEmpty();
    }

    @Test
    void aPageNamesItsGenerator() {
        assertThat(((Page) read("<html><meta name=Generator content=' Hugo 0.120'>")).generator())
                .isEqualTo("hugo 0.120");
        assertThat(((Page) read("<html><p>Hugo")).generator()).isEmpty();
    }

    private static EntryTraits rss(String channel) {
        return ((Feed) read("<rss version='2.0'" + MODULES + "><channel>" + channel + "</channel></rss>")).traits();
    }

    private static Outcome read(String body) {
        return Content.read(
                new Payload(body.getBytes(UTF_8), "", Payload.Ending.WHOLE, Facts.address(Facts.URL), Facts.NOW),
                entry -> {});
    }
}
