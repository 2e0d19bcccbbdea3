package io.feedaudit.content;

import io.feedaudit.evidence.EntryIds;
import io.feedaudit.text.Markup;
import java.util.Arrays;

/** Hashes a feed's first entries. Histories hold the results, so nothing here may change how a value is hashed. */
final class EntryHashes {
    /** Unrelated feeds share ids such as "1" or "post-7". */
    private static final int SHORTEST_DISTINCT_ID = 16;

    /** In letters; they also share titles such as "Hello world" or "Happy New Year". An ideograph counts twice. */
    private static final int SHORTEST_DISTINCT_TITLE = 16;

    private static final int FIRST_IDEOGRAPH = 0x2E80;

    private final long[] ids = new long[EntryIds.MOST];
    private final int[] aliases = new int[EntryIds.MOST * 2];
    private int count;

    void add(FeedBuilder.RawEntry entry) {
        String name = entry.id().isEmpty() ? entry.link() : entry.id();
        if (count == ids.length || (name.isEmpty() && entry.title().isEmpty())) {
            return;
        }
        ids[count] = EntryIds.hash(
                name.length() >= SHORTEST_DISTINCT_ID
                        ? name.substring(name.indexOf("://") + 1)
                        : name + "\n" + entry.title() + "\n" + (name.isEmpty() ? entry.published() : ""));
        aliases[count * 2] = ofLink(entry.link());
        aliases[count * 2 + 1] = ofTitle(entry.title());
        count++;
    }

    /** Fit to be summed over a feed's entries. One with neither a title nor an id, as in a microblog, is known by its text. */
    static long ofIdAndTitle(FeedBuilder.RawEntry entry) {
        String name = entry.id().isEmpty() ? entry.link() : entry.id();
        String words = entry.title().isEmpty() && entry.id().isEmpty() ? entry.text() : entry.title();
        // FNV's last step is nearly linear, so unmixed sums of like entries would collide.
        long hash = EntryIds.hash(name + "\n" + words);
        return (hash ^ (hash >>> 32)) * (hash | 1);
    }

    /** A link or title that several entries have, such as the home page, tells none of them apart. */
    EntryIds toIds() {
        int[] distinct = Arrays.copyOf(aliases, count * 2);
        for (int one = 0; one < distinct.length; one++) {
            for (int other = one + 2; other < distinct.length; other += 2) {
                if (aliases[one] == aliases[other]) {
                    distinct[one] = 0;
                    distinct[other] = 0;
                }
            }
        }
        return new EntryIds(Arrays.copyOf(ids, count), distinct);
    }

    /** Whatever the scheme, www or a trailing slash say. */
    private static int ofLink(String link) {
        int scheme = link.indexOf("://");
        int from = scheme + (link.startsWith("www.", scheme + 3) ? 7 : 3);
        int to = link.length() - (link.endsWith("/") ? 1 : 0);
        return scheme < 0 || from >= to ? 0 : link.substring(from, to).hashCode();
    }

    /** Whatever case, spacing and punctuation say. */
    private static int ofTitle(String written) {
        int hash = 0;
        int weight = 0;
        for (char c : Markup.unescape(written).toCharArray()) {
            if (Character.isLetterOrDigit(c)) {
                hash = (hash ^ Character.toLowerCase(c)) * 0x01000193;
                weight += c >= FIRST_IDEOGRAPH ? 2 : 1;
            }
        }
        return weight < SHORTEST_DISTINCT_TITLE ? 0 : hash;
    }
}
