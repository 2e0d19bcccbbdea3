package io.feedaudit.content;

import io.feedaudit.evidence.Page;
import io.feedaudit.text.Plain;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells parking pages and bot challenges from other pages, by the table in {@code markers.tsv}. */
final class PageMarkers {
    /** Such pages say little. A longer one may be an article that only mentions the words. */
    private static final int SHORT_PAGE = 2500;

    private static final int SEARCHED_MARKUP = 128 * 1024;
    private static final List<Marker> TABLE = load();

    private enum Place {
        TITLE,
        TEXT,
        MARKUP
    }

    private record Marker(Page.Kind kind, Place place, Pattern pattern) {}

    private PageMarkers() {}

    /** {@code publishes}: the page links a feed or holds an article, as no parking page does. */
    static Page.Kind kindOf(String title, String text, String markup, boolean publishes) {
        if (publishes) {
            return Page.Kind.ORDINARY;
        }
        boolean brief = text.length() <= SHORT_PAGE;
        for (Marker marker : TABLE) {
            String searched = switch (marker.place()) {
                case TITLE -> Plain.cut(title, 200);
                case TEXT -> brief ? Plain.cut(title, 200) + ". " + text : "";
                case MARKUP -> brief ? Plain.cut(markup, SEARCHED_MARKUP) : "";
            };
            if (marker.pattern().matcher(searched).find()) {
                return marker.kind();
            }
        }
        return Page.Kind.ORDINARY;
    }

    private static List<Marker> load() {
        return Tables.rows("markers.tsv").stream()
                .map(cells -> new Marker(
                        Page.Kind.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                        Place.valueOf(cells.get(1).toUpperCase(Locale.ROOT)),
                        Tables.pattern(cells.get(2))))
                .toList();
    }
}
