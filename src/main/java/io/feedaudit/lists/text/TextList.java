package io.feedaudit.lists.text;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Addresses as people type them: one a line, with a bullet, a title or a remark around it. */
public final class TextList {
    /** What follows a space is taken for tags, unless it ends like an address. */
    private static final Pattern REST_OF_ADDRESS = Pattern.compile(
            "(?i)\\S*[^\\s/] [^\"#~:]*(\\.(xml|rss|atom|rdf|json|php)|/(feed|rss|atom)/?|[?&][\\w-]+=[^\\s\"]*)");

    private static final Pattern COMMA_AFTER_ADDRESS = Pattern.compile("(?i)(?:https?|feed)://\\S*?[,;](\\s|$)");
    private static final Pattern AROUND_TITLE =
            Pattern.compile("^(?:[\\s*_`>|\\[\"•+-]++|\\d++[.)]\\s*+){1,8}+|[\\s,;:<(\\[\\]\"'|*_`–—：-]++$");

    private static final Pattern SITE_LABEL = Pattern.compile(
            "(?i)\\W*+(blog|web|(web)?site|home(page)?|url|link|html|icon|image|logo|avatar)([ _]?url)?\\W*?:\\W*+\\S++");

    private TextList() {}

    public static List<ListEntry> read(String text, Consumer<String> warnings) {
        List<Line> lines = Line.split(text);
        boolean labelled = lines.stream().anyMatch(TextList::isLabelledFeed);
        boolean tagged = lines.stream().anyMatch(TextList::hasTags);
        List<ListEntry> found = new ArrayList<>();
        for (Line line : lines) {
            ListLimits.checkFeeds(found.size());
            if (labelled && isLabelledAsSite(line)) {
                warnings.accept(line.skipped("it is labelled as something other than a feed"));
            } else if (!startsWithOnlyAddress(line)) {
                found.addAll(entries(line, warnings));
            } else if (hasSpaceInAddress(line) && !(tagged && mayEndInTag(line))) {
                warnings.accept(line.warning("read the whole line as one address, spaces included"));
                found.add(new ListEntry(
                        Subscription.of(line.text()),
                        line.number(),
                        ListEntry.verbatim(line.textStart(), line.textEnd()),
                        line.removal()));
            } else {
                found.add(NewsboatUrls.entry(line));
            }
        }
        return found;
    }

    /** The feeds among the words of a line. Beside its site's address, only the feed's counts. */
    static List<ListEntry> entries(Line line, Consumer<String> warnings) {
        if (line.text().isEmpty() || line.text().startsWith("#")) {
            return List.of();
        }
        List<WrittenAddress> all = WrittenAddress.in(line);
        if (all.isEmpty()) {
            warnings.accept(line.skipped(
                    WrittenAddress.anyIn(line).isEmpty()
                            ? "it holds no address"
                            : "an address among words needs http:// or https://"));
            return List.of();
        }
        List<WrittenAddress> feeds = FeedLinkHint.strongest(
                all, address -> FeedLinkHint.of(address.url(), "", before(line, address.start(), 40)));
        boolean unclear = feeds.isEmpty() && all.size() > 1;
        List<String> others = all.stream()
                .skip(unclear ? 1 : 0)
                .filter(address -> unclear || (FeedLinkHint.endsLikeAFeed(address.url()) && !feeds.contains(address)))
                .map(WrittenAddress::url)
                .toList();
        if (!others.isEmpty()) {
            warnings.accept(line.warning(
                    WrittenAddress.skipped(others, "another address of that line is taken for the feed's")));
        }
        String title = title(line.text().substring(0, all.get(0).start() - line.textStart()));
        return (feeds.isEmpty() ? all.subList(0, 1) : feeds)
                .stream()
                        .map(address -> new ListEntry(
                                        ListEntry.feed(address.url(), title, "", ""),
                                        line.number(),
                                        ListEntry.verbatim(address.start(), address.end()),
                                        others.isEmpty() ? line.removal() : List.of(address.removal()))
                                .sharing(address.removal(), address.removal()))
                        .toList();
    }

    /** Such as "Website: https://…". */
    public static boolean isLabelledAsSite(Line line) {
        return SITE_LABEL.matcher(line.text()).matches() && !FeedLinkHint.isFeedAddress(line.text());
    }

    static boolean hasCommaAfterAddress(Line line) {
        return COMMA_AFTER_ADDRESS.matcher(line.text()).lookingAt();
    }

    /** What stands before an address, without its bullet and punctuation. "RSS" is no title. */
    public static String title(String before) {
        String title = AROUND_TITLE.matcher(Plain.cut(before, 1000)).replaceAll("");
        return FeedLinkHint.isLabel(title) ? "" : Passwords.mask(title);
    }

    /** At most so many characters of the line before this position. */
    public static String before(Line line, int position, int most) {
        int end = Math.max(0, Math.min(line.text().length(), position - line.textStart()));
        return line.text().substring(Math.max(0, end - most), end);
    }

    private static boolean isLabelledFeed(Line line) {
        int colon = line.text().indexOf(": ");
        return colon > 0 && colon < 20 && FeedLinkHint.isLabel(line.text().substring(0, colon));
    }

    private static boolean startsWithOnlyAddress(Line line) {
        return NewsboatUrls.startsWithAddress(line)
                && !hasCommaAfterAddress(line)
                && !line.text().replaceFirst("\\s#.*", "").matches("\\S++\\s.*://.*");
    }

    private static boolean hasTags(Line line) {
        return line.text().indexOf(' ') > 0
                && startsWithOnlyAddress(line)
                && !hasSpaceInAddress(line)
                && !NewsboatUrls.entry(line).subscription().folders().isEmpty();
    }

    /** Such as {@code editors/atom}. */
    private static boolean mayEndInTag(Line line) {
        return line.text().matches("(?i).*/(feed|rss|atom)");
    }

    private static boolean hasSpaceInAddress(Line line) {
        String text = line.text();
        return text.indexOf(' ') > 0
                && text.length() < 4096
                && !text.startsWith("\"")
                && !FeedLinkHint.isFeedAddress(text.substring(0, text.indexOf(' ')))
                && REST_OF_ADDRESS.matcher(text).matches();
    }
}
