package io.feedaudit.plan;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The feeds that have left one list, or are about to, and that it may yet want: those that were dropped as dead, and
 * those whose new address it lacks.
 *
 * @param applied what {@code apply} has done to the list since its last audit, the oldest first
 */
public record Watch(List<Departure> departures, List<Applied> applied) {
    public static final Watch NONE = new Watch(List.of(), List.of());

    private static final Duration LASTS = Duration.ofDays(90);

    /**
     * One feed, as the list had it.
     *
     * @param awaited the address that is to arrive for it
     * @param dead it goes on the tool's own verdict
     * @param leftAt null if it was listed at the last audit
     */
    public record Departure(
            Subscription feed,
            @Nullable Address awaited,
            boolean dead,
            @Nullable Instant leftAt) {
        /** What an audit asks for it. */
        Subscription asked() {
            return (awaited == null ? feed : feed.movedTo(awaited)).withSource("");
        }
    }

    /** {@code leftAs} is the address that it gave the feed; null if it removed it. */
    public record Applied(
            Instant at, FeedKey feed, @Nullable FeedKey leftAs) {}

    /** The address at which the list is to have this row's feed; null if at none. */
    public static @Nullable FeedKey destinationOf(Row row) {
        Subscription feed = Subscription.of(row.key().text());
        Address to = row.newAddress();
        return !row.isWanted() ? null : to == null ? row.key() : new FeedKey(feed.spell(to));
    }

    public Watch and(Watch other) {
        return new Watch(concat(departures, other.departures), concat(applied, other.applied));
    }

    /** Those that are reported only if they have come back. */
    public List<Subscription> dead() {
        return departures.stream()
                .filter(one -> one.awaited() == null)
                .map(Departure::asked)
                .toList();
    }

    /** Those that the list is to have, whatever they answer. */
    public List<Subscription> awaited() {
        return departures.stream()
                .filter(one -> one.awaited() != null)
                .map(Departure::asked)
                .toList();
    }

    /** The addresses that apply has given to feeds since the last audit. */
    public Map<FeedKey, FeedKey> moved() {
        Map<FeedKey, FeedKey> moved = new HashMap<>();
        applied.forEach(one -> Optional.ofNullable(one.leftAs()).ifPresent(address -> moved.put(one.feed(), address)));
        return moved;
    }

    /** By the address under which each is asked, and by the one that the list had. */
    Map<FeedKey, Departure> byKey() {
        Map<FeedKey, Departure> all = new HashMap<>();
        departures.forEach(one -> all.put(one.asked().key(), one));
        departures.forEach(one -> all.put(one.feed().key(), one));
        return all;
    }

    Map<FeedKey, Applied> lastApplied() {
        Map<FeedKey, Applied> last = new HashMap<>();
        applied.forEach(one -> last.put(one.feed(), one));
        return last;
    }

    /**
     * At the start of an audit: only what the list lacks, and may still want.
     *
     * @param mayBeAnExport a new address may have been missed; in any other list, a feed that the user takes out is unwanted
     */
    Watch meeting(Holdings list, Decisions decisions, boolean mayBeAnExport, Instant now) {
        Map<FeedKey, Applied> last = lastApplied();
        List<Departure> open = new ArrayList<>();
        for (Departure one : departures) {
            FeedKey key = one.feed().key();
            FeedKey asked = one.asked().key();
            Applied done = last.getOrDefault(key, last.get(asked));
            Instant leftAt = one.leftAt() != null ? one.leftAt() : done != null ? done.at() : now;
            boolean settled = list.has(key)
                    || list.has(asked)
                    || (done != null && done.leftAs() != null)
                    || decisions.drops(key)
                    || decisions.drops(asked);
            boolean wanted = one.awaited() == null ? one.dead() : mayBeAnExport || one.leftAt() != null || done != null;
            if (wanted && !settled && Duration.between(leftAt, now).compareTo(LASTS) <= 0) {
                open.add(new Departure(one.feed(), one.awaited(), one.dead(), leftAt));
            }
        }
        return new Watch(open, List.of());
    }

    /** The feeds that were still listed at the last audit, and that some audit has told the user to remove as dead. */
    Watch advised(Decisions decisions) {
        return new Watch(
                departures.stream()
                        .filter(one ->
                                one.leftAt() == null && decisions.on(one.feed().key()) == null)
                        .filter(one -> one.asked().key().equals(one.feed().key()))
                        .toList(),
                List.of());
    }

    /** With the feeds that these rows take out of the list, and what is to take their place. */
    Watch expecting(AuditResult run, List<Subscription> listed) {
        Map<FeedKey, Departure> all = new LinkedHashMap<>();
        departures.forEach(one -> all.put(one.feed().key(), one));
        Map<FeedKey, Row> rows = new HashMap<>();
        run.where(row -> row.action() != Action.KEEP || all.containsKey(row.key()))
                .forEach(row -> rows.put(row.key(), row));
        listed.stream()
                .filter(feed -> rows.containsKey(feed.key()))
                .forEach(feed -> all.putIfAbsent(feed.key(), new Departure(feed, null, false, null)));
        all.replaceAll((key, one) -> rows.containsKey(key) ? updated(one, requireNonNull(rows.get(key)), run) : one);
        return new Watch(List.copyOf(all.values()), applied);
    }

    private static Departure updated(Departure one, Row row, AuditResult run) {
        // A feed that has come back is shown until it is listed again.
        Instant leftAt = row.reason() == Reason.CAME_BACK ? run.startedAt().toInstant() : one.leftAt();
        if (row.listed().absent() && row.decision() == null) {
            return row.reason() == Reason.CAME_BACK ? new Departure(one.feed(), null, true, leftAt) : one;
        }
        Address awaited =
                row.action() == Action.KEEP ? Address.parse(one.feed().url()).orElse(null) : row.newAddress();
        return new Departure(
                one.feed(),
                row.copy() == Row.Copy.MERGED ? null : awaited,
                row.action() == Action.DROP && row.decision() == null,
                leftAt);
    }

    /** Notes the amendments that a list shows as carried out. */
    public Watch applying(List<Amendment> amendments, List<Subscription> after, Instant at) {
        Set<FeedKey> inUse = after.stream()
                .filter(feed -> !feed.reader().isOutOfUse())
                .map(Subscription::key)
                .collect(Collectors.toSet());
        Stream<Applied> done = amendments.stream()
                .filter(one -> switch (one.kind()) {
                    case DROP, MOVE ->
                        !inUse.contains(one.key())
                                && (!one.feed().reader().isOutOfUse() || inUse.contains(destinationOf(one.row())));
                    case ADD, REVIVE -> inUse.contains(destinationOf(one.row()));
                    case THIN -> inUse.contains(one.key());
                })
                .map(one -> new Applied(at, one.row().key(), destinationOf(one.row())));
        return new Watch(departures, concat(applied, done.toList()));
    }

    public Watch undoing(Instant at) {
        return new Watch(
                departures, applied.stream().filter(one -> !one.at().equals(at)).toList());
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
