package io.feedaudit.lists;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's subscriptions, wherever they came from. */
public final class Listing {
    private final List<Subscription> subscriptions;
    private final @Nullable ListText original;
    private Optional<ListDocument> editable = Optional.empty();
    private boolean mendingTried;

    /** {@code original} is set if they come from one OPML file, which can then be cleaned in place. */
    Listing(List<Subscription> entries, @Nullable ListText original) {
        Map<String, Subscription> distinct = new LinkedHashMap<>();
        entries.forEach(entry -> distinct.merge(entry.url(), entry, Listing::merged));
        this.subscriptions = List.copyOf(distinct.values());
        this.original = original;
    }

    public static Listing of(List<Subscription> entries) {
        return new Listing(entries, null);
    }

    /** One for each distinct address, in the order of the input. */
    public List<Subscription> subscriptions() {
        return subscriptions;
    }

    /** The list with its passwords and settings, as OPML that cleans to the same result. */
    public byte[] asOpml() {
        return original != null ? original.bytes() : OpmlWriter.of(subscriptions);
    }

    @Nullable
    ListText original() {
        return original;
    }

    /** The original, well-formed and with the same feeds; empty if it is beyond that. It is worked out once. */
    synchronized Optional<ListDocument> editable() {
        if (!mendingTried) {
            mendingTried = true;
            editable = Optional.ofNullable(original)
                    .flatMap(WellFormedXml::from)
                    .map(sound -> new ListDocument(
                            ListFormat.OPML, sound, OpmlList.entries(sound.text(), OpmlScanner.scan(sound.text()))))
                    .filter(sound -> urls(sound.entries().stream().map(ListEntry::subscription))
                            .equals(urls(subscriptions.stream())));
        }
        return editable;
    }

    private static Set<String> urls(Stream<Subscription> entries) {
        return entries.map(Subscription::url).collect(Collectors.toSet());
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
