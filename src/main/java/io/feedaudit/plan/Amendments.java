package io.feedaudit.plan;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets the wanted feeds against one list as it is now. */
final class Amendments {
    private final List<Row> rows;
    private final Map<FeedKey, Subscription> held = new HashMap<>();
    private final Map<FeedKey, Watch.Applied> applied;
    private final Map<FeedKey, Watch.Departure> departed;

    /** The addresses that some row wants. */
    private final Set<FeedKey> claimed = new HashSet<>();

    Amendments(List<Row> rows, List<Subscription> subscriptions, Watch watch) {
        this.rows = rows;

        this.applied = watch.lastApplied();
        this.departed = watch.byKey();
        subscriptions.forEach(feed ->
                held.merge(feed.key(), feed, (first, again) -> first.reader().isOutOfUse() ? again : first));
        if (!applied.isEmpty()) {
            rows.stream()
                    .flatMap(row -> Stream.ofNullable(Watch.destinationOf(row)))
                    .forEach(claimed::add);
        }
    }

    List<Amendment> of(Predicate<Row> holds) {
        return rows.stream()
                .filter(holds)
                .flatMap(row -> Stream.concat(ofItsOwnAddress(row).stream(), afterApply(row).stream()))
                .toList();
    }

    private Optional<Amendment> ofItsOwnAddress(Row row) {
        Subscription feed = held.get(row.key());
        if (feed == null) {
            return Optional.ofNullable(departed.get(row.key()))
                    .filter(lacking -> row.listed().absent() && row.isWanted() && !applied.containsKey(row.key()))
                    .map(lacking -> adding(row, lacking));
        }
        Amendment.Kind kind = switch (row.action()) {
            case DROP -> Amendment.Kind.DROP;
            case REPLACE -> Amendment.Kind.MOVE;
            case KEEP ->
                row.copy() == Row.Copy.THINNED
                        ? Amendment.Kind.THIN
                        : feed.reader().isOutOfUse() && isWantedBack(row) ? Amendment.Kind.REVIVE : null;
        };
        return Optional.ofNullable(kind).map(what -> new Amendment(what, row, feed, row.newAddress()));
    }

    /** A feed that works again stays aside while another copy of it is in use. */
    private boolean isWantedBack(Row row) {
        boolean anotherInUse = row.copy() != Row.Copy.LAST && isInUse(row.original());
        return row.decision() != null || (row.reason().isAtHome() && !anotherInUse);
    }

    /** The user has decided otherwise since apply took it away. What else has become of it is their own affair. */
    private Optional<Amendment> afterApply(Row row) {
        Watch.Applied last = applied.get(row.key());
        Watch.Departure gone = departed.get(row.key());
        FeedKey wanted = Watch.destinationOf(row);
        if (last == null || gone == null || isInUse(row.key()) || Objects.equals(last.leftAs(), wanted)) {
            return Optional.empty();
        }
        FeedKey leftAs = last.leftAs();
        if (leftAs != null && !isInUse(leftAs)) {
            return Optional.empty();
        }
        if (leftAs != null && !claimed.contains(leftAs)) {
            Address to = wanted == null
                    ? null
                    : Objects.requireNonNullElseGet(
                            row.newAddress(),
                            () -> Address.parse(gone.feed().url()).orElseThrow());
            return Optional.of(new Amendment(
                    to == null ? Amendment.Kind.DROP : Amendment.Kind.MOVE, row, requireNonNull(held.get(leftAs)), to));
        }
        return wanted == null || held.containsKey(row.key()) ? Optional.empty() : Optional.of(adding(row, gone));
    }

    private static Amendment adding(Row row, Watch.Departure gone) {
        boolean underItsNewAddress =
                row.newAddress() == null && !gone.feed().key().equals(row.key());
        return new Amendment(
                Amendment.Kind.ADD, row, gone.feed(), underItsNewAddress ? gone.awaited() : row.newAddress());
    }

    private boolean isInUse(FeedKey key) {
        Subscription feed = held.get(key);
        return feed != null && !feed.reader().isOutOfUse();
    }
}
