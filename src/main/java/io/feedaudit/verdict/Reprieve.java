package io.feedaudit.verdict;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.ReaderSettings;
import java.util.Optional;
import java.util.stream.Stream;

/** Why a failure is no proof that the feed is dead. The first rule that applies spares it even a strike. */
public enum Reprieve implements Note {
    READER_GETS_IT,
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

    private boolean applies(Evidence evidence, Attempt attempt, Reason symptom) {
        ReaderSettings reader = evidence.subscription().reader();
        Observation seen = attempt.observation();
        boolean shortOfGone = symptom != Reason.GONE || seen.trace().detoured();
        return switch (this) {
            case READER_GETS_IT -> shortOfGone && reader.delivers();
            case READER_HAS_OWN_ROUTE -> shortOfGone && reader.ownRoute() && reader.errors() == 0 && !reader.disabled();
            case NO_WITNESS ->
                seen.needsWitness()
                        && attempt.testimony() != Attempt.Testimony.NETWORK_UP
                        && attempt.testimony() != Attempt.Testimony.WAIVED;
            case TURNED_AWAY -> evidence.platform().turnedAway();
            case MAY_BE_SCRAPED ->
                symptom == Reason.NOT_A_FEED
                        && !seen.isPage(Page.Kind.EMPTY)
                        && evidence.past().lastWorked() == null
                        && !FeedScope.looksLikeFeed(seen.trace().start());
        };
    }
}
