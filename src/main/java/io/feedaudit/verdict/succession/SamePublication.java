package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Titles;
import java.util.Locale;
import java.util.regex.Pattern;

/** What two feeds show of being the same publication. */
public final class SamePublication {
    private static final Pattern COMMENTS_TITLE =
            Pattern.compile("(?iu)^(comments (for|on)|kommentare (für|zu)|commentaires (pour|sur)|comentarios (para|en)"
                    + "|commenti (per|a)|comentários (para|sobre)|reacties (voor|op)|комментарии)(?!\\p{L})"
                    + "|comments feed$|[-–|:»] comments$|的评论$|へのコメント$|댓글$");

    private SamePublication() {}

    static boolean isComments(Address address, String title) {
        return FeedScope.isComments(address) || COMMENTS_TITLE.matcher(title).find();
    }

    static boolean samePodcast(Feed known, Feed other) {
        String guid = known.metadata().podcastGuid();
        return !guid.isEmpty() && guid.equalsIgnoreCase(other.metadata().podcastGuid());
    }

    /** A single entry proves nothing: a site's feed has one from each of its topics. */
    static boolean hasMostEntriesOf(Feed known, Feed other) {
        int shared = other.ids().overlapWith(known.ids()).shared();
        return shared >= 2 && shared * 2 > known.ids().size();
    }

    /** Whether many other entries stand between the known ones. New ones would stand before them. */
    static boolean dilutes(Feed known, Feed other) {
        EntryIds.Overlap overlap = other.ids().overlapWith(known.ids());
        return overlap.between() >= 2 && overlap.between() * 2 > overlap.shared();
    }

    /** One format may carry more entries than its twin, but has none in between. */
    public static boolean haveSameEntries(Feed one, Feed other) {
        int fewer = Math.min(one.ids().size(), other.ids().size());
        EntryIds.Overlap overlap = one.ids().overlapWith(other.ids());
        return fewer > 0
                && overlap.shared() >= fewer
                && overlap.between() == 0
                && other.ids().overlapWith(one.ids()).between() == 0;
    }

    static boolean sharesContent(Feed known, Feed other) {
        return samePodcast(known, other) || known.ids().overlaps(other.ids());
    }

    /** No entry is left, and either no word of the title, or neither the title nor the site link. */
    public static boolean isTakenOver(Feed known, Feed today) {
        if (known.title().equals(today.title())
                || sharesContent(known, today)
                || Titles.same(known.title(), today.title())) {
            return false;
        }
        return !site(known.siteLink()).equals(site(today.siteLink())) || hasNoWordLeft(known, today);
    }

    public static boolean hasNoWordLeft(Feed known, Feed today) {
        return !known.title().isEmpty() && !Titles.shareAWord(known.title(), today.title());
    }

    private static String site(String link) {
        return Spellings.bare(link.toLowerCase(Locale.ROOT));
    }
}
