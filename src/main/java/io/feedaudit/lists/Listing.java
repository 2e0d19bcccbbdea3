package io.feedaudit.lists;

import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.opml.OpmlList;
import io.feedaudit.lists.opml.WellFormedXml;
import io.feedaudit.text.DecodedText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's subscriptions, wherever they came from.
 *
 * @param subscriptions one for each distinct address, in the order of the input
 * @param isOpml it came from OPML only
 */
public record Listing(List<Subscription> subscriptions, List<DecodedText> opmlFiles, boolean isOpml) {
    public Listing {
        Map<String, Subscription> distinct = new LinkedHashMap<>();
        subscriptions.forEach(entry -> distinct.merge(entry.url(), entry, Listing::merged));
        subscriptions = List.copyOf(distinct.values());
    }

    public static Listing of(List<Subscription> entries) {
        return new Listing(entries, List.of(), false);
    }

    static Listing joined(List<Listing> listings) {
        return listings.size() == 1
                ? listings.get(0)
                : new Listing(
                        listings.stream()
                                .flatMap(listing -> listing.subscriptions.stream())
                                .toList(),
                        listings.stream()
                                .flatMap(listing -> listing.opmlFiles.stream())
                                .toList(),
                        listings.stream().allMatch(Listing::isOpml));
    }

    /** As a server with this reach names them. */
    Listing within(Reach reach) {
        return new Listing(
                subscriptions.stream().map(feed -> feed.withReach(reach)).toList(), opmlFiles, isOpml);
    }

    /** False if any of its files is OPML that needed repairs. Other formats are sound, or refused. */
    public boolean isWellFormed() {
        return opmlFiles.stream().allMatch(WellFormedXml::isWellFormed);
    }

    /** The list with its passwords and settings, as OPML that cleans to the same result. */
    public byte[] asOpml() {
        DecodedText original = original();
        return original != null ? original.bytes() : OpmlWriter.of(subscriptions);
    }

    /** Set if it is one OPML file, which can then be cleaned in place. */
    @Nullable
    DecodedText original() {
        return isOpml && opmlFiles.size() == 1 ? opmlFiles.get(0) : null;
    }

    /** The original, well-formed and with the same feeds; empty if it is beyond that. */
    Optional<ListDocument> editable() {
        return Optional.ofNullable(original())
                .flatMap(WellFormedXml::from)
                .map(sound -> ListDocument.of(OpmlList.FORMAT, sound))
                .filter(sound -> urls(sound.subscriptions()).equals(urls(subscriptions)));
    }

    private static Set<String> urls(List<Subscription> entries) {
        return entries.stream().map(Subscription::url).collect(Collectors.toSet());
    }

    /** A feed that is subscribed twice is set aside only if both are. */
    private static ReaderSettings merged(ReaderSettings first, ReaderSettings again) {
        return (first.attributes().isEmpty() && !again.attributes().isEmpty() ? again : first)
                .withDelivers(first.delivers() || again.delivers())
                .withSetAside(first.setAside() && again.setAside());
    }

    private static Subscription merged(Subscription first, Subscription again) {
        return new Subscription(
                first.url(),
                first.title().isEmpty() ? again.title() : first.title(),
                Stream.concat(first.folders().stream(), again.folders().stream())
                        .distinct()
                        .toList(),
                first.siteUrl().isEmpty() ? again.siteUrl() : first.siteUrl(),
                first.scraped() || again.scraped(),
                merged(first.reader(), again.reader()),
                first.source(),
                first.spellingGuessed() && again.spellingGuessed(),
                first.reach());
    }
}
