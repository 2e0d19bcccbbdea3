package io.feedaudit.simulation;

import io.feedaudit.evidence.Failure;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Response;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulated feed whose truth is known, with its site and the near misses that stand around it. Its fate holds from day {@code from} to the day before {@code until}. */
record Publication(int number, Fate fate, int from, int until, String host, String folder) {
    static final String ABANDONED_COPY = "/atom.xml";

    enum Truth {
        ALIVE,
        /** It looks dead, and comes back. */
        DOWN,
        DEAD,
        /** It is dead in a way that no rule may drop it for. */
        UNDEAD,
        MOVED
    }

    enum Fate {
        PLAIN(Truth.ALIVE),
        SLOW(Truth.ALIVE),
        HATES_OUR_AGENT(Truth.ALIVE),
        WANTS_A_COOKIE(Truth.ALIVE),
        BROKEN_TLS(Truth.ALIVE),
        BEHIND_A_LOGIN(Truth.ALIVE),
        BEHIND_AN_UNKNOWN_WALL(Truth.ALIVE),
        HANGS_UP_ON_US(Truth.ALIVE),
        UNDER_AN_ERROR_STATUS(Truth.ALIVE),
        REDIRECTS_TO_COMMENTS(Truth.ALIVE),
        REDIRECTS_TO_A_SHOP(Truth.ALIVE),
        ANNOUNCES_AN_OLD_COPY(Truth.ALIVE),
        LISTED_TWICE(Truth.ALIVE),
        LISTED_BESIDE_ITS_REDIRECT(Truth.ALIVE),
        OUTLIVED_BY_ITS_TWIN(Truth.ALIVE),
        REPEATED(Truth.ALIVE),
        MISSING_FOR_A_WHILE(Truth.DOWN),
        LAPSED_AND_RENEWED(Truth.DOWN),
        OVER_ITS_BANDWIDTH(Truth.DOWN),
        FAILS_IN_EVERY_WAY(Truth.DOWN),
        EMPTIED_BUCKET(Truth.UNDEAD),
        UNPAID(Truth.UNDEAD),
        ETERNAL_MAINTENANCE(Truth.UNDEAD),
        NOW_A_LOGIN(Truth.UNDEAD),
        REINSTALLED(Truth.UNDEAD),
        EMPTIED(Truth.UNDEAD),
        BRIDGE_ERROR(Truth.UNDEAD),
        NOT_FOUND(Truth.DEAD),
        GONE(Truth.DEAD),
        NO_SUCH_HOST(Truth.DEAD),
        REFUSED(Truth.DEAD),
        PARKED(Truth.DEAD),
        SUSPENDED(Truth.DEAD),
        SILENT(Truth.DEAD),
        BROKEN(Truth.DEAD),
        REDIRECTS(Truth.MOVED),
        ANNOUNCES(Truth.MOVED),
        DECLARES(Truth.MOVED),
        CHANGES_ITS_ENGINE(Truth.MOVED);

        final Truth truth;

        Fate(Truth truth) {
            this.truth = truth;
        }
    }

    String title() {
        return "Wren" + number + " Notes";
    }

    String url() {
        return "https://" + host + folder + "feed/";
    }

    String newUrl() {
        return "https://" + host
                + (fate == Fate.CHANGES_ITS_ENGINE
                        ? folder.replace("category", "tags") + "index.xml"
                        : folder + "moved.rss");
    }

    String twinUrl() {
        return "https://" + host + folder + "twin.rss";
    }

    List<String> listedAtFirst() {
        if (fate == Fate.REPEATED) {
            return List.of(url(), url());
        }
        return fate == Fate.LISTED_TWICE || fate == Fate.LISTED_BESIDE_ITS_REDIRECT || fate == Fate.OUTLIVED_BY_ITS_TWIN
                ? List.of(url(), twinUrl())
                : List.of(url());
    }

    boolean owns(String address) {
        return listedAtFirst().contains(address) || (fate.truth == Truth.MOVED && address.equals(newUrl()));
    }

    /** Where a reader that follows permanent redirects to the same feed ends up. */
    String followed(String address, int day) {
        Fate now = fateOn(day);
        return !address.equals(url())
                ? address
                : now == Fate.REDIRECTS ? newUrl() : now == Fate.LISTED_BESIDE_ITS_REDIRECT ? twinUrl() : address;
    }

    Truth truth(int day) {
        return fateOn(day).truth;
    }

    boolean works(int day) {
        return truth(day) == Truth.ALIVE || truth(day) == Truth.MOVED;
    }

    private Fate fateOn(int day) {
        return day < from || day >= until ? Fate.PLAIN : fate;
    }

    Response answer(HopRequest call, int day) {
        Fate now = fateOn(day);
        int week = day / 7;
        String url = call.address().withoutLogin();
        return switch (now) {
            case NO_SUCH_HOST, LAPSED_AND_RENEWED -> Response.fault(Failure.Fault.NO_SUCH_HOST);
            case OVER_ITS_BANDWIDTH -> Response.status(509);
            case EMPTIED_BUCKET -> Response.status(403);
            case UNPAID -> Response.status(402);
            case ETERNAL_MAINTENANCE -> Response.of(503, "", "Retry-After", "600");
            case NOW_A_LOGIN -> Response.of(200, Bodies.page("<form><input type=password></form>"));
            case FAILS_IN_EVERY_WAY ->
                List.of(
                                Response.status(502),
                                Response.status(403),
                                Response.status(404),
                                Response.fault(Failure.Fault.TLS),
                                Response.fault(Failure.Fault.REFUSED))
                        .get((day / 5 + number) % 5);
            case REFUSED -> Response.fault(Failure.Fault.REFUSED);
            case SILENT -> Response.fault(Failure.Fault.TIMEOUT);
            case BROKEN_TLS -> Response.fault(Failure.Fault.TLS);
            case SUSPENDED -> Response.of(200, Bodies.page("<h1>Account suspended</h1>"));
            // Now and then the wall itself is down.
            case BEHIND_AN_UNKNOWN_WALL ->
                week % 6 == 5 ? Response.status(502) : Response.of(200, Bodies.page("<p>Ei käytettävissä.</p>"));
            case HANGS_UP_ON_US -> Response.fault(Failure.Fault.BROKEN);
            case PARKED -> Response.of(200, Bodies.page("<h1>This domain is for sale</h1>"));
            default ->
                url.equals(url())
                        ? atItsAddress(now, call, week)
                        : owns(url) && (url.equals(twinUrl()) || now.truth == Truth.MOVED)
                                ? own(week, "")
                                : elsewhere(call.address().target(), now, week);
        };
    }

    private Response atItsAddress(Fate now, HopRequest call, int week) {
        Response feed = own(week, "");
        return switch (now) {
            case SLOW -> feed.taking(Duration.ofSeconds(12));
            case HATES_OUR_AGENT -> call.headers().containsKey("User-Agent") ? feed : Response.status(404);
            case WANTS_A_COOKIE ->
                call.headers().containsKey("Cookie") ? feed : Response.of(503, "", "Set-Cookie", "seen=1");
            case BEHIND_A_LOGIN -> Response.redirect(302, "/door?next=" + folder + "feed/");
            case UNDER_AN_ERROR_STATUS -> Response.of(404, feed.reply().body().text());
            case REDIRECTS_TO_COMMENTS -> Response.redirect(301, "/comments/feed/");
            case REDIRECTS_TO_A_SHOP -> Response.redirect(301, "https://" + SimulatedWeb.SHOP + "/feed/" + number);
            case ANNOUNCES_AN_OLD_COPY -> own(week, announcement("https://" + host + ABANDONED_COPY));
            case LISTED_BESIDE_ITS_REDIRECT -> Response.redirect(301, twinUrl());
            case REINSTALLED -> rss("My First Blog", "", 0, List.of("hello"));
            case EMPTIED -> rss(title(), "", week, List.of());
            case BRIDGE_ERROR ->
                rss(title(), "<item><title>Bridge returned error 404! (" + week + ")</title></item>", week, List.of());
            case NOT_FOUND, MISSING_FOR_A_WHILE, DECLARES, CHANGES_ITS_ENGINE -> Response.status(404);
            case GONE, OUTLIVED_BY_ITS_TWIN -> Response.status(410);
            case BROKEN -> Response.status(500);
            case REDIRECTS -> Response.redirect(301, newUrl());
            case ANNOUNCES -> own(week, announcement(newUrl()));
            default -> feed;
        };
    }

    /** Every near miss carries the publication's own title. The home page declares the site's feed, unless that has moved. */
    private Response elsewhere(String target, Fate now, int week) {
        return switch (target.replaceFirst("\\?next=.*", "")) {
            case "/" ->
                Response.of(
                        200,
                        Bodies.page(Stream.of(
                                        "/comments/feed/",
                                        now.truth == Truth.MOVED && folder.equals("/") ? "/none" : "/feed/",
                                        now == Fate.DECLARES ? newUrl() : "/none")
                                .map(feed -> "<link rel=alternate type=application/rss+xml href='" + feed + "'>")
                                .collect(Collectors.joining())));
            case "/door" -> Response.of(200, Bodies.page("<p>Who are you?</p>"));
            case "/comments/feed/" -> rss(title(), "", week, List.of("comment"));
            case "/feed/" -> rss(title(), "", week, List.of("post", "recipe", "photo"));
            case "/rss.xml" -> rss(title(), "<language>de</language>", week, List.of("beitrag"));
            case ABANDONED_COPY -> rss(title(), "", -300, List.of("post"));
            default -> Response.status(404);
        };
    }

    private Response own(int week, String extra) {
        return rss(title(), extra + "<language>en</language>", week, List.of("post"));
    }

    /** One entry of each kind for each of ten weeks. */
    Response rss(String title, String extra, int week, List<String> kinds) {
        String items = IntStream.range(0, 10)
                .boxed()
                .flatMap(back -> kinds.stream()
                        .map(kind -> "<item><guid>%s-%d-%d</guid><pubDate>%s</pubDate></item>"
                                .formatted(
                                        kind,
                                        number,
                                        week - back,
                                        Facts.NOW.plus(Duration.ofDays(7L * (week - back) - 8)))))
                .collect(Collectors.joining());
        return Response.of(
                200,
                "<rss version='2.0' xmlns:itunes='http://www.itunes.com/dtds/podcast-1.0.dtd'><channel><title>%s</title>%s%s</channel></rss>"
                        .formatted(title, extra, items));
    }

    private static String announcement(String url) {
        return "<itunes:new-feed-url>" + url + "</itunes:new-feed-url>";
    }
}
