package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.notFound;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An audit and an apply leave a list as good as it was for its visitors, and for the program that owns it. */
class UnharmedListsTest extends CommandTest {
    private static final String FINE = "http://fine.test/rss";
    private static final String DEAD = "http://dead.test/rss";
    private static final String OLD = "http://old.test/rss";
    private static final String NEW = "http://new.test/rss";
    private static final String PRIVATE = "http://private.test/rss";

    private Path list;

    @BeforeEach
    void aFeedOfEachKind() {
        environment.put("HOME", folder.resolve("home").toString());
        feedAt(FINE, "Fine");
        web.serve(DEAD, status(410));
        web.serve(OLD, Web.redirect(301, feedAt(NEW, "Moved")));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    blogroll.yml => - title: Ann~  url: HOME~ => false
    blogs.md     => * [Ann](HOME)~            => false
    blogs.csv    => name,url~Ann,HOME~        => false
    blogs.csv    => name,rss~Ann,HOME~        => true
    blogs.txt    => Ann HOME~                 => true
    """)
    void aHomePageGivesWayToItsFeedOnlyWhereTheListCallsItOne(String name, String form, boolean replaced)
            throws IOException {
        String feed = feedAt("http://ann.test/feed.xml", "Ann");
        String home = web.serve(
                "http://ann.test/",
                ok("<html><head><title>Ann</title><link rel='alternate' type='application/rss+xml' href='/feed.xml'></head><body><p>Notes on gardens.</p></body></html>")
                        .withHeader("Content-Type", "text/html"));
        audited(name, form.replace("HOME", home));
        assertThat(applied()).isEqualTo(text(form.replace("HOME", replaced ? feed : home)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    rss2email.cfg => [feed.a]~url = FINE~[feed.b]~url = PRIVATE~user-agent = mine~ => User-Agent
    glance.yml    => feeds:~- url: FINE~- url: PRIVATE~  headers:~    User-Agent: mine~ => User-Agent
    glance.yml    => feeds:~- url: FINE~- url: PRIVATE~  headers:~    Authorization: mine~ => Authorization
    glance.yml    => feeds:~- url: FINE~- url: PRIVATE~  headers:~    Cookie: mine~ => Cookie
    """)
    void aPrivateFeedIsAskedAsItsListSays(String name, String form, String header) throws IOException {
        web.serve(PRIVATE, notFound());
        web.serveIf(PRIVATE, header, "mine", ok(Bodies.rss("Private")));
        audited(name, form);
        assertThat(rows()).map(row -> row.get("reason")).containsExactly("ok", "ok");
        assertThat(web.requests(FINE)).isNotEmpty().noneMatch(request -> "mine".equals(request.getHeader(header)));
    }

    @Test
    void aHeaderGoesToNoOtherHostAndIntoNoReport() throws IOException {
        String form = "feeds:~- url: OLD~  headers:~    X-Key: sesame~";
        audited("glance.yml", form);
        assertThat(applied()).isEqualTo(text(form));
        assertThat(web.requests(OLD)).isNotEmpty().allMatch(request -> "sesame".equals(request.getHeader("X-Key")));
        assertThat(web.requests(NEW)).isNotEmpty().noneMatch(request -> request.containsHeader("X-Key"));
        assertThat(files())
                .allSatisfy((name, contents) -> assertThat(name.endsWith(".opml") ? "" : contents)
                        .as(name)
                        .doesNotContain("sesame"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    sfeedrc    => fetch() { curl "$2"; }~feeds() {~feed a FINE~feed b PRIVATE~feed c DEAD~}~ => keep
    sfeedrc    => feeds() {~feed a FINE~feed b PRIVATE~feed c DEAD~}~ => drop
    glance.yml => feeds:~- url: FINE~- {url: PRIVATE, headers: {A: "${KEY}"}}~- {url: DEAD, headers: {A: "${KEY}"}}~ => keep
    glance.yml => feeds:~- url: FINE~- {url: PRIVATE, headers: {A: b}}~- {url: DEAD, headers: {A: b}}~ => drop
    """)
    void onlyA410DropsAFeedThatCannotBeAskedAsItsListSays(String name, String form, String action) throws IOException {
        web.serve(PRIVATE, notFound());
        audited(name, form);
        assertThat(rows()).map(row -> row.get("action")).containsExactly("keep", action, "drop");
    }

    @Test
    void aFeedOfRss2emailIsPausedAndResumed() throws IOException {
        String form = "[feed.a]~url = FINE~~[feed.b]~url = DEAD~to = b@mail.test~";
        audited("rss2email.cfg", form);
        assertThat(applied()).isEqualTo(text(form.replace("DEAD", "DEAD~active = False")));
        feedAt(DEAD, "b");
        auditAgain();
        assertThat(applied()).isEqualTo(text(form));
    }

    @ParameterizedTest
    @CsvSource({
        "urls, cache.db",
        "home/.config/newsboat/urls, home/.local/share/newsboat/cache.db",
        "ann/.config/newsboat/urls, ann/.local/share/newsboat/cache.db",
        "settings/newsboat/urls, data/newsboat/cache.db"
    })
    void aLineWithFlaggedArticlesStays(String name, String cache) throws IOException, SQLException {
        if (name.startsWith("settings")) {
            environment.put("XDG_CONFIG_HOME", folder.resolve("settings").toString());
            environment.put("XDG_DATA_HOME", folder.resolve("data").toString());
        }
        flag(cache, DEAD, OLD);
        audited(name, "FINE~DEAD a~OLD b # why");

        assertThat(apply().out())
                .contains(
                        "skip " + DEAD + ": Newsboat would delete its 1 flagged article",
                        "--delete-starred",
                        "add " + NEW,
                        "Made 1 change");
        assertThat(applied()).isEqualTo(text("FINE~DEAD a~OLD b # why~NEW b # why"));
        auditAgain();
        assertThat(apply().out()).contains("Nothing to change");
        assertThat(applied("--delete-starred")).isEqualTo(text("FINE~NEW b # why"));
    }

    @Test
    void theCacheIsFoundForALinkedListAndWhereTheConfigPutsIt() throws IOException, SQLException {
        flag("home/elsewhere.db", "filter:tidy.py:" + DEAD);
        audited("dotfiles/my-feeds", "FINE~filter:tidy.py:DEAD~");
        Path own = Files.createDirectories(folder.resolve("home/.newsboat"));
        Files.createSymbolicLink(own.resolve("urls"), list);
        Files.writeString(own.resolve("config"), "cache-file \"~/elsewhere.db\"\n");
        assertThat(applied()).contains(DEAD);
    }

    @Test
    void articlesWithoutFlagsHoldNoLineAndFlagsHoldNoOtherList() throws IOException, SQLException {
        flag("cache.db", OLD);
        audited("urls", "FINE~DEAD~");
        assertThat(applied()).isEqualTo(text("FINE~"));
        audited("feeds.txt", "FINE~OLD~");
        assertThat(applied()).isEqualTo(text("FINE~NEW~"));
    }

    @Test
    void aFlaggedLineThatIsRepeatedIsStillThinned() throws IOException, SQLException {
        flag("cache.db", FINE);
        audited("urls", "FINE~FINE~");
        runHere("decide", "drop", "--duplicates");
        assertThat(applied()).isEqualTo(text("FINE~"));
    }

    @Test
    void aCacheThatCannotBeReadHoldsEveryLine() throws IOException {
        Files.writeString(folder.resolve("cache.db"), "This is no database. ".repeat(50));
        audited("urls", "FINE~DEAD~");
        assertThat(apply().out()).contains("its cache cannot be read");
        assertThat(list).hasContent(text("FINE~DEAD~"));
    }

    @Test
    void undoLeavesANewAddressWhoseArticlesHaveBeenFlaggedSince() throws IOException, SQLException {
        audited("urls", "FINE~DEAD~OLD b~");
        apply();
        flag("cache.db", NEW);
        assertThat(apply("--undo").out()).contains("cannot remove " + NEW, "restore " + OLD);
        assertThat(list).hasContent(text("FINE~DEAD~NEW b~OLD b~"));
    }

    @Test
    void undoTakesDeleteStarredToEveryFileOfThatApply() throws IOException, SQLException {
        Path urls = Files.writeString(folder.resolve("urls"), text("FINE~OLD b~"));
        list = Files.writeString(folder.resolve("more.txt"), text("FINE~DEAD~"));
        runHere(list.toString(), urls.toString(), "--host-interval", "0");
        apply();
        assertThat(urls).hasContent(text("FINE~NEW b~"));
        flag("cache.db", NEW);
        auditAgain();
        apply("--undo", "--delete-starred");
        assertThat(urls).hasContent(text("FINE~OLD b~"));
    }

    @Test
    void inAReaderDeleteStarredStillNeedsDelete() throws IOException {
        audited("urls", "FINE~");
        Result result = runHere("apply", "--miniflux", "http://reader.test", "--delete-starred");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("needs --delete");
    }

    /** The dead feed also has articles without flags, and a flagged one that the user has deleted. */
    private void flag(String cache, String... urls) throws IOException, SQLException {
        Files.createDirectories(folder.resolve(cache).getParent());
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(cache));
                Statement sql = database.createStatement()) {
            sql.execute("CREATE TABLE rss_item (feedurl, flags, deleted)");
            sql.execute(
                    "INSERT INTO rss_item VALUES ('%1$s', NULL, 0), ('%1$s', '', 0), ('%1$s', 's', 1)".formatted(DEAD));
            for (String url : urls) {
                sql.execute("INSERT INTO rss_item VALUES ('" + url + "', 's', 0)");
            }
        }
    }

    private void audited(String name, String form) throws IOException {
        list = folder.resolve(name);
        Files.createDirectories(list.getParent());
        Files.writeString(list, text(form));
        auditAgain();
    }

    private void auditAgain() {
        Result result = runHere(list.toString(), "--host-interval", "0", "--strikes", "1");
        assertThat(result.exit()).as(result.err()).isZero();
    }

    private Result apply(String... options) {
        Result result = runHere(
                Stream.concat(Stream.of("apply", "--yes"), Stream.of(options)).toArray(String[]::new));
        assertThat(result.exit()).as(result.err()).isZero();
        return result;
    }

    private String applied(String... options) throws IOException {
        apply(options);
        return Files.readString(list);
    }

    private static String text(String form) {
        return form.replace("~", "\n")
                .replace("FINE", FINE)
                .replace("DEAD", DEAD)
                .replace("OLD", OLD)
                .replace("NEW", NEW)
                .replace("PRIVATE", PRIVATE);
    }
}
