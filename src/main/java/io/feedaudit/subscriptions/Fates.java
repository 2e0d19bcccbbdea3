package io.feedaudit.subscriptions;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What becomes of each entry of the list. Ask in the order of the list. */
final class Fates {
    private final Map<FeedKey, Finding> actions = new HashMap<>();
    private final Set<Place> taken = new HashSet<>();
    private final Set<FeedKey> merged = new HashSet<>();

    private record Place(String folder, Address address) {}

    Fates(List<Finding> findings, List<Subscription> entries) {
        Set<String> newHosts = new HashSet<>();
        for (Finding finding : findings) {
            if (finding.action() != Action.KEEP) {
                actions.put(finding.key(), finding);
            }
            Address address = finding.newAddress();
            if (address != null) {
                newHosts.add(address.host());
            }
        }
        for (Subscription entry : newHosts.isEmpty() ? List.<Subscription>of() : entries) {
            Address address = actions.containsKey(entry.key())
                    ? null
                    : Address.parse(entry.url()).orElse(null);
            if (address != null && newHosts.contains(address.host())) {
                entry.places().forEach(folder -> taken.add(new Place(folder, address)));
            }
        }
    }

    /** The address that the entry is to have in this folder; empty if it goes. */
    Optional<String> address(Subscription entry, String folder) {
        Finding finding = actions.get(entry.key());
        if (finding == null) {
            return Optional.of(entry.url());
        }
        Address address = finding.newAddressFor(entry).orElse(null);
        if (address != null && !taken.add(new Place(folder, address))) {
            merged.add(entry.key());
            return Optional.empty();
        }
        return Optional.ofNullable(address).map(Address::withPassword);
    }

    Set<FeedKey> merged() {
        return merged;
    }
}
