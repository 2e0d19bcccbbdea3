package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Listing;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.ListedFeed.Presence;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Boils verdicts down to the rows of a stored result. No decision counts yet. */
public final class Rows {
    private Rows() {}

    /** {@code listing} is the whole list, of which the run may have checked a part. */
    public static List<Row> of(
            List<Judgement> judgements, Listing listing, Function<Judgement, @Nullable Gist> baselines, ZoneId zone) {
        Set<FeedKey> listed =
                listing.subscriptions().stream().map(Subscription::key).collect(Collectors.toSet());
        Set<FeedKey> repeated = listing.repeated();
        Set<String> places = listing.subscriptions().stream()
                        .anyMatch(feed -> feed.reader().setAside())
                ? listed.stream().map(key -> Spellings.place(key.text())).collect(Collectors.toSet())
                : Set.of();
        List<Row> rows = new ArrayList<>();
        for (Judgement judged : judgements) {
            Subscription feed = judged.subscription();
            Address successor = judged.verdict().newAddress();
            Presence presence = repeated.contains(feed.key()) ? Presence.REPEATED : Presence.LISTED;
            // A feed that is set aside is news again when it turns up at an address that the reader lacks.
            boolean aside =
                    feed.reader().setAside() && (successor == null || places.contains(successor.withoutLogin()));
            rows.add(of(
                    judged,
                    !listed.contains(feed.key()) ? Presence.ABSENT : aside ? Presence.SET_ASIDE : presence,
                    baselines.apply(judged),
                    zone));
        }
        return rows;
    }

    public static Row of(Judgement judged, Presence presence, ZoneId zone) {
        return of(judged, presence, null, zone);
    }

    private static Row of(Judgement judged, Presence presence, @Nullable Gist baseline, ZoneId zone) {
        Subscription entry = judged.subscription();
        return new Row(
                new ListedFeed(
                        entry.key(),
                        entry.shownTitle(),
                        entry.folders(),
                        Passwords.mask(entry.siteUrl()),
                        entry.source(),
                        presence),
                checked(judged, presence, baseline, zone),
                judged.verdict());
    }

    /** To the second. */
    public static OffsetDateTime time(Instant at, ZoneId zone) {
        return OffsetDateTime.ofInstant(at.truncatedTo(ChronoUnit.SECONDS), zone);
    }

    private static CheckResult checked(Judgement judged, Presence presence, @Nullable Gist baseline, ZoneId zone) {
        Observation seen = judged.observation();
        Feed feed = judged.feed();
        Verdict verdict = judged.verdict();
        Past next = judged.next();
        Instant runAt = requireNonNull(next.last()).at();
        // Nobody has to judge a feed that is fine, and its posts would double the size of a stored run.
        boolean withPosts = !verdict.equals(Verdict.FINE);
        return new CheckResult(
                Finding.of(judged, presence),
                String.join(" ", Grounds.of(judged)),
                judged.isDead(),
                judged.status(),
                seen == null ? List.of() : seen.trace().redirects(),
                seen != null && seen.trace().redirected() ? seen.trace().end() : null,
                time(seen == null ? runAt : seen.trace().at(), zone),
                feed == null ? null : feed.newestPost(),
                next.streak().strikes(),
                next.millis(),
                next.marks(),
                next.lastWorked(),
                runAt.equals(next.lastWorked())
                                || verdict.action() == Action.REPLACE
                                || judged.subscription().isReadersOwn()
                        ? null
                        : next.workedOrFirstChecked(),
                Gist.lastOf(judged.before()),
                baseline,
                FeedPreview.of(feed != null && verdict.suggestion() == null ? feed : next.feed(), withPosts),
                FeedPreview.of(judged.suggestedFeed(), true));
    }
}
