package io.feedaudit.report;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Checked;
import io.feedaudit.store.run.FeedPreview;
import io.feedaudit.store.run.Listed;
import io.feedaudit.store.run.Row;
import io.feedaudit.store.run.Standing;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Boils verdicts down to the rows of a stored result. */
public final class Rows {
    private final Run.Conclusive run;
    private final ZoneId zone;
    private final Path out;
    private final Map<Long, String> times = new HashMap<>();

    private Rows(Run.Conclusive run, ZoneId zone, Path out) {
        this.run = run;
        this.zone = zone;
        this.out = out;
    }

    /** {@code out} is the folder of the reports. No decision counts yet. */
    public static AuditResult of(
            Run.Conclusive run, ZoneId zone, Path out, String cleanedName, boolean excel, List<String> applyTarget) {
        Rows rows = new Rows(run, zone, out);
        String previousRun = run.verdicts().stream()
                .flatMap(verdict -> Stream.ofNullable(verdict.before().last()))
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
                run.verdicts().stream()
                        .map(verdict -> new Row(rows.listed(verdict), rows.checked(verdict)))
                        .toList());
    }

    private Listed listed(Verdict verdict) {
        Subscription entry = verdict.subscription();
        ReaderSettings reader = entry.reader();
        return new Listed(
                entry.key(),
                entry.shownTitle(),
                entry.folders(),
                Passwords.mask(entry.siteUrl()),
                entry.source(),
                reader.setAside() && !hasUnlistedSuccessor(verdict),
                verdict.feed() != null && (reader.disabled() || reader.givenUp()));
    }

    /** A feed that is set aside is news again when it turns up at an address that the reader lacks. */
    private boolean hasUnlistedSuccessor(Verdict verdict) {
        Address successor = verdict.newAddress();
        return successor != null
                && run.verdicts().stream()
                        .flatMap(other -> Address.parse(other.subscription().url()).stream())
                        .noneMatch(listed -> listed.withoutLogin().equals(successor.withoutLogin()));
    }

    private Checked checked(Verdict verdict) {
        Observation seen = verdict.observation();
        Feed feed = verdict.feed();
        Instant newest = feed == null ? null : feed.newestPost();
        Detail detail = Detail.of(verdict, out);
        Past.LastCheck last = verdict.before().last();
        boolean needsALook = verdict.needsALook() || (verdict.action() == Action.KEEP && verdict.duplicateOf() != null);
        // Nobody has to judge a feed that is fine, and its posts would double the size of a stored run.
        boolean withPosts = needsALook || verdict.reason() != Reason.OK;
        return new Checked(
                verdict.action(),
                verdict.reason(),
                verdict.newAddress(),
                verdict.suggestion(),
                Objects.toString(verdict.duplicateOf(), ""),
                detail.finding(),
                detail.advice(),
                verdict.isDead(),
                needsALook,
                verdict.status(),
                seen != null && seen.trace().redirected()
                        ? seen.trace().end().toString()
                        : verdict.subscription().shownUrl(),
                seen == null ? "" : seen.trace().redirectCodes(),
                time(seen == null ? run.at() : seen.trace().at()),
                newest == null ? "" : Plain.day(newest),
                verdict.next().streak().strikes(),
                verdict.next().millis(),
                verdict.next().marks(),
                last == null ? null : new Standing(last.action(), last.reason()),
                preview(verdict.next().feed(), withPosts),
                preview(verdict.suggestedFeed(), true));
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
