package io.feedaudit.lists.entry;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Edit;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * One mention of a feed in a list, and how its format changes or removes it.
 *
 * @param readdress the edits that give it another address; none if the format cannot hold one
 * @param removal takes out its line, row, section or element, which other entries may share; none if it cannot go
 * @param drop the edits that drop it, given which of the entries that share its removal stay
 * @param context what its position adds to it. An entry means the same wherever it has this context.
 * @param purpose what it does with the feed, such as mailing it to somebody. Only an entry with the same can stand in for it.
 */
public record ListEntry(
        Subscription subscription,
        int line,
        Function<String, List<Edit>> readdress,
        List<Edit> removal,
        Function<Staying, List<Edit>> drop,
        String context,
        String purpose) {
    /** Which of the entries that share a line or an item stay, as one that goes sees them. */
    public enum Staying {
        NONE,
        AN_EARLIER_ONE,
        ONLY_LATER_ONES
    }

    /** The page of a YouTube channel, with its id. */
    public static final Pattern CHANNEL =
            Pattern.compile("https?://(?:www\\.|m\\.)?youtube\\.com/channel/(UC[\\w-]{22})/?");

    private static final String CHANNEL_FEED = "https://www.youtube.com/feeds/videos.xml?channel_id=";

    public ListEntry(Subscription subscription, int line, Function<String, List<Edit>> readdress, List<Edit> removal) {
        this(subscription, line, readdress, removal, staying -> removal, "", "");
    }

    public ListEntry within(String other) {
        return new ListEntry(subscription, line, readdress, removal, drop, other, purpose);
    }

    public ListEntry serving(String other) {
        return new ListEntry(subscription, line, readdress, removal, drop, context, other);
    }

    /** For a part of a line or an item. A separator between two parts goes with the later one, unless nothing stays before it. */
    public ListEntry sharing(Edit asFirst, Edit asLater) {
        return droppedBy(staying ->
                staying == Staying.NONE ? removal : List.of(staying == Staying.ONLY_LATER_ONES ? asFirst : asLater));
    }

    public ListEntry droppedBy(Function<Staying, List<Edit>> other) {
        return new ListEntry(subscription, line, readdress, removal, other, context, purpose);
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
}
