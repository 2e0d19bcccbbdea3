package io.feedaudit.content;

import io.feedaudit.evidence.Page;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Tells dead sites, bot challenges and walls from other pages, by their shape and the table in {@code markers.tsv}. */
final class PageMarkers {
    /** Such pages say little. A longer one may be an article that only mentions the words. */
    private static final int SHORT_PAGE = 2500;

    private static final int SHORT_NOTICE = 600;
    private static final int SHORT_HEADING = 80;
    private static final int SHORT_LOGIN = 1500;
    private static final int SHORT_CAPTCHA = 600;
    private static final int SHORT_WAIT = 300;

    private static final String CAPTCHA =
            ".g-recaptcha, .h-captcha, .cf-turnstile, [src*=captcha], input[name*=captcha], form[action*=captcha]";

    /** Where a hoster advertises on its customers' pages. */
    private static final String MARGINS =
            "a[href], nav, aside, footer, small, [role=contentinfo], body [id*=footer], body [class*=footer]";

    /** What a single-page app, or a page that leads elsewhere, has in place of text. */
    private static final String OWN_CONTENT = "#root, #app, #__next, #__nuxt, #___gatsby, app-root, [ng-app], frame,"
            + " link[rel=manifest], meta[http-equiv=refresh], script[type=module],"
            + " script[src~=(?i)\\b(main|app|bundle|index|chunk|runtime)\\b[^/]{0,40}\\.js]";

    private static final Pattern WAITING = Tables.pattern("^$|javascript|please wait|one moment|^loading|^redirecting");
    private static final Pattern LOGIN_TITLE =
            Tables.pattern("log[ -]?[io]n|sign[ -]?(in|on)|anmeld|connexion|iniciar sesi|вход|登录|登入|ログイン|로그인");

    /** Cloudflare adds this to any page, also to an error page. */
    private static final Pattern PASSIVE_SCRIPT =
            Pattern.compile("/cdn-cgi/challenge-platform/(h/\\w/)?scripts/(jsd/|invisible\\.js)");

    private static final Pattern BETWEEN_PARTS = Pattern.compile(" [-|–—»·:]+ |: ");

    private static final List<Marker> TABLE =
            Tables.rows("markers.tsv").stream().map(Marker::of).toList();

    private enum Place {
        TITLE,
        TEXT,
        NOTICE,
        HEADING,
        MARKUP,
        SCRIPT
    }

    private record Marker(Page.Kind kind, Place place, Pattern pattern) {
        static Marker of(List<String> cells) {
            Place place = Place.valueOf(cells.get(1).toUpperCase(Locale.ROOT));
            return new Marker(
                    Page.Kind.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                    place,
                    Tables.pattern(
                            place == Place.HEADING ? "(?m)^(?:" + cells.get(3) + ")[\\p{P} ]*+$" : cells.get(3)));
        }

        /** What keeps a feed may stand anywhere on the page. */
        boolean heedsMargins() {
            return kind == Page.Kind.CHALLENGE || kind == Page.Kind.WALL;
        }
    }

    private PageMarkers() {}

    /** {@code text} is the page's. A page that links a feed or holds articles is the site's own, unless it is a wall or its title says that it is none. */
    static Page.Kind kindOf(Document page, String title, String text, boolean linksAFeed) {
        page.select("script").stream()
                .filter(script -> PASSIVE_SCRIPT
                        .matcher(script.attr("src") + script.data())
                        .find())
                .forEach(Element::remove);
        int articles = page.select("article").size();
        Page.Kind marked = linksAFeed || articles > 1 ? byTitleAlone(title) : marked(page, title, text);
        if (articles == 0 && (marked == Page.Kind.CHALLENGE || marked == Page.Kind.PARKED)) {
            return marked;
        }
        if (articles <= 1 && isWall(page, title, text)) {
            return Page.Kind.WALL;
        }
        // Many a template puts "Not found" into an article, but a post may also quote a challenge.
        return articles == 0 || marked == Page.Kind.DEAD || marked == Page.Kind.ORDINARY ? marked : Page.Kind.DOUBTFUL;
    }

    private static Page.Kind byTitleAlone(String title) {
        return TABLE.stream()
                        .filter(marker -> marker.kind() == Page.Kind.DEAD && marker.place() == Place.TITLE)
                        .anyMatch(marker -> marker.pattern().matcher(title).find())
                ? Page.Kind.DEAD
                : Page.Kind.ORDINARY;
    }

    private static Page.Kind marked(Document page, String title, String text) {
        boolean brief = text.length() <= SHORT_PAGE;
        boolean onlyScripts = brief && isOnlyScripts(page);
        Map<Place, String> whole = brief ? places(page, title, onlyScripts) : Map.of(Place.TITLE, title);
        Document middle = brief ? withoutMargins(page, title) : page;
        Map<Place, String> inner = middle.equals(page) ? whole : places(middle, title, onlyScripts);
        for (Marker marker : TABLE) {
            String searched = (marker.heedsMargins() ? whole : inner).get(marker.place());
            if (searched != null && marker.pattern().matcher(searched).find()) {
                return marker.kind();
            }
        }
        // Whoever the vendor is: a site's own page would have a title.
        return onlyScripts && title.isEmpty() ? Page.Kind.CHALLENGE : Page.Kind.ORDINARY;
    }

    /** Of a page with little text. */
    private static Map<Place, String> places(Document page, String title, boolean onlyScripts) {
        String text = page.body().text();
        page.outputSettings().prettyPrint(false);
        String markup = page.location() + " " + page.outerHtml();
        Element first = page.selectFirst("h1, h2, h3");
        String headings =
                String.join("\n", title, first == null ? "" : first.text(), text.length() <= SHORT_HEADING ? text : "");
        return Map.of(
                Place.TITLE,
                title,
                Place.TEXT,
                title + ". " + text,
                Place.NOTICE,
                text.length() <= SHORT_NOTICE ? text : "",
                Place.HEADING,
                BETWEEN_PARTS.matcher(headings).replaceAll("\n"),
                Place.MARKUP,
                markup,
                Place.SCRIPT,
                onlyScripts ? markup : "");
    }

    private static boolean isOnlyScripts(Document page) {
        if (page.selectFirst("script") == null || page.selectFirst(OWN_CONTENT) != null) {
            return false;
        }
        String shown = without("noscript", page).body().text();
        return shown.length() <= SHORT_WAIT && WAITING.matcher(shown).find();
    }

    /** Where they are all that it says, or all but the domain's name, they are no margins. */
    private static Document withoutMargins(Document page, String title) {
        Document middle = without(MARGINS, page);
        return (title + " " + middle.body().text()).matches("(?:\\s*+[\\w-]++(?:\\.[\\w-]++)++){0,3}\\s*")
                ? page
                : middle;
    }

    private static Document without(String query, Document page) {
        if (page.selectFirst(query) == null) {
            return page;
        }
        Document rest = page.clone();
        rest.select(query).remove();
        return rest;
    }

    /** A page that offers little but a password form or a captcha. Many an ordinary page has one at its side. */
    private static boolean isWall(Document page, String title, String text) {
        boolean asksForPassword = page.selectFirst("input[type=password]") != null;
        return (asksForPassword
                        && (text.length() <= SHORT_LOGIN
                                || LOGIN_TITLE.matcher(title).find()))
                || (text.length() <= SHORT_CAPTCHA && page.selectFirst(CAPTCHA) != null);
    }
}
