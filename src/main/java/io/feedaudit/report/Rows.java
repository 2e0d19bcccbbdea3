package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.Export;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Boils verdicts down to the rows of a stored result. */
public final class Rows {
    private final Run.Conclusive run;
    private final ZoneId zone;

    private final Map<Long, String> times = new HashMap<>();

    private Rows(Run.Conclusive run, ZoneId zone) {
        this.run = run;
        this.zone = zone;
    }

    /** No decision counts yet. */
    public static AuditResult of(
            Run.Conclusive run,
            ZoneId zone,
            String cleanedName,
            boolean excel,
            List<String> applyTarget,
            List<String> options,
            @Nullable Export export) {
        Rows rows = new Rows(run, zone);
        String previousRun = run.judgements().stream()
                .flatMap(judged -> Stream.ofNullable(judged.before().last()))
                .map(Past.LastCheck::at)
                .max(Comparator.naturalOrder())
                .map(rows::time)
                .orElse("");
        return new AuditResult(
                rows.time(run.at()),
                previousRun,
                cleanedName,
                excel,
                applyTarget,
                options,
                export,
                run.judgements().stream()
                        .map(judged -> new Row(rows.listed(judged), rows.checked(judged)))
                        .toList());
    }

    /** For one feed that is checked alone. */
    public static Row of(Judgement judged) {
        Instant at = requireNonNull(judged.next().last()).at();
        Rows rows = new Rows(new Run.Conclusive(at, List.of(judged), Map.of()), ZoneOffset.UTC);
        return new Row(rows.listed(judged), rows.checked(judged));
    }

    private ListedFeed listed(Judgement judged) {
        Subscription entry = judged.subscription();
        ReaderSettings reader = entry.reader();
        return new ListedFeed(
                entry.key(),
                entry.shownTitle(),
                entry.folders(),
                Passwords.mask(entry.siteUrl()),
                entry.source(),
                reader.setAside() && !hasUnlistedSuccessor(judged));
    }

    /** A feed that is set aside is news again when it turns up at an address that the reader lacks. */
    private boolean hasUnlistedSuccessor(Judgement judged) {
        Address successor = judged.verdict().newAddress();
        return successor != null
                && run.judgements().stream()
                        .flatMap(other -> Address.parse(other.subscription().url()).stream())
                        .noneMatch(listed -> listed.withoutLogin().equals(successor.withoutLogin()));
    }

    private CheckResult checked(Judgement judged) {
        Observation seen = judged.observation();
        Feed feed = judged.feed();
        Instant newest = feed == null ? null : feed.newestPost();

        Past.LastCheck last = judged.before().last();
        Verdict verdict = judged.verdict();
        Past next = judged.next();
        // Nobody has to judge a feed that is fine, and its posts would double the size of a stored run.
        boolean withPosts = !verdict.equals(Verdict.FINE);
        return new CheckResult(
                verdict,
                Finding.of(judged),
                String.join(" ", Grounds.of(judged)),
                judged.isDead(),
                judged.status(),
                seen != null && seen.trace().redirected()
                        ? seen.trace().end().toString()
                        : judged.subscription().shownUrl(),
                seen == null ? "" : seen.trace().redirectCodes(),
                time(seen == null ? run.at() : seen.trace().at()),
                newest == null ? "" : Plain.day(newest),
                next.streak().strikes(),
                next.millis(),
                next.marks(),
                next.lastWorked(),
                run.at().equals(next.lastWorked())
                                || verdict.action() == Action.REPLACE
                                || judged.subscription().isReadersOwn()
                        ? null
                        : next.workedOrFirstChecked(),
                last == null ? null : Verdict.ofWords(last.verdict()),
                preview(next.feed(), withPosts),
                preview(judged.suggestedFeed(), true));
    }

    private static @Nullable FeedPreview preview(@Nullable Feed feed, boolean withPosts) {
        return feed == null
                ? null
                : new FeedPreview(
                        feed.title(),
                        Passwords.mask(feed.siteLink()),
                        feed.newestPost(),
                        feed.readAt(),
                        withPosts ? feed.latest() : List.of());
    }

    private String time(Instant at) {
        return times.computeIfAbsent(at.getEpochSecond(), second -> Plain.time(at, zone));
    }
}
