package io.feedaudit.subscriptions;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Markup;
import io.feedaudit.verdict.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The user's list with the verdicts carried out. */
public final class CleanedList {
    private final byte[] bytes;
    private final Set<FeedKey> merged;

    private CleanedList(byte[] bytes, Fates fates) {
        this.bytes = bytes;
        this.merged = fates.merged();
    }

    public static CleanedList of(Listing listing, List<Finding> findings, Consumer<String> warnings) {
        ListText original = listing.original();
        ListText sound = original == null ? null : Mending.wellFormed(original).orElse(null);
        if (sound != null) {
            OpmlScanner scanned = OpmlScanner.scan(sound.text());
            List<Subscription> entries = scanned.subscriptions();
            if (urls(entries).equals(urls(listing.subscriptions()))) {
                Fates fates = new Fates(findings, entries);
                List<Edit> edits = edits(sound.text(), scanned.feeds(), fates);
                ListText cleaned = sound.with(edits);
                // A dropped element may have been the root, or have declared a prefix for its children.
                if (edits.isEmpty() || Mending.isWellFormed(cleaned)) {
                    return new CleanedList(cleaned.bytes(), fates);
                }
            }
        }
        if (original != null) {
            warnings.accept(
                    "the list is too broken to mend in place; the cleaned one has only its titles, folders and addresses");
        }
        return fresh(listing.subscriptions(), findings);
    }

    public byte[] bytes() {
        return bytes;
    }

    /** The entries that went because their new address was in their folder already. */
    public Set<FeedKey> merged() {
        return merged;
    }

    private static Set<String> urls(List<Subscription> entries) {
        return entries.stream().map(Subscription::url).collect(Collectors.toSet());
    }

    private static CleanedList fresh(List<Subscription> entries, List<Finding> findings) {
        Fates fates = new Fates(findings, entries);
        List<Subscription> staying = new ArrayList<>();
        for (Subscription entry : entries) {
            for (String folder : entry.places()) {
                fates.address(entry, folder)
                        .ifPresent(url -> staying.add(new Subscription(
                                url,
                                entry.title(),
                                List.of(folder),
                                entry.siteUrl(),
                                entry.scraped(),
                                entry.reader())));
            }
        }
        return new CleanedList(FreshOpml.of(staying), fates);
    }

    private static List<Edit> edits(String text, List<Outline> feeds, Fates fates) {
        List<Edit> edits = new ArrayList<>();
        List<Edit> removals = new ArrayList<>();
        for (Outline feed : feeds) {
            Subscription entry = requireNonNull(feed.subscription);
            String url = fates.address(entry, feed.folder).orElse(null);
            if (url == null && feed.hasOutlines) {
                removals.add(Edit.remove(feed.tag.start(), feed.tag.end()));
                removals.add(Edit.remove(feed.endTagStart, feed.end));
            } else if (url == null) {
                removals.add(Edit.remove(feed.tag.start(), feed.end));
            } else if (!url.equals(entry.url())) {
                Tag.Attribute old = requireNonNull(feed.tag.attribute("xmlUrl"));
                edits.add(new Edit(old.start(), old.end(), Markup.escape(url)));
            }
        }
        removals.sort(Comparator.comparingInt(Edit::start));
        for (int n = 0; n < removals.size(); n++) {
            int start = removals.get(n).start();
            while (n + 1 < removals.size()
                    && skipBlanks(text, removals.get(n).end(), 1)
                            == removals.get(n + 1).start()) {
                n++;
            }
            edits.add(withItsLine(text, start, removals.get(n).end()));
        }
        return edits;
    }

    private static Edit withItsLine(String text, int start, int end) {
        int before = skipBlanks(text, start - 1, -1);
        int after = skipBlanks(text, end, 1);
        boolean alone = before >= 0
                && after < text.length()
                && "\r\n".indexOf(text.charAt(before)) >= 0
                && "\r\n".indexOf(text.charAt(after)) >= 0;
        return alone
                ? Edit.remove(before + 1, after + (text.startsWith("\r\n", after) ? 2 : 1))
                : Edit.remove(start, end);
    }

    private static int skipBlanks(String text, int from, int direction) {
        int at = from;
        while (at >= 0 && at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at += direction;
        }
        return at;
    }
}
