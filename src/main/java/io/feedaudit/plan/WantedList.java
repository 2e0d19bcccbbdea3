package io.feedaudit.plan;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The list as it should be, by the last run and the user's decisions. Every way of finishing starts from this, and it
 * alone knows that one copy of a feed stays.
 */
public final class WantedList {
    private final AuditResult audited;
    private final Decisions decisions;
    private final Destinations destinations;
    private final AuditResult result;

    public WantedList(AuditResult audited, Decisions decisions) {
        this.audited = audited;
        this.decisions = decisions;
        this.destinations = new Destinations(audited.rows(), decisions);
        List<Row> decided = audited.rows().stream()
                .map(row -> decided(row, decisions.on(row.key())))
                .toList();
        Set<FeedKey> needed = neededCopies(decided, WantedList::isInUse);
        List<Row> rows = decided.stream()
                .map(row -> !needed.contains(row.key())
                        ? row
                        : decided(row, null).as(row.listed().repeated() ? Row.Copy.THINNED : Row.Copy.LAST))
                .toList();
        this.result = audited.with(related(rows));
    }

    /** The run with the decisions that hold. */
    public AuditResult result() {
        return result;
    }

    /** All of them, also those that do not hold. */
    public Decisions decisions() {
        return decisions;
    }

    public WantedList under(Decisions others) {
        return new WantedList(audited, others);
    }

    /** Where a feed that moved there would end up; nowhere if it would be dropped, or sent back. */
    public Optional<Address> endOfMove(FeedKey from, Address to) {
        return destinations.of(from, to);
    }

    /** The duplicates that have to stay after all, if only the rows that pass {@code serves} give their feed. */
    public Set<FeedKey> neededCopies(Predicate<Row> serves) {
        return neededCopies(result.rows(), serves);
    }

    /** The feeds, each by its original, that other subscriptions than these go on giving. */
    public Set<FeedKey> feedsGivenWithout(List<Row> going) {
        Set<FeedKey> keys = going.stream().map(Row::key).collect(Collectors.toSet());
        return feedsGiven(result.rows(), row -> isInUse(row) && !keys.contains(row.key()));
    }

    /** What has to change in a list that has these subscriptions now, and this past. Verdicts that have {@code lapsed} change nothing. */
    public List<Amendment> amendments(List<Subscription> subscriptions, Watch watch, Set<FeedKey> lapsed) {
        return new Amendments(result.rows(), subscriptions, watch).of(row -> !lapsed.contains(row.key()));
    }

    private Row decided(Row row, @Nullable Decision given) {
        Verdict verdict = row.verdict();
        // To keep a feed that has turned up at a new address is to want it there.
        Decision decision =
                given != null && given.action() == Action.KEEP && row.listed().absent() && verdict.newAddress() != null
                        ? new Decision(row.key(), Action.REPLACE, verdict.newAddress(), given.note())
                        : given;
        Address to = decision != null ? decision.newAddress() : verdict.newAddress();
        if (to != null && !row.listed().setAside()) {
            Address end = destinations.of(row.key(), to).orElse(null);
            if (end == null) {
                return new Row(row.listed(), row.checked(), verdict.suggesting(to, Note.Sign.LEADS_TO_A_DROP));
            }
            verdict = decision == null ? verdict.leadingTo(end) : verdict;
            decision = decision == null ? null : new Decision(row.key(), Action.REPLACE, end, decision.note());
        }
        return new Row(row.listed(), row.checked(), verdict, decision, Row.Copy.AS_AUDITED);
    }

    private static boolean isInUse(Row row) {
        return !row.listed().setAside() && !row.listed().absent();
    }

    private static Set<FeedKey> feedsGiven(List<Row> rows, Predicate<Row> serves) {
        return rows.stream()
                .filter(row -> row.action() != Action.DROP && serves.test(row))
                .map(Row::original)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Of the rows that are dropped as duplicates, those without which their feed would have no subscription. */
    private static Set<FeedKey> neededCopies(List<Row> rows, Predicate<Row> serves) {
        List<Row> duplicates = rows.stream()
                .filter(Row::isDroppedAsDuplicate)
                .sorted(Comparator.comparing(serves.negate()::test))
                .toList();
        if (duplicates.isEmpty()) {
            return Set.of();
        }
        Set<FeedKey> given = feedsGiven(rows, serves);
        Set<FeedKey> needed = new HashSet<>();
        for (Row row : duplicates) {
            if (!given.contains(row.original())) {
                needed.add(row.key());
            }
            if (serves.test(row)) {
                given.add(row.original());
            }
        }
        // A copy that moves to a duplicate's address is no other copy.
        Set<String> movedTo = rows.stream()
                .filter(row -> !row.listed().setAside())
                .flatMap(row -> Stream.ofNullable(
                        needed.contains(row.key()) ? row.verdict().newAddress() : row.newAddress()))
                .map(Address::toString)
                .collect(Collectors.toSet());
        duplicates.stream()
                .map(Row::key)
                .filter(key -> movedTo.contains(Spellings.canonical(key.text())))
                .forEach(needed::add);
        return needed;
    }

    /** Notes the duplicates that are left as the last copy, and the moves to an address that is listed. */
    private List<Row> related(List<Row> rows) {
        Set<FeedKey> orphaned = rows.stream()
                .filter(row -> row.action() == Action.DROP)
                .map(Row::key)
                .collect(Collectors.toCollection(HashSet::new));
        List<Row> related = new ArrayList<>();
        for (Row row : rows) {
            Address to = row.newAddress();
            boolean last = row.action() != Action.DROP && orphaned.remove(row.original());
            related.add(
                    to != null && destinations.isListed(to)
                            ? row.as(Row.Copy.MERGED)
                            : last && row.copy() == Row.Copy.AS_AUDITED ? row.as(Row.Copy.LAST) : row);
        }
        return related;
    }
}
