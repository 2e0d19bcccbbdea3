package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each format's reader finds. A feed is written as its address, its title and its folders. */
class ListFormatsTest {
    private static final String FEED = "http://a.test/posts";
    private static final String CHANNEL = "UCa1B2a1B2a1B2a1B2a1B2zz";
    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- Ann: %s, weekly",
                "`%s`",
                "**%s**",
                "_%s_",
                "<%s>",
                "[%s]",
                "(see %s).",
                "\"%s\"",
                "“%s”",
                "1. %s;",
                "* %s!",
                "%s, weekly",
                "%s # why",
                "安：%s，每周",
                "%s editors/atom \"~Ann\""
            })
    void punctuationNeverJoinsAnAddress(String line) {
        for (String name : List.of("list.txt", "urls", "README.md", "standard input")) {
            assertThat(parse(name, line.formatted(FEED)))
                    .as(name)
                    .map(Subscription::url)
                    .containsExactly(FEED);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://a.test/wiki/Java_(language)",
                "http://a.test/a_b_",
                "http://a.test/?tags=a,b",
                "http://a.test/?a[]=1&b=*"
            })
    void punctuationOfItsOwnStays(String url) {
        for (String name : List.of("list.txt", "README.md")) {
            assertThat(parse(name, "- Ann: " + url))
                    .as(name)
                    .map(Subscription::url)
                    .containsExactly(url);
        }
    }

    @Test
    void textGivesTitlesAndPrefersAFeedToItsSite() {
        assertThat(feeds("list.txt", """
        # mine
        - Ann: http://a.test/posts, weekly
        Bob http://b.test/ http://b.test/index.xml
        Cy http://c.test/ (RSS: http://c.test/posts)
        http://d.test/one http://d.test/two
        """))
                .containsExactly(
                        "http://a.test/posts Ann",
                        "http://b.test/index.xml Bob",
                        "http://c.test/posts Cy",
                        "http://d.test/one");
        assertThat(warnings)
                .containsExactly(
                        "list.txt, line 5: skipped http://d.test/two, since another address of that line is taken for the feed's");
    }

    @Test
    void aTagLikeAPathIsATagWhereTheListHasTags() {
        assertThat(feeds("urls", FEED + " editors/atom")).containsExactly(FEED + "  editors/atom");
        assertThat(feeds("list.txt", FEED + " editors/atom\nhttp://b.test/ news"))
                .containsExactly(FEED + "  editors/atom", "http://b.test/  news");
        assertThat(feeds("list.txt", "http://a.test/my blog/feed.xml"))
                .containsExactly("http://a.test/my blog/feed.xml");
    }

    @Test
    void newsboatsFilterGivesItsAddressWhoseBodyProvesNothing() {
        List<Subscription> feeds = parse("standard input", """
        filter:~/bin/scrape.py:http://a.test/page news
        "filter:sed s/a/b/:http://b.test/page" "~Bob"
        "query:Unread:unread = \\"yes\\""
        "exec:curl http://c.test/"
        """);
        assertThat(feeds)
                .map(feed -> feed.url() + " " + feed.scraped())
                .containsExactly(
                        "http://a.test/page true",
                        "http://b.test/page true",
                        "query:Unread:unread = \"yes\" false",
                        "exec:curl http://c.test/ false");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "standard input"})
    void markdownGivesFeedsAndNeitherSitesNorBadges(String name) {
        List<Subscription> feeds = parse(name, """
        # Blogs

        [![badge](http://ci.test/b.svg)](http://ci.test/)

        ## Tech

        - [Ann](http://a.test/) ([RSS](http://a.test/posts))
        - [Bob](http://b.test/) http://b.test/a_b_c.xml
        - [Cy](http://c.test/)
          - [Atom feed][cy]
        - [Di](http://d.test/)
        <!-- - [Old](http://old.test/) ([RSS](http://old.test/rss)) -->

        [cy]: http://c.test/posts
        """);
        assertThat(feeds)
                .map(ListFormatsTest::words)
                .containsExactly(
                        "http://a.test/posts Ann Tech",
                        "http://b.test/a_b_c.xml Bob Tech",
                        "http://c.test/posts Cy Tech");
        assertThat(feeds.get(0).siteUrl()).isEqualTo("http://a.test/");
        assertThat(warnings).singleElement().asString().contains("line 11", "no link there is marked as a feed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "standard input"})
    void aMarkdownTableGivesItsFeedColumn(String name) {
        assertThat(feeds(name, """
        | Blog | Feed |
        | --- | --- |
        | [Ann](http://a.test/) | <http://a.test/posts> |
        | [Bob](http://b.test/) | [here](http://b.test/posts?a\\|b) |
        | Cy | http://c.test/posts |
        | [Di](http://d.test/) | none |
        """))
                .containsExactly("http://a.test/posts Ann", "http://b.test/posts?a|b Bob", "http://c.test/posts Cy");
    }

    @Test
    void aPlanetsSectionsAreItsFeeds() {
        assertThat(feeds("config.ini", """
        [Planet]
        name = Our planet
        link = http://planet.test/

        [http://a.test/posts]
        name = Ann ; the first
        #[http://off.test/posts]

        [bob]
        title = "Bob"
        link = http://b.test/
        feed = "http://b.test/posts"
        """)).containsExactly("http://a.test/posts Ann", "http://b.test/posts Bob");
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Channel Id,Channel Url,Channel Title\n%s,%s,\"Zoë, B; C\"\n\n",
                "Kanal-ID;Kanal-URL;Kanaltitel\r\n\"%s\";\"%s\";\"Zoë, B; C\"\r\n",
                "Channel Id\tChannel Url\tChannel Title\n%s\t%s\tZoë, B; C\n",
                "Channel Title,Channel Id,Channel Url\n\"Zoë, B; C\",%s,%s\n"
            })
    void youtubesTakeoutGivesTheChannelsFeeds(String form) {
        assertThat(feeds("subscriptions.csv", form.formatted(CHANNEL, "http://www.youtube.com/channel/" + CHANNEL)))
                .containsExactly("https://www.youtube.com/feeds/videos.xml?channel_id=" + CHANNEL + " Zoë, B; C");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTableThatHasTheChannelsFeedsIsNoTakeout() {
        assertThat(feeds(
                        "feeds.csv",
                        "id,site,url\n%s,http://www.youtube.com/channel/%s,%s\n".formatted(CHANNEL, CHANNEL, FEED)))
                .containsExactly(FEED);
    }

    @Test
    void overcastsEpisodesAndCommentedOutlinesAreNoFeeds() {
        assertThat(feeds("overcast.opml", """
        <opml version="1.0"><body>
        <outline text="playlists"><outline type="podcast-playlist" title="All" smart="1"/></outline>
        <outline text="feeds">
          <outline type="rss" text="Ann" xmlUrl="http://a.test/posts">
            <outline type="podcast-episode" title="One" url="http://a.test/1" enclosureUrl="http://a.test/1.mp3"/>
          </outline>
          <outline isComment="true" text="Bob" xmlUrl="http://b.test/posts"/>
          <outline isComment="true" text="Old"><outline text="Cy" xmlUrl="http://c.test/posts"/></outline>
        </outline>
        </body></opml>
        """)).containsExactly("http://a.test/posts Ann feeds");
        assertThat(warnings).isEmpty();
    }

    private List<String> feeds(String name, String text) {
        return parse(name, text).stream().map(ListFormatsTest::words).toList();
    }

    private static String words(Subscription feed) {
        return String.join(" ", feed.url(), feed.title(), feed.folder()).strip();
    }

    private List<Subscription> parse(String name, String text) {
        return ListFiles.parse(name, text.getBytes(UTF_8), warnings::add).subscriptions();
    }
}
