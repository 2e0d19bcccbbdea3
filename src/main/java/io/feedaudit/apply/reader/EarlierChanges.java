package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.store.Journal;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What {@code apply} has done in one reader that still holds, by its journal. */
final class EarlierChanges {
    private final Journal<ReaderCall> journal;
    private final List<ReaderSubscription> feeds;
    private final ReaderFeeds index;

    /** The steps that set feeds aside. */
    private final Map<FeedKey, Entry<ReaderCall>> entries = new HashMap<>();

    /** The addresses that were subscribed to for feeds that were set aside already. */
    private final Map<FeedKey, String> successors = new HashMap<>();

    EarlierChanges(Journal<ReaderCall> journal, ReaderKind kind, List<ReaderSubscription> feeds) {
        this.journal = journal;
        this.feeds = feeds;
        this.index = ReaderFeeds.of(feeds);
        all().forEach(this::replay);
        if (!kind.changesAddresses()) {
            followMoves();
        }
    }

    /** The feeds as an audit takes them: it tells those that {@code apply} disabled from those that the user did. */
    List<Subscription> marked(Map<FeedKey, String> aliases) {
        List<Subscription> marked = new ArrayList<>();
        for (ReaderSubscription feed : feeds) {
            FeedKey key = feed.snapshot().key();
            ReaderSettings settings = feed.subscription().reader().withAlias(aliases.getOrDefault(key, ""));
            marked.add(feed.subscription()
                    .withReader(
                            feed.snapshot().inactive() && entries.containsKey(key)
                                    ? settings.withSetAside(true)
                                    : settings));
        }
        return marked;
    }

    /** As they were in use: one that was set aside first has the folders that it had before. */
    Map<FeedKey, FeedSnapshot> deleted() {
        Map<FeedKey, FeedSnapshot> deleted = new HashMap<>();
        all().map(Entry::step)
                .filter(step -> step.kind() == ReaderCall.Kind.DELETE)
                .forEach(step -> {
                    FeedSnapshot was = step.feed();
                    deleted.put(
                            was.key(),
                            new FeedSnapshot(
                                    was.id(),
                                    was.url(),
                                    was.title(),
                                    step.folders(),
                                    was.siteUrl(),
                                    false,
                                    was.settings()));
                });
        return deleted;
    }

    /** By feed, the place that the reader was given for it and took for another spelling, while it has that one. */
    Map<FeedKey, String> aliases() {
        Map<FeedKey, String> aliases = new HashMap<>();
        all().filter(entry -> entry.step().adds() && entry.outcome() == Outcome.WITHOUT_EFFECT)
                .map(Entry::step)
                .filter(step -> index.at(step.added()).findAny().isEmpty()
                        && index.like(step.added()).findAny().isPresent())
                .forEach(step -> aliases.put(step.feed().key(), Spellings.place(step.added())));
        return aliases;
    }

    /** Each with the step that did it. */
    Map<FeedKey, ReaderCall> setAside() {
        Map<FeedKey, ReaderCall> steps = new HashMap<>();
        entries.forEach((key, entry) -> {
            ReaderCall step = entry.step();
            steps.put(
                    key,
                    new ReaderCall(
                            step.kind(),
                            step.feed(),
                            successors.getOrDefault(key, step.url()),
                            step.folders(),
                            step.reason(),
                            step.stars()));
        });
        return steps;
    }

    /** A feed that the user has taken back into use is theirs, also if they disable it later. */
    void releaseThoseInUse() {
        Map<FeedKey, Boolean> inactive = new HashMap<>();
        feeds.forEach(
                feed -> inactive.merge(feed.snapshot().key(), feed.snapshot().inactive(), Boolean::logicalOr));
        inactive.forEach((key, stillAside) -> {
            Entry<ReaderCall> entry = stillAside ? null : entries.remove(key);
            if (entry != null) {
                journal.record(entry, entry.outcome() == Outcome.DONE ? Outcome.OVERRIDDEN : Outcome.WITHOUT_EFFECT);
            }
        });
    }

    private Stream<Entry<ReaderCall>> all() {
        return journal.runs().stream().flatMap(run -> run.entries().stream());
    }

    private void replay(Entry<ReaderCall> entry) {
        FeedKey key = entry.step().feed().key();
        ReaderCall.Kind kind = entry.step().kind();
        if (kind == ReaderCall.Kind.SET_ASIDE && entry.outcome().mayHold()) {
            entries.put(key, entry);
            successors.remove(key);
        } else if (kind == ReaderCall.Kind.SUBSCRIBE && entry.outcome() == Outcome.DONE) {
            successors.put(key, entry.step().url());
        } else if (kind == ReaderCall.Kind.SET_ASIDE || entry.outcome() == Outcome.DONE) {
            entries.remove(key);
            entries.values()
                    .removeIf(earlier -> earlier.step()
                            .feed()
                            .id()
                            .equals(entry.step().feed().id()));
        }
    }

    /** FreshRSS changes an address after a redirect, and CommaFeed from http to https. */
    private void followMoves() {
        Map.copyOf(entries).forEach((key, entry) -> {
            FeedKey now = index.byId()
                    .getOrDefault(entry.step().feed().id(), entry.step().feed())
                    .key();
            if (!now.equals(key)) {
                entries.remove(key);
                entries.putIfAbsent(now, entry);
            }
        });
    }
}
