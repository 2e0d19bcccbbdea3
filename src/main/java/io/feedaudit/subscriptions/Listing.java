package io.feedaudit.subscriptions;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's subscriptions, wherever they came from. */
public final class Listing {
    private final List<Subscription> subscriptions;
    private final @Nullable ListText original;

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
                first.source());
    }
}
