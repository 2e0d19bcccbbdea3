package io.feedaudit.verdict;

import io.feedaudit.evidence.Feed;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether two feeds are the same publication. */
final class Identity {
    /** Templates' titles, which unrelated feeds share. */
    private static final Set<String> NO_NAME = Set.of(
            "",
            "rss",
            "rssfeed",
            "atom",
            "atomfeed",
            "feed",
            "blog",
            "myblog",
            "home",
            "news",
            "posts",
            "untitled",
            "notitle",
            "latestposts",
            "recentposts",
            "hexo",
            "mynewhugosite",
            "yourawesometitle");

    private static final Pattern COMMENTS_TITLE =
            Pattern.compile("(?iu)^(comments (for|on)|kommentare (für|zu)|commentaires (pour|sur)|comentarios (para|en)"
                    + "|commenti (per|a)|comentários (para|sobre)|reacties (voor|op)|комментарии)(?!\\p{L})"
                    + "|comments feed$|的评论$|へのコメント$|댓글$");
    private static final Pattern COMMENTS_ADDRESS = Pattern.compile("(?i)[/=_.-]comments([/._&?-]|$)");

    private Identity() {}

    /** Case, spacing and punctuation aside. */
    static boolean sameTitle(String one, String other) {
        String letters = letters(one);
        return !NO_NAME.contains(letters) && letters.equals(letters(other));
    }

    /** Another title, another site link and no entry in common. */
    static boolean isStranger(Feed known, Feed today) {
        return !known.title().equals(today.title())
                && !known.ids().overlaps(today.ids())
                && !letters(known.title()).equals(letters(today.title()))
                && !site(known.siteLink()).equals(site(today.siteLink()));
    }

    static boolean isComments(String url, String title) {
        return COMMENTS_ADDRESS.matcher(url).find()
                || COMMENTS_TITLE.matcher(title).find();
    }

    private static String letters(String title) {
        StringBuilder letters = new StringBuilder();
        Normalizer.normalize(title, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(code -> Character.isLetterOrDigit(code) || isPartOfAWord(Character.getType(code)))
                .forEach(letters::appendCodePoint);
        return letters.toString();
    }

    private static boolean isPartOfAWord(int type) {
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.OTHER_SYMBOL;
    }

    private static String site(String link) {
        return link.toLowerCase(Locale.ROOT)
                .replaceFirst("^https?://(www\\.)?", "")
                .replaceFirst("/$", "");
    }
}
