package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.ReaderCall.Kind;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The steps that reverse one run. Each is judged by the reader as it is now, so it does not matter how far the run
 * got, and what the user has changed since is left alone.
 */
final class UndoPlanner {
    private final ReaderState reader;
    private final ReaderPlan plan = new ReaderPlan();

    /** By address, as the steps planned so far leave them. */
    private final Map<String, List<FeedSnapshot>> feeds = new HashMap<>();

    private final Set<String> inUse = new HashSet<>();

    private UndoPlanner(ReaderState reader) {
        this.reader = reader;
        reader.feeds().stream().map(ReaderSubscription::snapshot).forEach(this::hold);
    }

    static ReaderPlan plan(ReaderState reader, List<Entry<ReaderCall>> run) {
        UndoPlanner planner = new UndoPlanner(reader);
        for (int n = run.size() - 1; n >= 0; n--) {
            planner.reverse(run.get(n));
        }
        return planner.plan;
    }

    private void reverse(Entry<ReaderCall> entry) {
        ReaderCall step = entry.step();
        FeedSnapshot was = step.feed();
        switch (step.kind()) {
            case CHANGE_ADDRESS -> {
                if (reader.kind().changesAddresses()) {
                    changeBack(step);
                } else {
                    plan.skip(
                            was,
                            "it stays at " + Passwords.mask(step.url())
                                    + ", since the reader's API cannot change an address back");
                }
            }
            case SUBSCRIBE -> {
                if (mayHaveAdded(entry)) {
                    unsubscribe(step);
                }
            }
            case SET_ASIDE ->
                findOrSay(was)
                        .filter(now -> now.inactive() && entry.outcome().mayHold())
                        .ifPresent(now -> bringBack(now, step));
            case BRING_BACK -> findOrSay(was).filter(now -> !now.inactive()).ifPresent(now -> setAside(now, step));
            case DELETE -> restore(step);
            case RESTORE ->
                find(was).filter(now -> mayHaveAdded(entry)).ifPresent(now -> {
                    if (reader.starsOf(now) == 0) {
                        add(Kind.DELETE, now, "", now.folders());
                    } else {
                        plan.skip(now, "it stays, since unsubscribing would lose its stars");
                    }
                });
        }
    }

    /** Otherwise a feed at that address is the user's own. */
    private static boolean mayHaveAdded(Entry<ReaderCall> entry) {
        return entry.outcome() == Outcome.DONE || entry.outcome() == Outcome.BEGUN;
    }

    private void changeBack(ReaderCall step) {
        FeedSnapshot was = step.feed();
        Optional<FeedSnapshot> moved = at(step.url()).stream()
                .filter(now -> now.id().equals(was.id()) && now.url().equals(step.url()))
                .findFirst();
        if (moved.isPresent() && at(was.url()).stream().allMatch(moved.get()::equals)) {
            add(Kind.CHANGE_ADDRESS, moved.get(), was.url(), was.folders());
            hold(moved.get().at(was.url(), moved.get().folders()));
        } else if (moved.isPresent()) {
            plan.skip(was, "the reader has this address again, so " + Passwords.mask(step.url()) + " stays");
        } else if (at(was.url()).isEmpty()) {
            plan.skip(was, "cannot be brought back, since it has been changed or deleted in the reader");
        }
    }

    private void unsubscribe(ReaderCall step) {
        for (FeedSnapshot added : at(step.url())) {
            if ((!inUse.contains(Spellings.place(step.feed().url()))
                            && !step.feed().inactive())
                    || at(step.feed().url()).isEmpty()) {
                plan.skip(added, "it stays, since the subscription that it replaced does not come back");
            } else if (reader.starsOf(added) != 0) {
                plan.skip(
                        added,
                        "it stays, since unsubscribing would lose its stars ("
                                + ReaderCall.starWords(reader.starsOf(added)) + ")");
            } else if (isEdited(added, step)) {
                plan.skip(added, "it stays, since it has been moved or renamed in the reader");
            } else {
                add(
                        Kind.DELETE,
                        added,
                        step.feed().inactive() ? "" : step.feed().url(),
                        added.folders());
            }
        }
    }

    /** A reader gives a feed without a title or a folder its own. */
    private static boolean isEdited(FeedSnapshot added, ReaderCall step) {
        return (!step.folders().isEmpty() && !step.folders().containsAll(added.folders()))
                || (!step.feed().title().isEmpty()
                        && !added.title().equals(step.feed().title()));
    }

    private void bringBack(FeedSnapshot now, ReaderCall step) {
        add(Kind.BRING_BACK, now, "", step.feed().folders());
        inUse.add(Spellings.place(now.url()));
    }

    private void setAside(FeedSnapshot now, ReaderCall step) {
        if (reader.kind().setsAsideByDisabling()
                || step.folders().isEmpty()
                || step.folders().containsAll(now.folders())) {
            add(Kind.SET_ASIDE, now, "", now.folders());
        } else {
            plan.skip(now, "it stays, since it has been moved in the reader");
        }
    }

    private void restore(ReaderCall step) {
        FeedSnapshot was = step.feed();
        if (find(was).isEmpty()) {
            add(Kind.RESTORE, was, "", was.folders());
            hold(was);
            plan.note("the entries of " + was.key() + " cannot be brought back (" + ReaderCall.starWords(step.stars())
                    + ")");
            plan.note("a feed that is subscribed again does not get back "
                    + reader.kind().lostByDeleting());
        }
    }

    private void add(Kind kind, FeedSnapshot feed, String url, List<String> folders) {
        plan.add(new ReaderCall(kind, feed, url, folders, "undo", reader.starsOf(feed)));
    }

    private Optional<FeedSnapshot> findOrSay(FeedSnapshot was) {
        Optional<FeedSnapshot> found = find(was);
        if (found.isEmpty()) {
            plan.skip(was, "cannot be brought back, since it has been changed or deleted in the reader");
        }
        return found;
    }

    /** A feed that was deleted and restored has another id, and one that the reader moved has another address. */
    private Optional<FeedSnapshot> find(FeedSnapshot was) {
        List<FeedSnapshot> there = at(was.url()).stream()
                .filter(now -> now.url().equals(was.url()))
                .toList();
        return there.stream()
                .filter(now -> now.id().equals(was.id()))
                .findFirst()
                .or(() -> there.stream().findFirst())
                .or(() -> reader.feeds().stream()
                        .map(ReaderSubscription::snapshot)
                        .filter(now ->
                                !reader.kind().changesAddresses() && now.id().equals(was.id()))
                        .findFirst());
    }

    private List<FeedSnapshot> at(String url) {
        return feeds.getOrDefault(Spellings.place(url), List.of());
    }

    private void hold(FeedSnapshot feed) {
        String place = Spellings.place(feed.url());
        feeds.computeIfAbsent(place, unused -> new ArrayList<>()).add(feed);
        if (!feed.inactive()) {
            inUse.add(place);
        }
    }
}
