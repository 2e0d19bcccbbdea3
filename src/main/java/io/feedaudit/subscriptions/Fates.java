package io.feedaudit.subscriptions;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What becomes of each entry of the list. Ask in the order of the list. */
final class Fates {
    private final Map<String, Verdict> actions = new HashMap<>();
    private final Set<Place> taken = new HashSet<>();
    private final Set<String> merged = new HashSet<>();

    private record Place(String folder, Address address) {}

    Fates(List<Verdict> verdicts, List<Subscription> entries) {
        Set<String> newHosts = new HashSet<>();
        for (Verdict verdict : verdicts) {
            if (verdict.action() != Action.KEEP) {
                actions.put(verdict.subscription().url(), verdict);
            }
            Address address = verdict.newAddress();
            if (address != null) {
                newHosts.add(address.host());
            }
        }
        for (Subscription entry : newHosts.isEmpty() ? List.<Subscription>of() : entries) {
            Address address = actions.containsKey(entry.url())
                    ? null
                    : Address.parse(entry.url()).orElse(null);
            if (address != null && newHosts.contains(address.host())) {
                entry.places().forEach(folder -> taken.add(new Place(folder, address)));
            }
        }
    }

    /** The address that the entry is to have in this folder; empty if it goes. */
    Optional<String> address(Subscription entry, String folder) {
        Verdict verdict = actions.get(entry.url());
        if (verdict == null) {
            return Optional.of(entry.url());
        }
        Address address = verdict.newAddress();
        if (address != null && !taken.add(new Place(folder, address))) {
            merged.add(entry.url());
            return Optional.empty();
        }
        return Optional.ofNullable(address).map(Address::withPassword);
    }

    Verdict explained(Verdict verdict) {
        return merged.contains(verdict.subscription().url())
                ? verdict.withDetail(verdict.detail().replaceFirst("; use [^;]*\\.$|\\.$", "")
                        + "; that address is already in the same folder, so remove this entry.")
                : verdict;
    }
}
