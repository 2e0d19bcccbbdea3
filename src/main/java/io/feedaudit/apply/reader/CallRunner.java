package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.ReaderCall.Kind;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.apply.reader.api.UnansweredException;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.store.Journal.Outcome;
import io.feedaudit.trouble.UnavailableException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Makes the calls of a plan, and goes on after one that fails. What a reader answers to a new subscription proves nothing, so
 * no feed goes before the reader's list has shown what came of them all.
 */
final class CallRunner {
    private final EditableReader reader;
    private final ReaderFeeds before;
    private final Log log;
    private final Consumer<String> complaints;
    private final List<Addition> additions = new ArrayList<>();
    private final Set<String> accountedFor = new HashSet<>();

    /** Places that the reader has followed to another address. */
    private final Set<String> redirected = new HashSet<>();

    /** Places that it holds in a spelling of its own, which may not work. */
    private final Set<String> respelled = new HashSet<>();

    private int made;
    private int failed;

    interface Log {
        Log NONE = step -> outcome -> {};

        /** Notes that a step is begun, and returns what takes its outcome. */
        Consumer<Outcome> announce(ReaderCall step);
    }

    /** {@code answer} is BEGUN if none came; {@code error} is empty after an OK. */
    private record Addition(ReaderCall step, Consumer<Outcome> outcome, Outcome answer, String error) {}

    /** {@code feeds} are those that the plan was made from. */
    CallRunner(EditableReader reader, List<ReaderSubscription> feeds, Log log, Consumer<String> complaints) {
        this.reader = reader;
        this.before = ReaderFeeds.of(feeds);
        this.log = log;
        this.complaints = complaints;
    }

    Target.Tally run(List<ReaderCall> steps) {
        List<ReaderCall> removals = steps.stream().filter(ReaderCall::removes).toList();
        steps.stream().filter(step -> !step.removes()).forEach(this::attempt);
        boolean outdated = !additions.isEmpty()
                || (removals.size() < steps.size()
                        && removals.stream().anyMatch(step -> !step.url().isEmpty()));
        ReaderFeeds now;
        try {
            now = outdated ? ReaderFeeds.of(reader.subscriptions()) : before;
        } catch (UnavailableException unlisted) {
            additions.forEach(
                    addition -> fail(addition.step(), "cannot tell what came of it: " + unlisted.getMessage()));
            removals.forEach(step -> fail(step, "left alone: " + unlisted.getMessage()));
            return new Target.Tally(made, failed);
        }
        additions.forEach(addition -> now.at(addition.step().added()).forEach(feed -> accountedFor.add(feed.id())));
        additions.forEach(addition -> settle(addition, now));
        removals.forEach(step -> remove(step, now));
        return new Target.Tally(made, failed);
    }

    private void attempt(ReaderCall step) {
        Consumer<Outcome> outcome = log.announce(step);
        Outcome answer = Outcome.DONE;
        String error = "";
        try {
            call(step);
        } catch (UnansweredException | UnavailableException trouble) {
            answer = trouble instanceof UnansweredException ? Outcome.BEGUN : Outcome.FAILED;
            error = String.valueOf(trouble.getMessage());
        }
        if (step.adds()) {
            additions.add(new Addition(step, outcome, answer, error));
        } else {
            outcome.accept(answer);
            count(step, error);
        }
    }

    private void call(ReaderCall step) {
        FeedSnapshot feed = step.feed();
        switch (step.kind()) {
            case CHANGE_ADDRESS -> reader.changeAddress(feed, step.url());
            case SUBSCRIBE -> reader.subscribe(feed.at(step.url(), step.folders()));
            case RESTORE -> reader.restore(feed);
            case SET_ASIDE -> reader.setAside(feed);
            case BRING_BACK -> reader.bringBack(feed, step.folders());
            case DELETE -> reader.delete(feed);
        }
    }

    /** The journal gets what has happened, where that is not what was planned. */
    private void settle(Addition addition, ReaderFeeds now) {
        ReaderCall step = addition.step();
        FeedSnapshot got = resultOf(addition, now).orElse(null);
        if (got == null) {
            // Without an answer the feed may yet appear, so the step stays begun.
            if (addition.answer() != Outcome.BEGUN) {
                addition.outcome().accept(Outcome.FAILED);
            }
            fail(
                    step,
                    addition.answer() == Outcome.DONE
                            ? "the reader took it, but does not list the feed; it may be hidden or archived"
                            : addition.error());
            return;
        }
        FeedSnapshot was = before.byId().get(got.id());
        boolean asPlanned = was == null && ReaderFeeds.isAt(got, step.added());
        addition.outcome().accept(asPlanned ? Outcome.DONE : Outcome.WITHOUT_EFFECT);
        if (!ReaderFeeds.isAt(got, step.added())) {
            (now.like(step.added()).anyMatch(got::equals) ? respelled : redirected).add(Spellings.place(step.added()));
        }
        if (was != null) {
            settleMerge(step, was, got);
            return;
        }
        if (!asPlanned) {
            log.announce(new ReaderCall(
                            step.kind(),
                            step.kind() == Kind.RESTORE ? got : step.feed(),
                            got.url(),
                            step.folders(),
                            step.reason(),
                            step.stars()))
                    .accept(Outcome.DONE);
            say(step, "the reader lists it as " + got);
        }
        count(step, addition.answer() == Outcome.FAILED ? addition.error() : "");
    }

    /** Some readers store the address that a redirect leads to. */
    private Optional<FeedSnapshot> resultOf(Addition addition, ReaderFeeds now) {
        ReaderCall step = addition.step();
        Predicate<FeedSnapshot> isNew = feed -> !before.byId().containsKey(feed.id());
        return now.at(step.added())
                .findFirst()
                .or(() -> now.like(step.added()).filter(isNew).findFirst())
                .or(() -> addition.answer() != Outcome.DONE
                        ? Optional.empty()
                        : now.byId().values().stream()
                                .filter(isNew.and(feed ->
                                        feed.title().equals(step.feed().title()) && accountedFor.add(feed.id())))
                                .findFirst()
                                .or(() -> now.like(step.added())
                                        .filter(feed -> reader.kind().mayMergeSpellings())
                                        .findFirst()));
    }

    /** CommaFeed gives the subscription that it has the new one's title and folder, and its address only from http to https. */
    private void settleMerge(ReaderCall step, FeedSnapshot was, FeedSnapshot got) {
        boolean changed = !got.url().equals(was.url());
        if (changed) {
            log.announce(new ReaderCall(
                            Kind.CHANGE_ADDRESS, was, got.url(), was.folders(), step.reason(), step.stars()))
                    .accept(Outcome.DONE);
            made++;
        }
        say(
                step,
                changed
                        ? "the reader has changed " + was + " in place, so that subscription stays, with its entries"
                        : "the reader takes it for " + was + ", which stays as it is");
        try {
            if (!got.title().equals(was.title())) {
                reader.rename(got, was.title());
            }
            if (!got.folders().equals(was.folders()) && !(changed && was.inactive())) {
                reader.bringBack(got, was.folders());
            }
        } catch (UnavailableException refused) {
            fail(step, was + " did not get its title and folder back: " + refused.getMessage());
        }
    }

    private void remove(ReaderCall step, ReaderFeeds now) {
        FeedSnapshot feed = now.byId().get(step.feed().id());
        if (feed == null || !feed.url().equals(step.feed().url())) {
            return;
        }
        if (step.url().isEmpty()
                || redirected.contains(Spellings.place(step.url()))
                || now.at(step.url()).anyMatch(other -> !other.inactive() && !other.equals(feed))) {
            attempt(step);
        } else if (!respelled.contains(Spellings.place(step.url()))) {
            fail(step, "left alone, since the address in its place was not added");
        }
    }

    private void count(ReaderCall step, String error) {
        if (error.isEmpty()) {
            made++;
        } else {
            fail(step, error);
        }
    }

    private void fail(ReaderCall step, String why) {
        failed++;
        say(step, why);
    }

    private void say(ReaderCall step, String what) {
        complaints.accept(step.words(reader.kind()) + ": " + what);
    }
}
