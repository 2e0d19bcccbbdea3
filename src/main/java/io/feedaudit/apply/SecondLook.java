package io.feedaudit.apply;

import static java.util.Objects.requireNonNull;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.History;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether the last audit's actions still hold, for the feeds as they are subscribed now and as they answer now. */
public final class SecondLook {
    private static final int MOST_WITNESSES = 6;

    private final AuditResult run;
    private final Map<FeedKey, Subscription> subscribed = new HashMap<>();
    private final Map<FeedKey, List<Row>> stayingCopies;
    private final List<Row> pending;
    private final Map<FeedKey, Judgement> today = new HashMap<>();
    private final Map<FeedKey, String> skipped = new HashMap<>();

    /** Unless the target {@code deletes}, nothing more happens to a feed that it has set aside. */
    public SecondLook(AuditResult run, List<Subscription> subscriptions, boolean deletes) {
        this.run = run;
        subscriptions.forEach(feed -> subscribed.merge(
                feed.key(), feed, (first, again) -> first.reader().isOutOfUse() ? again : first));
        this.stayingCopies =
                run.where(row -> row.action() != Action.DROP).stream().collect(Collectors.groupingBy(Row::original));
        this.pending = run.where(row -> row.action() != Action.KEEP
                && subscribed.containsKey(row.key())
                && (deletes
                        || row.action() != Action.DROP
                        || !listed(row).reader().isOutOfUse()));
        pending.stream()
                .filter(row -> row.isDroppedAsDuplicate() && otherCopies(row).isEmpty())
                .forEach(row -> skipped.put(row.key(), "no other copy of this feed would be left"));
    }

    /** Returns why nothing can be told, if so. */
    public Optional<String> take(Auditor auditor, History.Memory memory) {
        Map<FeedKey, Subscription> feeds = new LinkedHashMap<>();
        pending.stream().flatMap(this::addressesOf).forEach(feed -> feeds.putIfAbsent(feed.key(), feed));
        if (feeds.isEmpty()) {
            return Optional.empty();
        }
        List<Subscription> witnesses = witnesses();
        witnesses.forEach(feed -> feeds.putIfAbsent(feed.key(), feed));
        // The user vouched for the network of another day, so witnesses outrank --assume-online.
        AuditOptions plan = auditor.plan().asSecondLook(auditor.plan().assumeOnline() && witnesses.isEmpty());
        Run answers = auditor.with(plan)
                .run(
                        memory.pauses(),
                        audit -> audit.run(
                                List.copyOf(feeds.values()), List.of(), List.of(), memory::of, Progress.NONE));
        if (answers instanceof Run.Inconclusive failed) {
            return Optional.of(failed.why());
        }
        ((Run.Conclusive) answers)
                .judgements()
                .forEach(one -> today.put(one.subscription().key(), one));
        if (!witnesses.isEmpty()
                && witnesses.stream().allMatch(feed -> answer(feed).feed() == null)) {
            return Optional.of("feeds that worked in the audit no longer do");
        }
        pending.forEach(row -> objection(row).ifPresent(why -> skipped.putIfAbsent(row.key(), why)));
        return Optional.empty();
    }

    /** The rows that may be carried out. */
    List<Row> holding() {
        return run.where(row -> !skipped.containsKey(row.key()));
    }

    List<String> remarks() {
        return pending.stream()
                .filter(row -> skipped.containsKey(row.key()))
                .map(row -> Target.titled(row.listed().title(), "skip " + row.key() + ": " + skipped.get(row.key())))
                .toList();
    }

    /** Puts the feeds that go on the tool's own verdict under watch, and has history carry on at the addresses that take others' places. */
    public void remember(Store store, Instant now) {
        List<Subscription> dropped = new ArrayList<>();
        List<History.Move> moves = new ArrayList<>();
        for (Row row :
                pending.stream().filter(one -> !skipped.containsKey(one.key())).toList()) {
            if (row.action() == Action.DROP && row.decision() == null) {
                dropped.add(listed(row));
            }
            // Should the copy that stays die, the search asks the dropped one first.
            Stream.concat(
                            successor(row).stream(),
                            otherCopies(row).stream().filter(this::works).limit(1))
                    .flatMap(heir -> Address.parse(heir.url()).stream())
                    .forEach(heir -> moves.add(new History.Move(row.key(), heir, null)));
        }
        store.history().recordMoves(moves, now);
        if (!dropped.isEmpty()) {
            try (StagedFiles files = store.staging()) {
                store.stageWatchlist(files, store.watchlist().removing(run.applyTarget(), dropped, now));
                files.publish();
            }
        }
    }

    private Stream<Subscription> addressesOf(Row row) {
        Stream<Subscription> own = row.decision() == null || row.action() == Action.REPLACE
                ? Stream.of(listed(row))
                : otherCopies(row).stream();
        return Stream.concat(own, successor(row).stream());
    }

    private Optional<String> objection(Row row) {
        if (row.isDroppedAsDuplicate()) {
            return unless(otherCopies(row).stream().anyMatch(this::works), "no other copy of this feed works now");
        }
        if (row.decision() == null && verdict(listed(row)).has(Reprieve.READER_GETS_IT)) {
            return Optional.of("the reader gets it again");
        }
        Subscription successor = successor(row).orElse(null);
        if (successor == null) {
            return row.decision() != null
                    ? Optional.empty()
                    : unless(
                            verdict(listed(row)).action() == Action.DROP,
                            "it is no longer to be dropped (now "
                                    + verdict(listed(row)).reason().word() + ")");
        }
        Verdict there = verdict(successor);
        // The user may know that their reader gets past a wall.
        if (!works(successor) && (row.decision() == null || there.reason().weight() != Reason.Weight.NEVER)) {
            return Optional.of("its new address " + successor + " does not give the feed now ("
                    + there.reason().word() + ")");
        }
        Verdict old = verdict(listed(row));

        boolean stillLeadsThere = old.newAddress() != null
                ? successor
                        .key()
                        .equals(listed(row)
                                .withUrl(listed(row).spell(old.newAddress()))
                                .key())
                : old.reason().weight() != Reason.Weight.WORKING;
        return unless(
                row.decision() != null || stillLeadsThere,
                "it no longer leads to " + successor + " (now " + old.reason().word() + ")");
    }

    /** For a duplicate that is dropped, the subscriptions that are to give its feed instead. */
    private List<Subscription> otherCopies(Row duplicate) {
        return (duplicate.isDroppedAsDuplicate()
                        ? stayingCopies.getOrDefault(duplicate.original(), List.of())
                        : List.<Row>of())
                .stream()
                        .flatMap(copy -> Stream.of(copy.key(), new FeedKey(String.valueOf(copy.newAddress()))))
                        .filter(key -> !key.equals(duplicate.key()))
                        .flatMap(key -> Stream.ofNullable(subscribed.get(key)))
                        .filter(feed -> !feed.reader().isOutOfUse())
                        .toList();
    }

    /** As it would be subscribed. The reader has not fetched it yet. */
    private Optional<Subscription> successor(Row row) {
        Subscription old = listed(row);
        return Optional.ofNullable(row.newAddress())
                .map(old::withOwnPassword)
                .map(address -> old.withReader(
                                (old.wouldLeakTo(address) ? old.reader().withoutSecrets() : old.reader())
                                        .withDelivers(false))
                        .withUrl(old.spell(address)));
    }

    /** The quickest, one for each host, and none from the user's own network if there are others. */
    private List<Subscription> witnesses() {
        Set<String> hosts = new HashSet<>();
        return run
                .where(row -> row.checked().unreadSince() == null
                        && row.reason().weight() == Reason.Weight.WORKING
                        && row.verdict().action() == Action.KEEP
                        && row.checked().status().matches("200|304")
                        && subscribed.containsKey(row.key())
                        && !listed(row).scraped())
                .stream()
                .sorted(Comparator.comparing((Row row) -> Domains.isPrivate(host(row)))
                        .thenComparingLong(row -> row.checked().elapsedMillis()))
                .filter(row -> hosts.add(host(row)))
                .limit(MOST_WITNESSES)
                .map(this::listed)
                .toList();
    }

    private boolean works(Subscription feed) {
        Reason reason = verdict(feed).reason();
        return reason.weight() == Reason.Weight.WORKING
                && !reason.isAnothersFeed()
                && !verdict(feed).has(Note.Sign.LOST_ENTRIES)
                && !verdict(feed).has(Note.Sign.ERROR_STATUS);
    }

    private Verdict verdict(Subscription feed) {
        return answer(feed).verdict();
    }

    private Judgement answer(Subscription feed) {
        return requireNonNull(today.get(feed.key()));
    }

    private Subscription listed(Row row) {
        return requireNonNull(subscribed.get(row.key()));
    }

    private static String host(Row row) {
        return Address.parse(row.key().text()).map(Address::host).orElse("");
    }

    private static Optional<String> unless(boolean holds, String why) {
        return holds ? Optional.empty() : Optional.of(why);
    }
}
