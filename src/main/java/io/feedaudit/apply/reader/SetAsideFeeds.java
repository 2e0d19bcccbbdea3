package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.journal.Journal;
import io.feedaudit.store.journal.Journal.Entry;
import io.feedaudit.store.journal.Journal.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The feeds that {@code apply} has set aside in one reader, by its journal. */
final class SetAsideFeeds {
    private final Journal<Step> journal;
    private final List<ReaderSubscription> feeds;
    private final Map<FeedKey, Entry<Step>> entries = new HashMap<>();

    /** The addresses that were subscribed to for feeds that were set aside already. */
    private final Map<FeedKey, String> successors = new HashMap<>();

    SetAsideFeeds(Journal<Step> journal, ReaderKind kind, List<ReaderSubscription> feeds) {
        this.journal = journal;
        this.feeds = feeds;
        journal.runs().forEach(run -> run.entries().forEach(this::replay));
        if (kind.followsMoves()) {
            followMoves();
        }
    }

    /** Each with the step that did it. */
    Map<FeedKey, Step> steps() {
        Map<FeedKey, Step> steps = new HashMap<>();
        entries.forEach((key, entry) -> {
            Step step = entry.step();
            steps.put(
                    key,
                    new Step(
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
            Entry<Step> entry = stillAside ? null : entries.remove(key);
            if (entry != null) {
                journal.record(entry, entry.outcome() == Outcome.DONE ? Outcome.OVERRIDDEN : Outcome.WITHOUT_EFFECT);
            }
        });
    }

    private void replay(Entry<Step> entry) {
        FeedKey key = entry.step().feed().key();
        Step.Kind kind = entry.step().kind();
        if (kind == Step.Kind.SET_ASIDE && entry.outcome().mayHold()) {
            entries.put(key, entry);
            successors.remove(key);
        } else if (kind == Step.Kind.SUBSCRIBE && entry.outcome() == Outcome.DONE) {
            successors.put(key, entry.step().url());
        } else if (kind == Step.Kind.SET_ASIDE || entry.outcome() == Outcome.DONE) {
            entries.remove(key);
            entries.values()
                    .removeIf(earlier -> earlier.step()
                            .feed()
                            .id()
                            .equals(entry.step().feed().id()));
        }
    }

    private void followMoves() {
        Map<String, FeedKey> keysById = new HashMap<>();
        feeds.forEach(feed -> keysById.put(feed.snapshot().id(), feed.snapshot().key()));
        Map.copyOf(entries).forEach((key, entry) -> {
            FeedKey now = keysById.getOrDefault(entry.step().feed().id(), key);
            if (!now.equals(key)) {
                entries.remove(key);
                entries.putIfAbsent(now, entry);
            }
        });
    }
}
