package io.feedaudit.store;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The feeds that were dropped on the tool's own verdict. Once their list lacks them, its audits go on asking them for a while. */
public record Watchlist(List<Entry> entries) {
    static final Watchlist EMPTY = new Watchlist(List.of());

    private static final Duration WATCHED_FOR = Duration.ofDays(90);

    /**
     * One feed of one list.
     *
     * @param list the options that name its list or reader
     * @param removedAt null while it was listed when last seen
     */
    public record Entry(
            List<String> list, Subscription feed, @Nullable Instant removedAt) {}

    public boolean has(Predicate<List<String>> list) {
        return entries.stream().map(Entry::list).anyMatch(list);
    }

    /** A fresh export may have another name. */
    public Watchlist renaming(List<String> from, List<String> to) {
        return new Watchlist(entries.stream()
                .map(entry -> entry.list().equals(from) ? new Entry(to, entry.feed(), entry.removedAt()) : entry)
                .toList());
    }

    /** Those to ask in an audit of this list. */
    public List<Subscription> due(List<String> list, List<Subscription> listed, Decisions decisions, Instant now) {
        Set<FeedKey> taken = listed.stream().map(Subscription::key).collect(Collectors.toCollection(HashSet::new));
        return entries.stream()
                .filter(entry -> entry.list().equals(list) && !isOver(entry, now))
                .map(entry -> entry.feed().withSource(""))
                .filter(feed ->
                        (decisions.on(feed.key()) == null || decisions.keeps(feed.key())) && taken.add(feed.key()))
                .toList();
    }

    /** After an audit of the whole list. A feed that has come back stays until it is listed again. */
    public Watchlist after(AuditResult run, List<Subscription> listed, Instant now) {
        Set<FeedKey> present = listed.stream().map(Subscription::key).collect(Collectors.toSet());
        Set<FeedKey> back = keys(run, Row::returns);
        Set<FeedKey> dropped = keys(run, row -> row.action() == Action.DROP && row.decision() == null);
        List<Entry> next = new ArrayList<>();
        for (Entry entry : entries) {
            FeedKey key = entry.feed().key();
            if (!entry.list().equals(run.applyTarget())) {
                next.add(entry);
            } else if (!present.contains(key)) {
                next.add(new Entry(
                        entry.list(),
                        entry.feed(),
                        back.contains(key) ? now : requireNonNullElse(entry.removedAt(), now)));
            }
        }
        next.removeIf(entry -> isOver(entry, now));
        listed.stream()
                .filter(feed -> dropped.contains(feed.key()))
                .forEach(feed -> next.add(new Entry(run.applyTarget(), feed, null)));
        return new Watchlist(next);
    }

    public Watchlist removing(List<String> list, List<Subscription> feeds, Instant now) {
        Set<FeedKey> keys = feeds.stream().map(Subscription::key).collect(Collectors.toSet());
        return new Watchlist(Stream.concat(
                        entries.stream()
                                .filter(entry -> !entry.list().equals(list)
                                        || !keys.contains(entry.feed().key())),
                        feeds.stream().map(feed -> new Entry(list, feed, now)))
                .toList());
    }

    private static boolean isOver(Entry entry, Instant now) {
        Instant removedAt = entry.removedAt();
        return removedAt != null && Duration.between(removedAt, now).compareTo(WATCHED_FOR) > 0;
    }

    private static Set<FeedKey> keys(AuditResult run, Predicate<Row> test) {
        return run.where(test).stream().map(Row::key).collect(Collectors.toSet());
    }
}
