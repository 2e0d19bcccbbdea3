package io.feedaudit.lists.entry;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Edit;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One mention of a feed in a list, and how its format changes or removes it.
 *
 * @param readdress the edits that give it another address; none if the format cannot hold one
 * @param removal takes out its line, row, section or element, which other entries may share
 * @param removalAlone takes it out where one that shares the line stays
 * @param context what its position adds to it. An entry means the same wherever it has this context.
 */
public record ListEntry(
        Subscription subscription,
        int line,
        Function<String, List<Edit>> readdress,
        List<Edit> removal,
        List<Edit> removalAlone,
        String context) {
    /** The page of a YouTube channel, with its id. */
    public static final Pattern CHANNEL =
            Pattern.compile("https?://(?:www\\.|m\\.)?youtube\\.com/channel/(UC[\\w-]{22})/?");

    private static final String CHANNEL_FEED = "https://www.youtube.com/feeds/videos.xml?channel_id=";

    public ListEntry(Subscription subscription, int line, Function<String, List<Edit>> readdress, List<Edit> removal) {
        this(subscription, line, readdress, removal, removal, "");
    }

    public ListEntry within(String other) {
        return new ListEntry(subscription, line, readdress, removal, removalAlone, other);
    }

    /** As much as most formats tell of a feed. All but the address may be empty. */
    public static Subscription feed(String url, String title, String folder, String site) {
        return new Subscription(
                url, title, folder.isEmpty() ? List.of() : List.of(folder), site, false, ReaderSettings.NONE);
    }

    /** For an address that is written with no escapes. */
    public static Function<String, List<Edit>> verbatim(int start, int end) {
        return url -> List.of(new Edit(start, end, url));
    }

    /** For a list that gives channels, whose feeds have one address for good. */
    public static ListEntry ofChannel(String id, String title, String page, int line, List<Edit> removal) {
        return new ListEntry(feed(CHANNEL_FEED + id, title, "", page), line, url -> List.of(), removal);
    }

    /** Where its removal begins and ends; null if it cannot be removed. */
    public @Nullable Edit span() {
        return removal.isEmpty()
                ? null
                : Edit.remove(
                        removal.get(0).start(), removal.get(removal.size() - 1).end());
    }
}
