package io.feedaudit.content;

import io.feedaudit.evidence.Page;
import io.feedaudit.text.Plain;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;

/** Tells parking pages, bot challenges and walls from other pages, by their shape and the table in {@code markers.tsv}. */
final class PageMarkers {
    /** Such pages say little. A longer one may be an article that only mentions the words. */
    private static final int SHORT_PAGE = 2500;

    private static final int SHORT_LOGIN = 1500;
    private static final int SHORT_CAPTCHA = 600;
    private static final int SHORT_WAIT = 300;
    private static final int SEARCHED_MARKUP = 128 * 1024;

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

    private static final List<Marker> TABLE = Tables.rows("markers.tsv").stream()
            .map(cells -> new Marker(
                    Page.Kind.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                    Place.valueOf(cells.get(1).toUpperCase(Locale.ROOT)),
                    Tables.pattern(cells.get(2))))
            .toList();

    private enum Place {
        TITLE,
        TEXT,
        MARKUP,
        SCRIPT
    }

    private record Marker(Page.Kind kind, Place place, Pattern pattern) {}

    private PageMarkers() {}

    /** {@code text} is the page's. A page that links a feed or holds an article is no parking page and no challenge. */
    static Page.Kind kindOf(Document page, String text, boolean linksAFeed) {
        Page.Kind marked = linksAFeed || page.selectFirst("article") != null ? Page.Kind.ORDINARY : marked(page, text);
        return marked == Page.Kind.ORDINARY && isWall(page, text) ? Page.Kind.WALL : marked;
    }

    private static Page.Kind marked(Document page, String text) {
        String title = Plain.cut(page.title(), 200);
        boolean brief = text.length() <= SHORT_PAGE;
        boolean onlyScripts = brief && isOnlyScripts(page);
        Document middle = brief ? withoutMargins(page) : page;
        for (Marker marker : TABLE) {
            Document part = marker.kind() == Page.Kind.PARKED ? middle : page;
            String searched = switch (marker.place()) {
                case TITLE -> title;
                case TEXT -> brief ? title + ". " + part.body().text() : "";
                case MARKUP -> brief ? markup(part) : "";
                case SCRIPT -> onlyScripts ? markup(part) : "";
            };
            if (marker.pattern().matcher(searched).find()) {
                return marker.kind();
            }
        }
        // Whoever the vendor is: a site's own page would have a title.
        return onlyScripts && title.isEmpty() ? Page.Kind.CHALLENGE : Page.Kind.ORDINARY;
    }

    private static boolean isOnlyScripts(Document page) {
        if (page.selectFirst("script") == null || page.selectFirst(OWN_CONTENT) != null) {
            return false;
        }
        String shown = without("noscript", page).body().text();
        return shown.length() <= SHORT_WAIT && WAITING.matcher(shown).find();
    }

    /** Where they are all that it says, or all but the domain's name, they are no margins. */
    private static Document withoutMargins(Document page) {
        Document middle = without(MARGINS, page);
        return (page.title() + " " + middle.body().text()).matches("(?:\\s*+[\\w-]++(?:\\.[\\w-]++)++){0,3}\\s*")
                ? page
                : middle;
    }

    private static Document without(String query, Document page) {
        Document rest = page.clone();
        rest.select(query).remove();
        return rest;
    }

    private static String markup(Document page) {
        page.outputSettings().prettyPrint(false);
        return Plain.cut(page.outerHtml(), SEARCHED_MARKUP);
    }

    /** A page that offers little but a password form or a captcha. Many an ordinary page has one at its side. */
    private static boolean isWall(Document page, String text) {
        if (page.select("article").size() > 1) {
            return false;
        }
        boolean asksForPassword = page.selectFirst("input[type=password]") != null;
        return (asksForPassword
                        && (text.length() <= SHORT_LOGIN
                                || LOGIN_TITLE
                                        .matcher(Plain.cut(page.title(), 200))
                                        .find()))
                || (text.length() <= SHORT_CAPTCHA && page.selectFirst(CAPTCHA) != null);
    }
}
