package io.feedaudit.apply;

import static java.util.Objects.requireNonNull;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.Row;
import io.feedaudit.store.History;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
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

/** Which of the last audit's actions still hold, for the feeds as they are subscribed now and as they answer now. */
final class SecondLook {
    private static final int MOST_WITNESSES = 6;

    private final WantedList wanted;
    private final Map<FeedKey, Subscription> inUse = new HashMap<>();
    private final Map<FeedKey, List<Row>> copies;
    private final List<Amendment> pending;
    private final Map<FeedKey, Judgement> today = new HashMap<>();

    SecondLook(WantedList wanted, List<Subscription> subscriptions, List<Amendment> amendments) {
        this.wanted = wanted;
        subscriptions.stream()
                .filter(feed -> !feed.reader().isOutOfUse())
                .forEach(feed -> inUse.putIfAbsent(feed.key(), feed));
        this.copies = wanted.result().rows().stream().collect(Collectors.groupingBy(Row::original));
        this.pending = amendments.stream()
                .filter(one -> one.row().action() != Action.KEEP)
                .toList();
    }

    /** Returns why nothing can be told, if so. */
    Optional<String> take(Auditor auditor, History.Memory memory) {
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
        return !witnesses.isEmpty()
                        && witnesses.stream().allMatch(feed -> answer(feed).feed() == null)
                ? Optional.of("feeds that worked in the audit no longer do")
                : Optional.empty();
    }

    /** The rows that are not to be carried out, and why. Before the look is taken, only the subscriptions tell. */
    Map<Row, String> lapsed() {
        Set<FeedKey> needed = wanted.neededCopies(row -> subscriptionsOf(row).anyMatch(this::works));
        Map<Row, String> lapsed = new LinkedHashMap<>();
        for (Amendment one : pending) {
            if (needed.contains(one.row().key())) {
                lapsed.put(
                        one.row(),
                        otherCopies(one.row()).findAny().isEmpty()
                                ? "no other copy of this feed would be left"
                                : "no other copy of this feed works now");
            } else if (!today.isEmpty()) {
                objection(one).ifPresent(why -> lapsed.put(one.row(), why));
            }
        }
        return lapsed;
    }

    /** For history to carry on at the addresses that take others' places. */
    List<History.Move> moves() {
        Set<Row> holding = pending.stream().map(Amendment::row).collect(Collectors.toCollection(HashSet::new));
        holding.removeAll(lapsed().keySet());
        return History.Move.in(wanted.result(), holding::contains);
    }

    private Stream<Subscription> addressesOf(Amendment one) {
        Row row = one.row();
        Stream<Subscription> own =
                row.decision() == null || row.action() == Action.REPLACE ? Stream.of(one.feed()) : otherCopies(row);
        return Stream.concat(own, successor(one).stream());
    }

    private Optional<String> objection(Amendment one) {
        boolean users = one.row().decision() != null;
        Subscription successor = successor(one).orElse(null);
        if (users && successor == null) {
            return Optional.empty();
        }
        Verdict old = answer(one.feed()).verdict();
        if (!users && old.has(Reprieve.READER_GETS_IT)) {
            return Optional.of("the reader gets it again");
        }
        if (successor == null) {
            return unless(
                    old.action() == Action.DROP,
                    old.offer() != null
                            ? "its site now has a feed at " + old.offer() + "; audit again"
                            : "it is no longer to be dropped (now: "
                                    + old.reason().label() + ")");
        }
        Reason there = answer(successor).verdict().reason();
        // The user may know that their reader gets past a wall.
        if (!works(successor) && (!users || there.weight() != Reason.Weight.NEVER)) {
            return Optional.of("its new address " + successor + " does not give the feed now (" + there.label() + ")");
        }
        Address now = old.newAddress();
        boolean fails = old.reason() == Reason.REDISCOVERED || old.reason().weight() != Reason.Weight.WORKING;
        boolean leadsThere = now != null
                && wanted.endOfMove(one.key(), now)
                        .filter(end -> one.feed().movedTo(end).key().equals(successor.key()))
                        .isPresent();
        return unless(
                users || fails || leadsThere,
                "it no longer leads to " + successor + " (now: " + old.reason().label() + ")");
    }

    /** For a duplicate that is dropped, the subscriptions that may give its feed instead. */
    private Stream<Subscription> otherCopies(Row duplicate) {
        return copies.getOrDefault(duplicate.original(), List.of()).stream()
                .filter(copy -> duplicate.isDroppedAsDuplicate())
                .flatMap(this::subscriptionsOf)
                .filter(feed -> !feed.key().equals(duplicate.key()));
    }

    /** At its old address or its new one. */
    private Stream<Subscription> subscriptionsOf(Row row) {
        return Stream.of(row.key(), new FeedKey(String.valueOf(row.newAddress())))
                .flatMap(key -> Stream.ofNullable(inUse.get(key)));
    }

    private static Optional<Subscription> successor(Amendment one) {
        return Optional.ofNullable(one.newAddress()).map(one.feed()::movedTo);
    }

    /** The quickest, one for each host, and none from the user's own network if there are others. */
    private List<Subscription> witnesses() {
        Set<String> hosts = new HashSet<>();
        return wanted
                .result()
                .where(row -> row.checked().unreadSince() == null
                        && row.verdict().deliversItsFeed()
                        && row.reason() != Reason.EMPTY
                        && row.verdict().action() == Action.KEEP)
                .stream()
                .sorted(Comparator.comparing((Row row) -> Domains.isPrivate(host(row)))
                        .thenComparingLong(row -> row.checked().elapsedMillis()))
                .filter(row ->
                        inUse.containsKey(row.key()) && !inUse.get(row.key()).scraped() && hosts.add(host(row)))
                .limit(MOST_WITNESSES)
                .map(row -> requireNonNull(inUse.get(row.key())))
                .toList();
    }

    /** One that was not asked counts as it did in the audit. */
    private boolean works(Subscription feed) {
        return !today.containsKey(feed.key()) || answer(feed).verdict().deliversItsFeed();
    }

    private Judgement answer(Subscription feed) {
        return requireNonNull(today.get(feed.key()));
    }

    private static String host(Row row) {
        return Address.parse(row.key().text()).map(Address::host).orElse("");
    }

    private static Optional<String> unless(boolean holds, String why) {
        return holds ? Optional.empty() : Optional.of(why);
    }
}
