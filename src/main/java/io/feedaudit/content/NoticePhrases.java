package io.feedaudit.content;

import io.feedaudit.evidence.EntryTraits.Notice;
import io.feedaudit.text.Markup;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells an entry that only gives notice from a post, by the table in {@code notices.tsv}. */
final class NoticePhrases {
    /** A longer text is a post, whatever it mentions. */
    private static final int SHORT_TEXT = 400;

    private static final String START = "(?:^[^\\p{L}\\p{N}]*+|[.!:|\\]–—。！】] ?| - )";
    private static final String END = "(?= ?(?:$|[.!,:;(|–—]|- ))";
    private static final Pattern GAP = Pattern.compile("(?:<[^<>]*+>|[\\s\\h])++");

    private static final List<Phrase> TABLE = Tables.rows("notices.tsv").stream()
            .map(cells -> new Phrase(
                    Notice.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                    cells.get(1).equals("title"),
                    Tables.pattern(START + "(?:" + cells.get(2).replace("{end}", END) + ")")))
            .toList();

    private record Phrase(Notice kind, boolean titleOnly, Pattern pattern) {}

    private NoticePhrases() {}

    static Notice in(String title, String html) {
        String heading = shortText(title);
        String text = html.length() < FeedElements.LONGEST_TEXT ? shortText(html) : "";
        return TABLE.stream()
                .filter(phrase -> phrase.pattern().matcher(heading).find()
                        || (!phrase.titleOnly()
                                && phrase.pattern().matcher(text).find()))
                .map(Phrase::kind)
                .findFirst()
                .orElse(Notice.NONE);
    }

    private static String shortText(String html) {
        String text = GAP.matcher(Markup.unescape(html)).replaceAll(" ").strip();
        return text.length() <= SHORT_TEXT ? text : "";
    }
}
