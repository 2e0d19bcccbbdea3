package io.feedaudit.verdict.succession;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Titles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the best of the feeds that a search has found for a subscription. */
public final class SearchFinds {
    private final Observation failed;
    private final OldFeed old;
    private final List<Candidate> candidates;

    private SearchFinds(Evidence evidence, Observation failed, @Nullable Feed known) {
        this.failed = failed;
        this.old = new OldFeed(evidence, failed.trace().start(), known);
        this.candidates = evidence.leads().stream()
                .filter(lead -> lead.source() != Lead.Source.PROVEN)
                .flatMap(lead -> Candidate.of(Candidate.Way.SEARCH, lead).stream())
                .filter(this::isWorthSuggesting)
                .toList();
    }

    public static Optional<AssessedCandidate> best(Evidence evidence) {
        Observation failed = Symptoms.observation(evidence);
        return failed == null
                ? Optional.empty()
                : new SearchFinds(evidence, failed, evidence.past().feed()).best();
    }

    /**
     * A feed in which the publication goes on, for a subscription that has stopped or cannot be read.
     *
     * @param readable {@code known} is what the address gives now, so only a feed with later entries is of use
     */
    public static Optional<Candidate> continuation(Evidence evidence, @Nullable Feed known, boolean readable) {
        if (!evidence.searched()) {
            return Optional.empty();
        }
        SearchFinds finds = new SearchFinds(evidence, requireNonNull(Symptoms.observation(evidence)), known);
        return finds.others(readable).filter(finds::isTheSamePublication).findFirst();
    }

    /** A feed to which the newest entry of this one sends its readers, under whatever name. */
    public static Optional<Candidate> forwarded(Evidence evidence, Feed farewell) {
        List<Address> named = evidence.leads().stream()
                .filter(lead -> lead.source() == Lead.Source.FORWARDED)
                .map(Lead::address)
                .toList();
        return new SearchFinds(evidence, requireNonNull(Symptoms.observation(evidence)), farewell)
                .others(true)
                .filter(one -> named.contains(one.address()) && one.feed().entries() > 0)
                .findFirst();
    }

    private Stream<Candidate> others(boolean onlyLater) {
        Feed known = old.known();
        return candidates.stream()
                .filter(one -> !one.end().samePlace(failed.trace().end()))
                .filter(one -> !onlyLater || known == null || !one.feed().ids().startsWithOneOf(known.ids()));
    }

    /** Less than a replacement takes: a frozen copy has long lost the entries, and often the exact title. */
    private boolean isTheSamePublication(Candidate candidate) {
        AssessedCandidate found = assess(candidate);
        Feed known = old.known();
        Address page = candidate.page();
        boolean shares = known != null && SamePublication.sharesContent(known, candidate.feed());
        boolean resembles = found.proof() != null
                || (page != null
                        && isOnlyFeedOf(page, candidate)
                        && Titles.shareAWord(old.title(), candidate.feed().title()));
        return (shares || (resembles && !found.objections().contains(Objection.STILL_DECLARED)))
                && found.objections().stream()
                        .noneMatch(objection -> objection.doubtsIdentity() && objection != Objection.STRANGER);
    }

    /** Whether further guesses could not find a better one. */
    public static boolean isSettled(Evidence evidence) {
        Feed known = evidence.past().feed();
        return best(evidence)
                .filter(best -> best.isProven()
                        && (best.restsOnContent()
                                || known == null
                                || known.ids().size() == 0))
                .isPresent();
    }

    private Optional<AssessedCandidate> best() {
        Comparator<AssessedCandidate> order = Comparator.comparing((AssessedCandidate one) -> !one.isProven())
                .thenComparing(one -> one.objections().contains(Objection.WIDER))
                .thenComparing(AssessedCandidate::proof, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(one -> one.objections().size());
        return candidates.stream().map(this::assess).min(order);
    }

    private boolean isWorthSuggesting(Candidate candidate) {
        return !candidate.address().samePlace(old.address())
                && SamePublication.isComments(old.address(), old.title())
                        == SamePublication.isComments(
                                candidate.end(), candidate.feed().title())
                && !new WiderFeedRule(old, candidate).isPlatformsOwn();
    }

    private AssessedCandidate assess(Candidate candidate) {
        Proof proof = AssessedCandidate.proofInTheFeed(old, candidate.feed());
        AssessedCandidate found = new AssessedCandidate(
                candidate,
                proof != null ? proof : proofOnThePage(candidate),
                ObjectionRules.objections(old, candidate));
        return found.restsOnContent() || !hasNarrowerRival(candidate)
                ? found
                : new AssessedCandidate(candidate, found.proof(), List.of(Objection.WIDER));
    }

    /** Another find keeps a word of the old address that this one has lost. */
    private boolean hasNarrowerRival(Candidate candidate) {
        return FeedScope.of(old.address()).words().stream()
                .filter(word -> !FeedScope.names(candidate.address(), word))
                .anyMatch(word -> candidates.stream().anyMatch(rival -> FeedScope.names(rival.address(), word)));
    }

    private @Nullable Proof proofOnThePage(Candidate candidate) {
        Address page = candidate.page();
        if (page == null || old.known() != null || !isOnlyFeedOf(page, candidate)) {
            return null;
        }
        Feed feed = candidate.feed();
        // Whoever buys a domain puts its name into the title too.
        String domain = Titles.letters(Domains.site(old.address().host()));
        if (Titles.oneInsideTheOther(old.title(), feed.title())
                .filter(shorter -> !domain.contains(shorter))
                .isPresent()) {
            return Proof.PART_OF_TITLE;
        }
        if (Titles.namesAPerson(old.title())
                && Titles.same(old.title(), feed.metadata().author())) {
            return Proof.AUTHOR;
        }
        boolean subscribedToPage = page.samePlace(old.address())
                && failed.trace().succeeded()
                && old.evidence().past().lastWorked() == null
                && !FeedScope.looksLikeFeed(page);
        return subscribedToPage ? Proof.FEED_OF_PAGE : null;
    }

    /** Comments aside. One feed in several formats is one feed, and a page's own outranks those of the site above it. */
    private boolean isOnlyFeedOf(Address page, Candidate candidate) {
        List<Candidate> declared = old.evidence().leads().stream()
                .filter(lead -> lead.source() == Lead.Source.DECLARED && page.equals(lead.page()))
                .flatMap(lead -> Candidate.of(Candidate.Way.SEARCH, lead).stream())
                .filter(candidates::contains)
                .toList();
        String folder = page.path().endsWith("/") ? page.path() : page.path() + "/";
        List<Candidate> below = declared.stream()
                .filter(one -> one.address().path().startsWith(folder))
                .toList();
        List<Candidate> own = below.isEmpty() ? declared : below;
        Feed feed = candidate.feed();
        return own.contains(candidate)
                && own.stream()
                        .allMatch(one -> one.feed().title().equals(feed.title())
                                || SamePublication.haveSameEntries(one.feed(), feed));
    }
}
