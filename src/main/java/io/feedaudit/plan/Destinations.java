package io.feedaudit.plan;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where a move ends. The new address may be one that is itself dropped or replaced, and a second plan would then differ from the first. */
final class Destinations {
    private final Map<String, Row> listed = new HashMap<>();
    private final Map<String, Decision> decided = new HashMap<>();

    Destinations(List<Row> rows, Decisions decisions) {
        decisions.byFeed().forEach((key, decision) -> decided.put(Spellings.canonical(key.text()), decision));
        if (!decided.isEmpty() || rows.stream().anyMatch(row -> row.verdict().offer() != null)) {
            rows.stream()
                    .filter(row -> !row.listed().absent())
                    .forEach(row -> listed.put(Spellings.canonical(row.key().text()), row));
        }
    }

    boolean isListed(Address address) {
        return listed.containsKey(address.toString());
    }

    /** Empty if the way leads to a drop, other than of a duplicate, or in a circle. */
    Optional<Address> of(FeedKey from, Address to) {
        Set<String> passed = new HashSet<>(Set.of(Spellings.canonical(from.text())));
        for (Address at = to; ; ) {
            Decision decision = decided.get(at.toString());
            Row row = listed.get(at.toString());
            Verdict verdict = row == null ? Verdict.FINE : row.verdict();
            boolean users = decision != null && !decision.asDuplicate();
            Address next = decision != null && users ? decision.newAddress() : verdict.newAddress();
            if ((decision != null && users ? decision.action() : verdict.action()) == Action.DROP
                    || !passed.add(at.toString())) {
                return Optional.empty();
            }
            if (next == null) {
                return Optional.of(at);
            }
            at = next;
        }
    }
}
