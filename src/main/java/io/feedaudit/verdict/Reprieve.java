package io.feedaudit.verdict;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.ReaderSettings;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Why a failure is no proof that the feed is dead. The first rule that applies spares it even a strike. */
public enum Reprieve implements Note {
    READER_GETS_IT,
    /** Its newest entry in the reader is recent, but may be from before the failure. */
    READER_GOT_IT,
    READER_HAS_OWN_ROUTE,
    NO_WITNESS,
    TURNED_AWAY,
    /** Some readers follow pages and plain text. */
    MAY_BE_SCRAPED;

    public static Optional<Reprieve> of(Evidence evidence, Attempt attempt, Reason symptom) {
        return Stream.of(values())
                .filter(rule -> rule.applies(evidence, attempt, symptom))
                .findFirst();
    }

    /** What the reader's entries show of a feed that cannot be read from here. */
    public static Optional<Reprieve> byEntries(Evidence evidence) {
        ReaderSettings reader = evidence.subscription().reader();
        Instant arrived = reader.lastEntry();
        Instant failed = evidence.past().trouble().since();
        return reader.delivers()
                ? Optional.of(
                        arrived == null || (failed != null && arrived.isAfter(failed)) ? READER_GETS_IT : READER_GOT_IT)
                : Optional.empty();
    }

    private boolean applies(Evidence evidence, Attempt attempt, Reason symptom) {
        ReaderSettings reader = evidence.subscription().reader();
        Observation seen = attempt.observation();
        boolean shortOfGone = symptom != Reason.GONE || seen.trace().detoured();
        return switch (this) {
            case READER_GETS_IT, READER_GOT_IT ->
                shortOfGone && byEntries(evidence).equals(Optional.of(this));
            case READER_HAS_OWN_ROUTE -> shortOfGone && reader.ownRoute() && reader.errors() == 0 && !reader.disabled();
            case NO_WITNESS ->
                seen.needsWitness()
                        && attempt.testimony() != Attempt.Testimony.NETWORK_UP
                        && attempt.testimony() != Attempt.Testimony.WAIVED;
            case TURNED_AWAY -> evidence.platform().turnedAway();
            case MAY_BE_SCRAPED ->
                symptom == Reason.NOT_A_FEED
                        && !seen.isPage(Page.Kind.EMPTY)
                        && !seen.isPage(Page.Kind.DEAD)
                        && evidence.past().lastWorked() == null
                        && !FeedScope.looksLikeFeed(seen.trace().start());
        };
    }
}
