package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Bodies;
import io.feedaudit.trouble.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any file is read right or refused by name. In the rows, ~ is a line end, @A and @B are feeds, and SITE is none. */
class ListKindsTest {
    private static final String CHANNEL = "UCa1B2a1B2a1B2a1B2a1B2zz";

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.csv    => 블로그명,URL,RSS 주소~Ann,SITE,@A                                    => @A Ann
    t.csv    => Name,Link,Other~Ann,SITE,@A.xml                                    => @A.xml Ann
    t.csv    => url,title,new_url~@A,Ann,@B.xml                                    => @A Ann
    t.csv    => url,mirror~@A,@B                                                   => @A
    t.csv    => Feed,URL~Node.js,@A                                                => @A Node.js
    t.csv    => Feedback,Feed icon,Atom~SITE,SITE,@A                               => @A
    t.csv    => From SITE today~~Name;RSS~Ann;@A                                   => @A Ann
    t.csv    => name,url~Ann,a.test/feed                                           => a.test/feed Ann
    t.csv    => url~@A (old)~@B                                                    => @B
    pipe     => 이름,주소~앤,@A                                                       => @A 앤
    pipe     => Ann,@A.xml,SITE~Bob,@B.xml,SITE                                    => @A.xml Ann; @B.xml Bob
    pipe     => @A.xml,Ann~@B,Bob                                                  => @A.xml; @B
    pipe     => Feeds, mine and yours~@A?tags=a,b~@B                               => @A?tags=a,b; @B
    pipe     => Website: SITE~RSS: @A                                              => @A
    pipe     => - name: Ann~  blog: SITE~  rss: @A~  atom: @B                      => @A Ann; @B Ann
    t.yml    => feeds:~  tech:~    - url: @A~  news:~    - @B                      => @A  tech; @B  news
    t.yml    => feeds:~  ann:~    url: @A~  tech:~    bob:~      rss: @B           => @A ann; @B  tech
    t.yml    => cacheUrl: SITE~sources:~  - href: @A~links:~  - url: SITE          => @A
    t.yml    => sources:~  - rss: @A~  - url: SITE                                 => @A
    t.yml    => feed:~  icon:~    url: SITE~feed_proxy:~  url: SITE~feeds: [@A]    => @A
    t.yml    => - name: 😀~  rss: &a @A~- rss: *a                                   => @A 😀
    t.json   => {"feeds":[{"category":"T","items":[{"url":"@A"}],"links":[{"url":"SITE"}]}]} => @A  T
    t.json   => {"feeds":{"Ann":" @A "}}                                           => @A Ann
    t.json   => ["@A", "@B"]                                                       => @A; @B
    feeds.json => [{"name": "Ann", "url": "@A"}]                                   => @A Ann
    pipe     => * Blogs :elfeed:~** Tech~*** [[@A][Ann]] :x:~*** Old :ignore:~**** @B~* Else~** SITE => @A Ann Tech
    pipe     => [DEFAULT]~user-agent = r2e (SITE)~[feed.Ann]~url = @A~[feed.Bob]~url = @B~active = False => @A Ann
    pipe     => feeds() {~# feed Old SITE~feed 'Ann'\\''s' "@A" SITE~feed Bob \\~ @B &~feed Cy "$base/x"~} => @A Ann's; @B Bob
    t.opml   => <opml><outline text="ISO-2022-JP é" xmlUrl="@A"/></opml>           => @A ISO-2022-JP é
    t.csv    => RSS,Note,Source~@A,daily,Ann                                       => @A Ann
    t.md     => - [Ann](@A.xml)~  - [Bob](@B)                                      => @A.xml Ann; @B Bob
    t.csv    => Source,Primary Feed Url,All Feeds~Ann,@A,@B.xml                    => @A Ann
    t.md     => Source | All Feeds | Feed address~-|-|-~Ann | @B.xml | @A          => @A Ann
    t.md     => | Feed | RSS |~|-|-|~| [Ann](SITE) | @A |                          => @A Ann
    t.md     => | Feed | URL |~|-|-|~| [Ann](SITE) | @A.xml |                      => @A.xml Ann
    t.md     => | Feed | URL |~|-|-|~| [Ann](SITE) | [RSS](@A) |                   => @A Ann
    t.md     => | N | Where | See |~|-|-|-|~| Ann | @A.xml | [view](SITE?q=a.test/posts.xml) |~| Bob | @B | [view](SITE?q=b.test/posts) | => @A.xml Ann; @B Bob
    t.md     => Name | RSS | Site~-|-|-~ | @A | SITE~B | C | @B | SITE~D | none | SITE | => @A; @B B
    t.md     => | App | Kind |~|-|-|~| [R](SITE) | web |~~| N | RSS |~|-|-|~| Ann | @A | => @A Ann
    t.md     => ## T~- [Ann](SITE?source=rss&a=rss)~```~@A~```                     => @A Ann T
    t.md     => - Ann SITE [(RSS)](@A)~- Bob SITEbob                               => @A Ann
    t.md     => - [Ann](SITE) ([RSS](@A))~- Cy: @A.xml~- Bob: @B                   => @A Ann; @A.xml Cy; @B Bob
    t.md     => - [Ann](SITE) ([RSS](@A))~- [Cy](@A.xml)~- [Bob](@B)               => @A Ann; @A.xml Cy; @B Bob
    t.md     => [Join us](SITE)~~> For example: @B.xml~~- [Ann](@A)                => @A Ann
    t.md     => - @A~~```python~get("@B.xml")~```                                  => @A
    t.json   => [{"publication_rss_feed_uri":"@A"},{"mainRSSLink":"@B"},{"ATOM-URL":"@A2"},{"siteFeed":"@B2"}] => @A; @B; @A2; @B2
    t.json   => [{"feedback":"SITE","anatomy":"SITE","feedIcon":"SITE","feed_site_url":"SITE","rss":"@A"}] => @A
    t.json   => {"feeds":["@A","b.test/feed"]}                                     => @A; b.test/feed
    t.json   => ["@A","b.test/feed"]                                               => @A; b.test/feed
    t.json   => {"rss_news":["@A"],"feeds":{"T":{"Bob":"@B.xml"}}}                 => @A; @B.xml Bob T
    t.yml    => feeds:~- name: T~  url: SITE~  feeds: [@A]                         => @A  T
    feeds.yml => tech:~- @A.xml~news:~- url: @B~proxy:~  url: SITE                 => @A.xml  tech; @B  news
    t.yml    => !include: a.yml~w:~  - !include: b.yml~  $include: c.yml~  - feeds:~    - url: @A => @A
    t.org    => * A :elfeed:~** Ann [[@A][feed]]~** TODO Bob: @B, weekly~** entry-link: SITE => @A Ann; @B Bob
    t.org    => * A :elfeed:~** [[SITE][Ann]] [[@A][RSS]]                          => @A Ann
    t.cfg    => [feed.Ann]~url = @A~active = True~[feed.Bob]~url = @B~[DEFAULT]~active = False => @A Ann
    t.ini    => [@A]~name = Ann~[@B]~content_type = opml                           => @A Ann
    t.txt    => ó @A                                                               => @A ó
    feeds.yml => - name: Ann~  src: @A.xml~- name: Bob~  link: @B.xml           => @A.xml Ann; @B.xml Bob
    t.yml    => feeds:~  go:~    link: SITE~    sources:~    - url: @A             => @A  go
    feeds.json => [["Ann","SITE","@A.xml"],["Bob","","@B"]]                        => @A.xml Ann; @B Bob
    t.md     => - Take a reader, such as [R](SITE).~- [Ann](@A.xml)~- [RSS](@B)    => @A.xml Ann; @B
    t.md     => - @A.xml~~All of them: <SITE/opml.xml>                             => @A.xml
    t.md     => Site: SITE~Feed: @A                                                => @A
    t.md     => - URL: @A.xml~- URL: @B                                            => @A.xml URL; @B URL
    t.md     => ---~title: Blogs~---~- [Ann](@A)                                   => @A Ann
    t.md     => - **Ann** - [Website](SITE) / [RSS](@A)~- [Blog](SITE) [RSS](@B)   => @A Ann; @B Blog
    """)
    void readsTheFeedsAndNothingElse(String name, String list, String feeds) {
        assertThat(words(parse(name, text(list).getBytes(UTF_8)))).isEqualTo(text(feeds));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.csv      => Name,Link A,Link B~Ann,@A,@B                    => "Link A", "Link B". Name the right one with --column
    t.csv      => url,other~SITE,@A.xml~SITE,@B                    => --column
    t.csv      => RSS,Atom~@A,@B                                  => --column
    t.csv      => Name,Website~Ann,SITE                           => --column
    t.csv      => URL,RSS~SITE,                                   => no feed addresses
    t.md       => | RSS | Atom |~|-|-|~| @A | @B |                => --column
    t.cfg      => [feed.a]~url = @A~[feed.a]~url = @B             => line 3: an earlier section has the same name
    t.json     => ["code.test/ann/tool"]                          => no feed addresses
    app.toml   => url = "@A"                                      => TOML
    pipe       => [[feeds]]~name = "A"~feed = "@A"                => TOML
    pipe       => [server]~listen = "@A"                          => INI or TOML
    pipe       => FEED_URL=@A                                     => settings
    pipe       => browser "x"~proxy "@A"                          => settings
    feeds.conf => feed 30m @A                                     => settings
    pipe       => server {~  proxy_pass @A;~}                     => settings
    pipe       => FEEDS = [~  "@A",~]                             => source code
    pipe       => (setq elfeed-feeds~ '(@A))                      => source code
    pipe       => print(get("@A"))                                => source code
    get.py     => @A                                              => source code
    pipe       => #!/bin/sh~echo @A                               => a script
    pipe       => Blogs~<li><a href="@A">A</a></li>               => HTML
    pipe       => services:~  web:~    url: SITE                  => YAML
    Chart.yaml => sources:~  - SITE                               => YAML
    t.yml      => - rss: @A~ bad: [                               => not valid YAML, at line 2
    t.json     => ["@A",]                                         => not valid JSON, at line 1
    pipe       => // mine~{"a":1,"feed":"@A"}                     => JSON
    t.org      => * Notes~** @A                                   => :elfeed:
    pipe       => a~b~c~d~e~f~g~h~i~j~k~see @A                    => mentions a few addresses
    """)
    void refusesWhatItCannotReadRight(String name, String list, String cause) {
        assertThatThrownBy(() -> parse(name, text(list).getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(name + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.txt   => @A~Bob b.test/feed                               => b.test/feed
    t.txt   => RSS: @A~Website: SITE                            => SITE
    t.txt   => Ann (RSS: @A) @B.xml                             => @B.xml
    t.csv   => RSS,Site~@A,~,SITE                               => SITE
    t.csv   => RSS~@A~@B (old)                                  => @B
    t.md    => - [RSS](@A)~- [Bob](@B)                          => @B
    t.md    => - [RSS](@A) [Full text](@B.xml)                  => @B.xml
    t.md    => - @A~- b.test/feed                               => b.test/feed
    t.md    => | N | RSS |~|-|-|~| A | @A |~| B | b.test/posts | => b.test/posts
    t.json  => {"feeds":["@A","b.test"]}                        => b.test
    t.json  => [{"rss":"@A"},{"rss":"/feed.xml"}]               => /feed.xml
    t.json  => [{"rss":"@A","mirror":"@B.xml"}]                 => @B.xml
    t.yml   => feeds:~- url: @A~- url: ${HOST}/rss              => ${HOST}/rss
    t.yml   => feeds:~- rss: @A~- url: @B                       => @B
    t.yml   => feeds:~- url: @A~- src: @B                       => @B
    t.yml   => feeds:~- url: @A~- @B.xml: Bob                   => @B.xml
    t.json  => {"feeds":[["A","@A",""],["B","@B","@A"]]}        => @B
    t.yml   => feeds:~- url: @A~!include: more.yml              => more.yml
    t.org   => * A :elfeed:~** @A~* Else~** @B                  => @B
    t.ini   => [@A]~name = A~[@B]~content_type = opml           => @B
    t.cfg   => [feed.a]~url = @A~[feed.b]~url = ${base}/rss     => ${base}/rss
    sfeedrc => feeds() {~feed a @A~feed b "$base/rss"~}         => $base/rss
    t.md    => - [RSS](@A)~- [Bob](http://u:secret@b.test/?token=k8Zq1vTnB4xLw7Rd) => http://u:***@b.test/?token=***,
    """)
    void anAddressThatIsPassedOverIsNamed(String name, String list, String address) {
        assertThat(parse(name, text(list).getBytes(UTF_8)))
                .map(Subscription::url)
                .containsExactly(text("@A"));
        assertThat(warnings).singleElement().asString().contains("skipped " + text(address));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.txt      => - Ann: @A                                  => false
    urls       => @A tech                                    => false
    t.opml     => <opml><outline xmlUrl='@A'/></opml>        => false
    t.org      => * A :elfeed:~** [[@A][Ann]]                => false
    t.csv      => name,RSS~Ann,@A                            => false
    t.csv      => name,Site feed~Ann,@A                      => false
    t.csv      => name,url~Ann,@A                            => true
    t.csv      => Ann,@A                                     => true
    t.md       => - Ann ([RSS](@A))                          => false
    t.md       => - Ann, feed: @A                            => false
    t.md       => | N | **Feed** |~|-|-|~| Ann | @A |        => false
    t.md       => | N | URL |~|-|-|~| Ann | @A |             => true
    t.md       => - [Ann](@A)                                => true
    t.md       => - Ann @A                                   => true
    t.yml      => - rss: @A                                  => false
    t.yml      => feeds:~- url: @A                           => false
    t.yml      => sources:~- url: @A                         => true
    t.yml      => podcasts:~- @A                             => true
    blogroll.yml => - url: @A                                => true
    t.json     => ["@A"]                                     => true
    """)
    void anAddressMayBeALinkUnlessTheListCallsItAFeeds(String name, String list, boolean link) {
        assertThat(parse(name, text(list).getBytes(UTF_8)))
                .map(Subscription::mayBeALink)
                .containsExactly(link);
    }

    /** Each row ends with the User-Agent, the other headers, and whether the request has more to it than can be copied. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.cfg   => [DEFAULT]~user-agent = a (b ; c)~[feed.a]~url = @A                    => a (b ; c) {} false
    t.cfg   => [DEFAULT]~user-agent = a~[feed.a]~url = @A~user-agent = r/__VERSION__ => r/3.14 {} false
    t.cfg   => [DEFAULT]~proxy =~[feed.a]~url = @A                                   => {} false
    t.cfg   => [DEFAULT]~proxy = SITE~[feed.a]~url = @A                              => {} true
    t.cfg   => [feed.a]~url = @A~[feed.b]~url = @A~user-agent = b                    => b {} true
    t.yml   => feeds:~- url: @A~  headers: {User-Agent: a, X-Key: b}                 => a {x-key=b} false
    t.yml   => feeds:~- url: @A~  headers:~    X-Key: ${KEY}~    Accept: a           => {accept=a} true
    t.yml   => feeds:~- url: @A~  headers: {Host: b.test}                            => {} true
    t.yml   => x: &x {X-Key: b}~feeds:~- url: @A~  headers: *x                       => {} true
    t.yml   => x: &x~  headers: {X-Key: b}~feeds:~- url: @A~  <<: *x                 => {} true
    t.yml   => x: &x {limit: 1}~feeds:~- url: @A~  <<: *x                            => {} false
    sfeedrc => fetch () { curl "$2"; }~feeds() { feed a @A; }                        => {} true
    sfeedrc => #fetch() { curl "$2"; }~feeds() { feed a @A; }                        => {} false
    """)
    void aFeedIsAskedAsItsListSays(String name, String list, String request) {
        ReaderSettings asked = parse(name, text(list).getBytes(UTF_8)).get(0).reader();
        assertThat((asked.userAgent() + " " + asked.headers() + " " + asked.ownRoute()).strip())
                .isEqualTo(request);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    rssguard:xmlUrlType='0' rssguard:postProcess='' => false
    rssguard:postProcess='python a.py'              => true
    rssguard:xmlUrlType='1'                         => true
    filtercmd='a.pl'                                => true
    """)
    void aSourceThatTheReaderConvertsIsScrapedAlsoOnceWrittenAnew(String attributes, boolean scraped) {
        List<Subscription> feeds = parse(
                "t.opml",
                Bodies.opml("<outline xmlUrl='http://a.test/' " + attributes + "/>")
                        .getBytes(UTF_8));

        assertThat(feeds).map(Subscription::scraped).containsExactly(scraped);
        assertThat(ListFiles.inOpml(OpmlWriter.of(feeds)))
                .map(Subscription::scraped)
                .containsExactly(scraped);
    }

    @Test
    void aSlashInAFoldersNameDoesNotNestIt() {
        List<Subscription> feeds = parse(
                "t.opml",
                text("<opml><outline text='A/B'><outline text='C'><outline xmlUrl='@A'/></outline></outline></opml>")
                        .getBytes(UTF_8));

        assertThat(FolderPath.names(feeds.get(0).folders().get(0))).containsExactly("A/B", "C");
        assertThat(OpmlWriter.of(feeds)).asString(UTF_8).contains("<outline text=\"A/B\">", "<outline text=\"C\">");
    }

    @Test
    void aKoreanTableIsReadRightAndItsSpellingsAreMarkedAsGuessed() {
        String list = "이름,RSS 주소\r\n개발 일지,http://a.test/개발/rss\r\n오늘의 소식,http://b.test/rss\r\n";
        List<Subscription> feeds = parse("t.csv", list.getBytes(Charset.forName("x-windows-949")));

        assertThat(words(feeds)).isEqualTo("http://a.test/개발/rss 개발 일지; http://b.test/rss 오늘의 소식");
        assertThat(feeds).map(Subscription::spellingGuessed).containsExactly(true, false);
        assertThat(parse("t.csv", list.getBytes(UTF_8))).noneMatch(Subscription::spellingGuessed);
    }

    @ParameterizedTest
    @CsvSource({
        "KOI8-R, KOI8-R, false",
        "UTF-8, utf-16, false",
        "UTF-16, UTF-8, false",
        "UTF-16BE, UTF-16, false",
        "KOI8-R, UTF-8, true"
    })
    void opmlIsReadAsItsBytesOrItsDeclarationSay(Charset saved, String declared, boolean doubtful) {
        Subscription feed = parse(
                        "t.opml",
                        ("<?xml version='1.0' encoding='" + declared
                                        + "'?><opml><outline text='Новости науки и техники' xmlUrl='http://a.test/я'/></opml>")
                                .getBytes(saved))
                .get(0);

        assertThat(feed.spellingGuessed()).isEqualTo(doubtful);
        assertThat(feed.url()).isEqualTo("http://a.test/я");
    }

    @Test
    void aListingTellsWhetherItIsOpmlAndWellFormed() {
        Function<String, Listing> read = list -> ListFiles.parse("t", text(list).getBytes(UTF_8), warnings::add);
        Listing sound = read.apply("<opml><outline xmlUrl='@A'/></opml>");
        Listing broken = read.apply("<opml><outline xmlUrl='@A&b'/></opml>");

        assertThat(List.of(
                        sound,
                        broken,
                        Listing.joined(List.of(sound, broken)),
                        Listing.joined(List.of(sound, read.apply("@B")))))
                .extracting(
                        listing -> listing.lists().stream().allMatch(list -> list.opml() != null),
                        Listing::isWellFormed)
                .containsExactly(tuple(true, true), tuple(true, false), tuple(true, false), tuple(false, true));
    }

    @Test
    void deepMarkdownIsReadWholeOrRefused() {
        IntFunction<byte[]> nested = depth -> IntStream.range(0, depth)
                .mapToObj(n -> "  ".repeat(n) + "- [RSS](http://h" + n + ".test/)\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);

        assertThat(parse("t.md", nested.apply(256))).hasSize(256);
        assertThatThrownBy(() -> parse("t.md", nested.apply(257))).hasMessageContaining("nested more than 256");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.opml => <opml> => <outline xmlUrl='@A'/> => 100001  => 100,000 feeds
    t.txt  => @A~    => @A~                    => 100001  => 100,000 feeds
    t.txt  => @A     => §~§                    => 250001  => 250,000 lines
    t.csv  => url,a~ => ,                      => 500001  => 500,000 values
    t.json => [      => 1,                     => 500001  => 500,000 values
    t.json => [      => [                      => 257     => 256 levels
    t.md   => @A     => a                      => 2000001 => characters of Markdown
    """)
    void aListBeyondALimitIsRefusedWithItsSize(String name, String head, String part, int times, String cause) {
        assertThatThrownBy(() -> parse(name, (text(head) + text(part).repeat(times)).getBytes(UTF_8)))
                .hasMessageContaining(cause);
    }

    @Test
    void videoAppsGiveTheirChannelsFeeds() throws IOException {
        String page = "https://www.youtube.com/channel/" + CHANNEL;
        String expected = "https://www.youtube.com/feeds/videos.xml?channel_id=" + CHANNEL + " Zoë";
        byte[] takeout = zip(
                "Takeout/index.html",
                "<html/>",
                "Takeout/Abos/Abos.csv",
                "ID,URL,Titel\n" + CHANNEL + "," + page + ",Zoë\n");
        String newPipe = "{\"subscriptions\":[{\"service_id\":0,\"url\":\"" + page
                + "\",\"name\":\"Zoë\"},{\"service_id\":1,\"url\":\"http://s.test/a\"}]}";

        assertThat(words(parse("takeout.zip", takeout))).isEqualTo(expected);
        assertThat(words(parse("newpipe.json", newPipe.getBytes(UTF_8)))).isEqualTo(expected);
        assertThat(warnings)
                .containsExactly(
                        "newpipe.json, line 1: skipped http://s.test/a, since it is not a YouTube channel with an id");
    }

    @Test
    void aWorkbookIsReadAndNotEdited() throws IOException {
        byte[] workbook = workbook("Mine", "", "Name,URL,RSS", text("Ann,SITE,@A"));

        assertThat(parse("t.xlsx", workbook))
                .extracting(Subscription::url, Subscription::title, Subscription::source)
                .containsExactly(tuple(text("@A"), "Ann", "t.xlsx:4"));
        assertThatThrownBy(() -> EditedLists.revise("t.xlsx", workbook, List.of()))
                .hasMessageContainingAll("t.xlsx", "only read", "CSV");
    }

    @Test
    void otherArchivesAndOnesThatUnpackBeyondTheLimitAreRefused() {
        assertThatThrownBy(() -> parse("t.ods", zip("content.xml", "<a/>")))
                .hasMessageContaining("neither an .xlsx workbook nor Takeout");
        assertThatThrownBy(() -> parse("t.xlsx", zip("xl/workbook.xml", "<a"))).hasMessageContaining("cannot be read");
        assertThatThrownBy(() -> parse("t.xlsx", zip("xl/workbook.xml", " ".repeat(50_000_001))))
                .hasMessageContaining("unpacked, it is larger than 50 MB");
    }

    private static byte[] workbook(String... rows) throws IOException {
        StringBuilder sheet = new StringBuilder("<worksheet><sheetData>");
        for (int row = 1; row <= rows.length; row++) {
            sheet.append("<row r='").append(row).append("'>");
            char column = 'A';
            for (String cell : rows[row - 1].split(",", -1)) {
                sheet.append("<c r='%s%d' t='inlineStr'><is><t>%s</t></is></c>".formatted(column++, row, cell));
            }
            sheet.append("</row>");
        }
        String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        return zip(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + relations
                        + "'><sheets><sheet name='A' sheetId='1' r:id='r1'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='r1' Target='worksheets/a.xml'/></Relationships>",
                "xl/worksheets/a.xml",
                sheet + "</sheetData></worksheet>");
    }

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int n = 0; n < namesAndTexts.length; n += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[n]));
                zip.write(namesAndTexts[n + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String text(String row) {
        return row.replace("~", "\n")
                .replace("@A", "http://a.test/posts")
                .replace("@B", "http://b.test/posts")
                .replace("SITE", "http://site.test/");
    }

    private static String words(List<Subscription> feeds) {
        return feeds.stream()
                .map(feed -> String.join(" ", feed.url(), feed.title(), feed.folder())
                        .strip())
                .collect(Collectors.joining("; "));
    }

    private List<Subscription> parse(String name, byte[] bytes) {
        return ListFiles.parse(name, bytes, warnings::add).subscriptions();
    }
}
