package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the next run is to know of a feed's trouble: since when, what was tried, and where the feed has gone. */
final class Troubles {
    /** More than one search has guesses. */
    private static final int MOST_MISSES = 128;

    private Troubles() {}

    /** {@code shown} is the feed at the verdict's new address, if it has one. */
    static Past.Trouble after(Evidence evidence, Verdict verdict, @Nullable Feed shown, Instant now) {
        Past.Trouble before = evidence.past().trouble();
        boolean fails = Symptoms.of(evidence).weight() != Reason.Weight.WORKING;
        Address moved = verdict.reason() == Reason.TEMPORARY_REDIRECT ? null : verdict.newAddress();
        return new Past.Trouble(
                fails ? Collections.min(List.of(now, requireNonNullElse(before.since(), now))) : null,
                searchedInVain(evidence, verdict, now),
                fails ? misses(evidence) : List.of(),
                moved != null
                        ? new Past.Successor(new FeedKey(moved.toString()), shown)
                        : !verdict.deliversItsFeed() ? before.successor() : null);
    }

    /** Another kind of trouble deserves a search of its own. */
    private static @Nullable Instant searchedInVain(Evidence evidence, Verdict verdict, Instant now) {
        if (evidence.searched()) {
            return verdict.offer() == null && !evidence.hasLead(Lead.Source.CUT_OFF) ? now : null;
        }
        return verdict.reason() == Symptoms.lastReason(evidence.past())
                ? evidence.past().trouble().searchedInVain()
                : null;
    }

    /** A guess that was made again leaves its old place, whatever came of it. */
    private static List<Integer> misses(Evidence evidence) {
        List<Integer> misses = new ArrayList<>(evidence.past().trouble().missedGuesses());
        for (Lead lead : evidence.leads()) {
            Integer guess = Past.Trouble.hashOf(lead.observation().trace().start());
            misses.remove(guess);
            if (lead.source() == Lead.Source.MISSED) {
                misses.add(guess);
            }
        }
        return List.copyOf(misses.subList(Math.max(0, misses.size() - MOST_MISSES), misses.size()));
    }
}
