package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListFilesTest {
    private static final String A = "http://a.test/feed";
    private static final String B = "http://b.test/café?x=1&copy=2";
    private static final String OPML = Bodies.opml(Bodies.outline("A", A), Bodies.outline("B", B));
    private final List<String> warnings = new ArrayList<>();

    @Test
    void readsFoldersTitlesAndSitesAndMergesRepeats() {
        List<Subscription> read = parse(
                "my.opml",
                Bodies.opml(
                        "<outline text='Tech'><outline title='Java'>",
                        "<OUTLINE TEXT='A &amp; B' XMLURL=' " + A + " ' htmlUrl='http://a.test/'/>",
                        "</outline></outline>",
                        "<outline text='Daily'>" + Bodies.outline("Again", A) + "</outline>",
                        "<!-- " + Bodies.outline("Off", "http://off.test/") + " -->"));
        assertThat(read)
                .extracting(Subscription::url, Subscription::title, Subscription::folder, Subscription::siteUrl)
                .containsExactly(tuple(A, "A & B", "Tech/Java; Daily", "http://a.test/"));
        assertThat(warnings).isEmpty();
    }

    static Stream<Arguments> savedForms() {
        List<String> lists = List.of(
                OPML,
                A + "\n\n# a comment\n  " + B + " \n",
                "url,title\n" + A + ",A\n,\n" + B + ",B\n",
                "My feeds;\n\nTitle;Feed URL\nA;" + A + "\n\"B;b\";\"" + B + "\"",
                "Name\tURL\nA\t" + A + "\nB\t" + B + "\n",
                "sep=;\nURL;Note\n" + A + ";\n" + B + ";\n");
        return lists.stream()
                .flatMap(list -> Stream.of(
                        Arguments.of(list, "UTF-8"),
                        Arguments.of("\uFEFF" + list.replace("\n", "\r\n"), "UTF-8"),
                        Arguments.of(list.replace("\n", "\r"), "windows-1252"),
                        Arguments.of("\uFEFF" + list, "UTF-16LE"),
                        Arguments.of("\uFEFF" + list, "UTF-16BE")));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everyWayOfSavingListsTheSameFeeds(String text, Charset encoding) {
        assertThat(ListFiles.parse("list", text.getBytes(encoding), warnings::add)
                        .subscriptions())
                .map(Subscription::url)
                .containsExactly(A, B);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<outline text=\"Q&A\" xmlUrl=\"URL\"/>",
                "<outline text=\"The \"best\" blog\" xmlUrl=\"URL\"/>",
                "<outline text=\"5\" > 4\" xmlUrl=\"URL\"/>",
                "<outline text=\"open xmlUrl=\"URL\"/>",
                "<outline xmlUrl=\"URL text=\"A\"/>",
                "<outline xmlUrl=\"URL/>",
                "<outline xmlUrl=URL />",
                "<outline xmlUrl=“URL”/>",
                "<outline text=\"A\"xmlUrl=\"URL\"/>",
                "<outline text=\"A\" text=\"A\" xmlUrl=\"URL\"/>",
                "<outline description=\"<a href=\"x\">y</a>\" xmlUrl=\"URL\"/>",
                "<outline text=\"a\u0001b&nbsp;\" xmlUrl=\"URL\"/>",
                "<outline xmlUrl=\"URL\">",
                "<outline xmlUrl=\"URL\"",
                "<outline xmlUrl=\"URL\"/></outline>",
                "<!-- <outline xmlUrl=\"URL\"/>"
            })
    void aBrokenOutlineLosesNoAddressWarnsWithItsLineAndIsMended(String broken) {
        Listing listing = ListFiles.parse(
                "my.opml",
                Bodies.opml(broken.replace("URL", A), Bodies.outline("B", B)).getBytes(UTF_8),
                warnings::add);
        assertThat(listing.subscriptions()).map(Subscription::url).containsExactly(A, B);
        assertThat(warnings).isNotEmpty().allMatch(warning -> warning.startsWith("my.opml, line 3: "));
        warnings.clear();
        byte[] cleaned = CleanedList.of(listing, Facts.amendments(), warnings::add);
        assertThat(ListFiles.parse("cleaned", cleaned, warnings::add).subscriptions())
                .map(Subscription::url)
                .containsExactly(A, B);
        assertThat(warnings).isEmpty();
    }

    @Test
    void anAddressThatTheEndOfTheFileCutsShortIsNotTaken() {
        assertThat(parse("my.opml", OPML.substring(0, OPML.indexOf("café"))))
                .map(Subscription::url)
                .containsExactly(A);
        assertThat(warnings).anyMatch(warning -> warning.contains("line 4: the file is cut off"));
    }

    @Test
    void indentationShowsWhereAFolderShouldHaveEnded() {
        assertThat(parse(
                        "my.opml",
                        Bodies.opml(
                                " <outline text='One'>",
                                "  " + Bodies.outline("A", A),
                                " <outline text='Two'>",
                                "  " + Bodies.outline("B", B),
                                " </outline>")))
                .map(Subscription::folder)
                .containsExactly("One", "Two");
    }

    @Test
    void readsNewsboatsUrls() {
        assertThat(parse(
                        "urls",
                        A + " tech \"long reads\" \"~My title\" ! # why\n\"exec:~/bin/feed now\"\njust words\n"))
                .extracting(Subscription::url, Subscription::title, Subscription::folder)
                .containsExactly(tuple(A, "My title", "tech; long reads"), tuple("exec:~/bin/feed now", "", ""));
        assertThat(warnings).containsExactly("urls, line 3: skipped, since it holds no address");
    }

    @Test
    void everyFormatSaysWhereAFeedIsFirstListed() {
        assertThat(parse("in/my.opml", OPML.replace("\n", "\r\n")))
                .map(Subscription::source)
                .containsExactly("in/my.opml:3", "in/my.opml:4");
        assertThat(parse("urls", "# mine\n" + A + "\n" + A + "\n" + B))
                .map(Subscription::source)
                .containsExactly("urls:2", "urls:4");
        assertThat(parse("my.csv", "url,title\n" + A + ",\"two\nlines\"\n" + B))
                .map(Subscription::source)
                .containsExactly("my.csv:2", "my.csv:4");
    }

    static Stream<Arguments> notLists() {
        return Stream.of(
                Arguments.of(" \n", "empty"),
                Arguments.of(Bodies.rss("Blog"), "it is a feed"),
                Arguments.of(Bodies.page("<a href='http://a.test/'>a</a>"), "web page"),
                Arguments.of("[{\"url\": \"http://a.test/\"}]", "JSON"),
                Arguments.of("PK\u0003\u0004", "archive"),
                Arguments.of(Bodies.opml("<outline url='http://a.test/'/>"), "no outline has an xmlUrl"),
                Arguments.of("url\n\"http://a.test/\n", "quote"),
                Arguments.of(
                        Bodies.opml("<outline>".repeat(300) + Bodies.outline("A", A) + "</outline>".repeat(300)),
                        "256"));
    }

    @ParameterizedTest
    @MethodSource("notLists")
    void refusesWhatIsNoListWithItsNameAndTheCause(String text, String cause) {
        assertThatThrownBy(() -> parse("mine", text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine: ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesAListThatIsTooLarge(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.opml");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(12_000_001);
        }
        assertThatThrownBy(() -> ListFiles.read(List.of(huge.toString()), InputStream.nullInputStream(), warnings::add))
                .hasMessageEndingWith("huge.opml: it is larger than 12 MB");
    }

    @Test
    void theSampleListReadsWithoutAWarning() {
        assertThat(ListFiles.read(List.of("sample-feeds.opml"), InputStream.nullInputStream(), warnings::add)
                        .subscriptions())
                .hasSize(20)
                .noneMatch(feed -> feed.folders().isEmpty());
        assertThat(warnings).isEmpty();
    }

    private List<Subscription> parse(String name, String text) {
        return ListFiles.parse(name, text.getBytes(UTF_8), warnings::add).subscriptions();
    }
}
