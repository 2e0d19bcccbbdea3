package io.feedaudit.demo;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the demo's sites answer, today and before. */
public final class Sites {
    /** {@code headers} holds whole lines. Status 0 never answers. */
    record Served(int status, String headers, String body) {}

    /** The days of the demo's runs. The earlier ones give today's a past. */
    public enum Day {
        LONG_AGO(400),
        LAST_WEEK(7),
        TODAY(0);

        private final int daysAgo;

        Day(int daysAgo) {
            this.daysAgo = daysAgo;
        }

        public Duration offset() {
            return Duration.ofDays(-daysAgo);
        }
    }

    static final Served NOT_FOUND = new Served(404, "", "Not found");
    static final String CLOSED_HOST = "homelab.example";

    private static final int POSTS = 20;

    private final Instant now;
    private final Map<String, Served> today = new HashMap<>();
    private final Map<Day, Map<String, Served>> earlier =
            Map.of(Day.LONG_AGO, new LinkedHashMap<>(), Day.LAST_WEEK, new LinkedHashMap<>());
    private final StringBuilder list = new StringBuilder();

    public Sites(Instant now) {
        this.now = now;
        list.append("    <outline text=\"Tech\">\n");
        addWorking();
        addMoved();
        list.append("    </outline>\n    <outline text=\"Life\">\n");
        addDead();
        addDoubtful();
        addQuietlyDead();
        list.append("    </outline>\n");
    }

    public String opml() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n  <head><title>Demo</title></head>\n  <body>\n"
                + list + "  </body>\n</opml>\n";
    }

    /** The addresses that were subscribed on an earlier day. */
    public List<String> listedOn(Day day) {
        return pagesOn(day).keySet().stream().map(place -> "http://" + place).toList();
    }

    boolean hasHost(String host) {
        return today.keySet().stream().anyMatch(place -> place.startsWith(host + "/"));
    }

    Served at(String place, Day day) {
        return pagesOn(day).getOrDefault(place, today.getOrDefault(place, NOT_FOUND));
    }

    private Map<String, Served> pagesOn(Day day) {
        return earlier.getOrDefault(day, Map.of());
    }

    private void addWorking() {
        addKnown(
                "Compiler Notes",
                "compilers.example/feed",
                feed("Compiler Notes", 9, ""),
                feed("Compiler Notes", 1, ""));
        addKnown("Kernel Diary", "kernel.example/feed", page("Maintenance", ""), feed("Kernel Diary", 3, ""));
        addKnown("Tiny Robots", "tinyrobots.example/feed", feed("Tiny Robots", 20, ""), feed("Casino Bonus", 0, ""));
        add("Compiler Notes (Atom)", "www.compilers.example/feed", feed("Compiler Notes", 1, ""));
        add("Flash Weekly", "flash.example/feed", feed("Flash Weekly", 1400, ""));
        add(
                "Coming Soon",
                "soon.example/feed",
                new Served(200, "", "<rss version=\"2.0\"><channel><title>Coming Soon</title></channel></rss>"));
        add("Bits and Bytes", "bits.example/feed", feed("Bits and Bytes", 2, "<category>bits & bytes</category>"));
        add("Mirror News", "mirror.example/feed", redirect(302, "http://mirror.example/eu/feed"));
        today.put("mirror.example/eu/feed", feed("Mirror News", 1, ""));
    }

    private void addMoved() {
        addKnown(
                "Query Plans",
                "queries.example/rss",
                feed("Query Plans", 8, ""),
                redirect(301, "http://plans.example/feed"));
        add("Rust Notes", "notes.example/tag/rust/feed", redirect(301, "/feed"));
        today.put("notes.example/feed", feed("Notes on Everything", 1, ""));
        add("Pixel Diary", "pixels.example/rss.xml", NOT_FOUND);
        today.put(
                "pixels.example/",
                page("Sprites", "<link rel=\"alternate\" type=\"application/rss+xml\" href=\"/atom.xml\">"));
        today.put("pixels.example/atom.xml", feed("Sprites and Shaders", 6, ""));
        today.put("plans.example/feed", feed("Query Plans", 2, ""));
        add(
                "The Build Show",
                "buildshow.example/rss",
                feed("The Build Show", 40, "<itunes:new-feed-url>http://pods.example/build</itunes:new-feed-url>"));
        today.put("pods.example/build", feed("The Build Show", 4, ""));
        addKnown("Static Thoughts", "static.example/feed/", feed("Static Thoughts", 12, ""), NOT_FOUND);
        today.put(
                "static.example/",
                page("Static Thoughts", "<link rel=\"alternate\" type=\"application/rss+xml\" href=\"/index.xml\">"));
        today.put("static.example/index.xml", feed("Static Thoughts", 5, ""));
    }

    private void addDead() {
        addKnown("Daily Photo", "photo.example/feed", feed("Daily Photo", 30, ""), new Served(410, "", ""));
        add("Old Recipes", "recipes.example/feed", NOT_FOUND);
        subscribe("Travel Log", "http://travel.example/feed");
        add("Home Lab", CLOSED_HOST + "/feed", NOT_FOUND);
        add(
                "Garden Days",
                "garden.example/feed",
                page("garden.example is for sale", "<h1>This domain is for sale</h1>"));
    }

    private void addDoubtful() {
        addKnown("Slow Cooking", "slow.example/feed", feed("Slow Cooking", 10, ""), new Served(0, "", ""));
        addKnown("City Cycling", "cycling.example/feed", page("Maintenance", ""), new Served(500, "", ""));
        subscribe("Bird Count", "https://birds.example/feed");
        today.put("birds.example/", NOT_FOUND);
        add("Book Club", "books.example/feed", page("Back soon", "<p>We are redecorating.</p>"));
        add("Round Trips", "round.example/feed", redirect(302, "/feed"));
        add("Members Only", "members.example/feed", new Served(403, "", ""));
        add("Busy Forum", "forum.example/feed", new Served(429, "Retry-After: 3600\r\n", ""));
        add("Quiet Corner", "quiet.example/feed", feed("Quiet Corner", 1, ""));
        today.put("quiet.example/robots.txt", new Served(200, "", "User-agent: *\nDisallow: /\n"));
        subscribe("Weather Watch", "htp://weather.example/feed");
    }

    private void addQuietlyDead() {
        add("Film Archive", "films.example/feed", new Served(403, "", "<Error><Code>AccessDenied</Code></Error>"));
        pagesOn(Day.LONG_AGO).put("films.example/feed", feed("Film Archive", 402, ""));
        add("Tide Tables", "tides.example/feed", feed("Tide Tables", 0, ""));
        pagesOn(Day.LONG_AGO).put("tides.example/feed", feed("Tide Tables", 400, ""));
        add(
                "Craft Letters",
                "craft.example/feed",
                new Served(
                        200,
                        "",
                        "<rss version=\"2.0\"><channel><title>Craft Letters</title><item><title>This feed has moved</title></item></channel></rss>"));
        add("Night Walks", "relay.example/walks", feed("Night Walks", 900, ""));
        today.put(
                "night-walks.example/",
                page("Night Walks", "<link rel=\"alternate\" type=\"application/rss+xml\" href=\"/index.xml\">"));
        today.put("night-walks.example/index.xml", feed("Night Walks", 3, "", 40));
        // Dropped last week, and so no longer in the list.
        pagesOn(Day.LAST_WEEK).put("bread.example/feed", NOT_FOUND);
        today.put("bread.example/feed", feed("Bread Notes", 2, ""));
    }

    private void addKnown(String title, String place, Served before, Served after) {
        add(title, place, after);
        pagesOn(Day.LAST_WEEK).put(place, before);
    }

    private void add(String title, String place, Served served) {
        subscribe(title, "http://" + place);
        today.put(place, served);
    }

    private void subscribe(String title, String url) {
        list.append("      <outline type=\"rss\" text=\"" + title + "\" xmlUrl=\"" + url + "\"/>\n");
    }

    private Served feed(String title, int daysOld, String extra) {
        return feed(title, daysOld, extra, POSTS);
    }

    private Served feed(String title, int daysOld, String extra, int newest) {
        String name = title.toLowerCase(Locale.ROOT).replace(' ', '-');
        StringBuilder items = new StringBuilder();
        for (int number = newest; number > newest - POSTS; number--) {
            // Uneven gaps, so that the picture of its posts has a shape.
            long age = daysOld + (newest - number) * (newest - number + 6L);
            String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                    now.minus(Duration.ofDays(age)).atOffset(ZoneOffset.UTC));
            items.append("\n<item><title>" + title + ", part " + number + "</title><guid>urn:demo:post:" + name + ":"
                    + number + "</guid><pubDate>" + date + "</pubDate></item>");
        }
        return new Served(
                200,
                "",
                "<?xml version=\"1.0\"?>\n<rss version=\"2.0\" xmlns:itunes=\"http://www.itunes.com/dtds/podcast-1.0.dtd\">\n<channel><title>"
                        + title + "</title><link>http://" + name + ".example/</link>" + extra
                        + items + "\n</channel></rss>\n");
    }

    private static Served page(String title, String markup) {
        return new Served(200, "", "<!DOCTYPE html><html><title>" + title + "</title>" + markup + "</html>");
    }

    private static Served redirect(int status, String location) {
        return new Served(status, "Location: " + location + "\r\n", "");
    }
}
