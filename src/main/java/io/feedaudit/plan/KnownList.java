package io.feedaudit.plan;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What lasts of one list from one command to the next.
 *
 * @param name what its journal is kept under
 * @param way what has been learnt of it; {@code EITHER} if nothing
 * @param feeds hashes of the addresses that it had or was to get, to know it by under a new name
 * @param staying how many of its feeds were to stay
 */
public record KnownList(ListId id, String name, Finishing.Way way, Set<Integer> feeds, int staying, Watch watch) {
    /** A list as an audit finds it. */
    public record Meeting(KnownList list, Finishing finishing) {}

    public static KnownList blank(ListId id, String name) {
        return new KnownList(id, name, Finishing.Way.EITHER, Set.of(), 0, Watch.NONE);
    }

    /** Whether each has most of the other's feeds. */
    public boolean resembles(List<Subscription> other) {
        long shared = other.stream().filter(this::has).count();
        return shared * 2 > other.size() && shared * 2 > staying;
    }

    public boolean has(Subscription feed) {
        return feeds.contains(feed.key().text().hashCode());
    }

    public KnownList as(ListId other, String otherName) {
        return new KnownList(other, otherName, way, feeds, staying, watch);
    }

    public KnownList with(Watch other) {
        return new KnownList(id, name, way, feeds, staying, other);
    }

    /** After an audit or a decision, and before an apply. */
    public KnownList expecting(AuditResult run, List<Subscription> listed) {
        Watch next = watch.expecting(run, listed);
        Set<FeedKey> dropped = run.where(row -> row.action() == Action.DROP || row.copy() == Row.Copy.MERGED).stream()
                .map(Row::key)
                .collect(Collectors.toSet());

        int stay = (int)
                listed.stream().filter(feed -> !dropped.contains(feed.key())).count();
        return new KnownList(id, name, way, hashes(listed, next), stay, next);
    }

    private static Set<Integer> hashes(List<Subscription> listed, Watch watch) {
        return Stream.of(listed, watch.awaited())
                .flatMap(List::stream)
                .map(feed -> feed.key().text().hashCode())
                .collect(Collectors.toSet());
    }

    /**
     * What the list shows of the work since its last audit.
     *
     * @param format the way that its format allows
     * @param renamed it has a new name
     * @param savedAt when its file was written
     */
    public Meeting meeting(
            List<Subscription> listed,
            Finishing.Way format,
            boolean renamed,
            @Nullable Instant savedAt,
            Decisions decisions,
            Instant now) {
        Holdings list = Holdings.of(watch.departures().isEmpty() ? List.of() : listed);
        boolean edited = !watch.applied().isEmpty();
        boolean replaced = edited && format == Finishing.Way.EITHER && lacksTheEdits(list, renamed);
        boolean byHand = !edited && format != Finishing.Way.APPLY;
        List<Watch.Departure> asked = byHand ? asked(decisions) : List.of();
        Finishing.Share imports = share(
                asked,
                one -> one.awaited() != null
                        || (one.leftAt() != null && list.has(one.feed().key())),
                one -> list.has(one.asked().key()));
        Finishing.Share removals = share(
                asked, one -> one.leftAt() == null, one -> !list.has(one.feed().key()));

        Finishing.Way learnt = replaced
                ? Finishing.Way.EITHER
                : edited
                        ? Finishing.Way.APPLY
                        : way == Finishing.Way.EITHER && imports.done() + removals.done() > 0
                                ? Finishing.Way.BY_HAND
                                : way;
        Finishing.Way known = format == Finishing.Way.EITHER ? learnt : format;
        Watch open = (replaced ? new Watch(watch.departures(), List.of()) : watch)
                .meeting(list, decisions, format != Finishing.Way.APPLY, now);
        // The same export cannot show what the user has removed on our advice, even if that feed has recovered since.
        boolean unrenewed =
                byHand && known != Finishing.Way.APPLY && hashes(listed, watch).equals(feeds);
        return new Meeting(
                new KnownList(id, name, learnt, feeds, staying, unrenewed ? open.and(watch.advised(decisions)) : open),
                known == Finishing.Way.APPLY
                        ? new Finishing(
                                known,
                                null,
                                format != known && way != known,
                                Finishing.Share.NONE,
                                Finishing.Share.NONE)
                        : new Finishing(
                                known, format == Finishing.Way.EITHER ? savedAt : null, false, imports, removals));
    }

    /** Whether a fresh export has taken the place of the file that apply edited. One missing address may be the user's own doing. */
    private boolean lacksTheEdits(Holdings list, boolean renamed) {
        Collection<Watch.Applied> edits = watch.lastApplied().values().stream()
                .filter(one -> !one.feed().equals(one.leftAs()))
                .toList();
        long missing = edits.stream()
                .flatMap(one -> Stream.ofNullable(one.leftAs()))
                .filter(key -> !list.has(key))
                .count();
        return missing > (renamed ? 0 : 1)
                || edits.stream().filter(one -> list.has(one.feed())).count() * 2 > edits.size();
    }

    /** Without those that the user has since decided to leave in the list. */
    private List<Watch.Departure> asked(Decisions decisions) {
        return watch.departures().stream()
                .filter(one -> one.leftAt() != null
                        || !one.asked().key().equals(one.feed().key())
                        || (one.awaited() == null && !decisions.keeps(one.feed().key())))
                .toList();
    }

    private static Finishing.Share share(
            List<Watch.Departure> all, Predicate<Watch.Departure> isAsked, Predicate<Watch.Departure> isDone) {
        List<Watch.Departure> asked = all.stream().filter(isAsked).toList();
        return new Finishing.Share((int) asked.stream().filter(isDone).count(), asked.size());
    }
}
