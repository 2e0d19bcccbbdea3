package io.feedaudit.lists;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.opml.OpmlList;
import io.feedaudit.lists.opml.WellFormedXml;
import io.feedaudit.result.Finishing;
import io.feedaudit.text.DecodedText;
import java.util.Comparator;
import java.util.HashSet;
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
 * @param opml the text, if it is one OPML file
 * @param way how changes can reach it, by its format
 * @param parts the lists that it was joined from; none if it is one
 */
public record Listing(
        List<Subscription> subscriptions,
        List<Mention> mentions,
        @Nullable DecodedText opml,
        Finishing.Way way,
        List<Listing> parts) {
    /** A reader's. */
    public static Listing of(List<Subscription> entries) {
        return of(entries.stream().map(Mention::of).toList(), null, Finishing.Way.APPLY);
    }

    static Listing of(List<Mention> mentions, @Nullable DecodedText opml, Finishing.Way way) {
        return new Listing(distinct(mentions), mentions, opml, way, List.of());
    }

    static Listing joined(List<Listing> listings) {
        if (listings.size() == 1) {
            return listings.get(0);
        }
        List<Mention> all =
                listings.stream().flatMap(listing -> listing.mentions.stream()).toList();
        return new Listing(distinct(all), all, null, Finishing.Way.EITHER, listings);
    }

    /** One for each list that was named. */
    public List<Listing> lists() {
        return parts.isEmpty() ? List.of(this) : parts;
    }

    /** As a server with this reach names them. */
    Listing within(Reach reach) {
        return new Listing(
                subscriptions.stream().map(feed -> feed.withReach(reach)).toList(), mentions, opml, way, parts);
    }

    /** False if any of its files is OPML that needed repairs. Other formats are sound, or refused. */
    public boolean isWellFormed() {
        return lists().stream().flatMap(list -> Stream.ofNullable(list.opml)).allMatch(WellFormedXml::isWellFormed);
    }

    /** The feeds that have entries in one folder which differ in nothing. */
    public Set<FeedKey> repeated() {
        Set<FeedKey> repeated = new HashSet<>();
        for (Listing list : mentions.size() == subscriptions.size() ? List.<Listing>of() : lists()) {
            Set<List<Object>> seen = new HashSet<>();
            list.mentions.stream()
                    .filter(entry -> !seen.add(entry.likeness()))
                    .forEach(entry -> repeated.add(entry.feed().key()));
        }
        return repeated;
    }

    /** The list with its passwords and settings, as OPML that cleans to the same result. */
    public byte[] asOpml() {
        return opml != null
                ? opml.bytes()
                : OpmlWriter.of(mentions.stream().map(Mention::feed).toList());
    }

    /** The original, well-formed and with the same feeds; empty if it is beyond that. */
    Optional<ListDocument> editable() {
        return Optional.ofNullable(opml)
                .flatMap(WellFormedXml::from)
                .map(sound -> ListDocument.of(OpmlList.FORMAT, sound))
                .filter(sound -> urls(sound.subscriptions()).equals(urls(subscriptions)));
    }

    private static List<Subscription> distinct(List<Mention> mentions) {
        Map<String, Subscription> distinct = new LinkedHashMap<>();
        mentions.forEach(entry -> distinct.merge(entry.feed().url(), entry.feed(), Listing::merged));
        return List.copyOf(distinct.values());
    }

    private static Set<String> urls(List<Subscription> entries) {
        return entries.stream().map(Subscription::url).collect(Collectors.toSet());
    }

    /** A feed that is subscribed twice is set aside only if both are. It is asked once, so another way of asking may yet work. */
    private static ReaderSettings merged(ReaderSettings first, ReaderSettings again) {
        ReaderSettings asked = saysMore(again, first) ? again : first;
        return new ReaderSettings(
                asked.login(),
                asked.cookie(),
                asked.userAgent(),
                first.ownRoute() || again.ownRoute() || !request(first).equals(request(again)),
                asked.disabled(),
                asked.errors(),
                first.delivers() || again.delivers(),
                first.setAside() && again.setAside(),
                asked.attributes(),
                asked.alias(),
                Stream.of(first, again)
                        .flatMap(one -> Stream.ofNullable(one.lastEntry()))
                        .max(Comparator.naturalOrder())
                        .orElse(null));
    }

    private static boolean saysMore(ReaderSettings one, ReaderSettings other) {
        return other.attributes().isEmpty()
                && (!one.attributes().isEmpty()
                        || (other.userAgent().isEmpty() && !one.userAgent().isEmpty()));
    }

    private static List<Object> request(ReaderSettings settings) {
        return List.of(settings.login(), settings.cookie(), settings.userAgent(), settings.headers());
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
                first.mayBeALink() || again.mayBeALink(),
                merged(first.reader(), again.reader()),
                first.source(),
                first.spellingGuessed() && again.spellingGuessed(),
                first.reach());
    }
}
