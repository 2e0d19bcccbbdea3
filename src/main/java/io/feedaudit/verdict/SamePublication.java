package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.Feed;
import java.util.Locale;
import java.util.regex.Pattern;

/** What two feeds show of being the same publication. */
final class SamePublication {
    private static final Pattern COMMENTS_TITLE =
            Pattern.compile("(?iu)^(comments (for|on)|kommentare (für|zu)|commentaires (pour|sur)|comentarios (para|en)"
                    + "|commenti (per|a)|comentários (para|sobre)|reacties (voor|op)|комментарии)(?!\\p{L})"
                    + "|comments feed$|[-–|:»] comments$|的评论$|へのコメント$|댓글$");

    private SamePublication() {}

    static boolean isComments(Address address, String title) {
        return FeedScope.isComments(address) || COMMENTS_TITLE.matcher(title).find();
    }

    static boolean samePodcast(Feed known, Feed other) {
        String guid = known.imprint().podcastGuid();
        return !guid.isEmpty() && guid.equalsIgnoreCase(other.imprint().podcastGuid());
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

    static boolean sharesContent(Feed known, Feed other) {
        return samePodcast(known, other) || known.ids().overlaps(other.ids());
    }

    /** No entry is left, and either no word of the title, or neither the title nor the site link. */
    static boolean isTakenOver(Feed known, Feed today) {
        if (known.title().equals(today.title())
                || sharesContent(known, today)
                || Titles.same(known.title(), today.title())) {
            return false;
        }
        return !site(known.siteLink()).equals(site(today.siteLink())) || hasNoWordLeft(known, today);
    }

    static boolean hasNoWordLeft(Feed known, Feed today) {
        return !known.title().isEmpty() && !Titles.shareAWord(known.title(), today.title());
    }

    private static String site(String link) {
        return link.toLowerCase(Locale.ROOT)
                .replaceFirst("^https?://(www\\.)?", "")
                .replaceFirst("/$", "");
    }
}
