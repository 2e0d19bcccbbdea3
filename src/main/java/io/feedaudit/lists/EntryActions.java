package io.feedaudit.lists;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What becomes of each entry of the list. Ask in the order of the list. */
final class EntryActions {
    private final Map<FeedKey, Amendment> actions = new HashMap<>();
    private final Set<Place> taken = new HashSet<>();
    private final Set<FeedKey> merged = new HashSet<>();

    private record Place(String folder, Address address) {}

    EntryActions(List<Amendment> amendments, List<Subscription> entries) {
        Set<String> newHosts = new HashSet<>();
        for (Amendment amendment : amendments) {
            actions.put(amendment.key(), amendment);
            Address address = amendment.newAddress();
            if (address != null) {
                newHosts.add(address.host());
            }
        }
        for (Subscription entry : newHosts.isEmpty() ? List.<Subscription>of() : entries) {
            Address address = actions.containsKey(entry.key())
                    ? null
                    : Address.parse(entry.url()).orElse(null);
            if (address != null && !entry.scraped() && newHosts.contains(address.host())) {
                entry.places().forEach(folder -> taken.add(new Place(folder, address)));
            }
        }
    }

    /** The address that the entry is to have; empty if it goes, also because its new one is in all its folders already. */
    Optional<String> address(Subscription entry) {
        Amendment amendment = actions.get(entry.key());
        if (amendment == null) {
            return Optional.of(entry.url());
        }
        Address address = amendment.newAddressFor(entry).orElse(null);
        // Two scrapers make different feeds of one page.
        if (address != null
                && !entry.scraped()
                && !taken.addAll(entry.places().stream()
                        .map(folder -> new Place(folder, address))
                        .toList())) {
            merged.add(entry.key());
            return Optional.empty();
        }
        return Optional.ofNullable(address).map(entry::spell);
    }

    String reason(Subscription entry, boolean removed) {
        Amendment amendment = requireNonNull(actions.get(entry.key()));
        return amendment.why() + (removed && amendment.newAddress() != null ? ", and the new address is listed" : "");
    }

    Set<FeedKey> merged() {
        return merged;
    }
}
