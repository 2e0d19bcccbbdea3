package io.feedaudit.demo;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the demo's sites answer, last week and today. */
public final class Sites {
    /** {@code headers} holds whole lines. Status 0 never answers. */
    record Served(int status, String headers, String body) {}

    static final Served NOT_FOUND = new Served(404, "", "Not found");
    static final String CLOSED_HOST = "homelab.example";

    private final Instant now;
    private final Map<String, Served> today = new HashMap<>();
    private final Map<String, Served> lastWeek = new HashMap<>();
    private final StringBuilder list = new StringBuilder();
    private final List<String> known = new ArrayList<>();

    public Sites(Instant now) {
        this.now = now;
        list.append("    <outline text=\"Tech\">\n");
        addWorking();
        addMoved();
        list.append("    </outline>\n    <outline text=\"Life\">\n");
        addDead();
        addDoubtful();
        list.append("    </outline>\n");
    }

    public String opml() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n  <head><title>Demo</title></head>\n  <body>\n"
                + list + "  </body>\n</opml>\n";
    }

    /** The addresses that were subscribed last week already. */
    public List<String> known() {
        return known;
    }

    boolean hasHost(String host) {
        return today.keySet().stream().anyMatch(place -> place.startsWith(host + "/"));
    }

    Served at(String place, boolean earlier) {
        return earlier && lastWeek.containsKey(place) ? lastWeek.get(place) : today.getOrDefault(place, NOT_FOUND);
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

    private void addKnown(String title, String place, Served before, Served after) {
        add(title, place, after);
        lastWeek.put(place, before);
        known.add("http://" + place);
    }

    private void add(String title, String place, Served served) {
        subscribe(title, "http://" + place);
        today.put(place, served);
    }

    private void subscribe(String title, String url) {
        list.append("      <outline type=\"rss\" text=\"" + title + "\" xmlUrl=\"" + url + "\"/>\n");
    }

    private Served feed(String title, int daysOld, String extra) {
        String name = title.toLowerCase(Locale.ROOT).replace(' ', '-');
        StringBuilder items = new StringBuilder();
        for (int number = 3; number > 0; number--) {
            String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                    now.minus(Duration.ofDays(daysOld + 7L * (3 - number))).atOffset(ZoneOffset.UTC));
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
