package io.feedaudit.report.notify;

import io.feedaudit.report.Change;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has heard of one feed, and so what is news of it. A topic is told once, and forgotten when the trouble
 * is over.
 *
 * @param gist how it stood when a notice last named it
 * @param topics a need's or a group's name, or one of the words below
 * @param failingSince the first of the runs in a row in which it gave no feed
 */
record Heard(Gist gist, Set<String> topics, @Nullable Instant failingSince) {
    static final Heard NOTHING = new Heard(Gist.FINE, Set.of(), null);

    private static final String FAILING = "failing";
    private static final String SILENT = "silent";

    /** The user has been asked to settle its failure, which need not be asked again in other words. */
    private static final String ASKED = "asked";

    /** Marks a topic that comes and goes with another address, such as a duplicate's flaky twin. It is not forgotten. */
    private static final String BECAUSE_OF = "@";

    /** Earlier releases stored only the gist, and told every change of it. */
    static Heard ofGist(Gist gist) {
        Set<String> topics = new HashSet<>();
        // The needs that a reason alone raises have its name.
        topics.add(
                gist.action() == Action.KEEP
                        ? gist.reason().name()
                        : gist.action().name());
        addIf(topics, FAILING, fails(gist));
        addIf(topics, ASKED, gist.unread());
        addIf(topics, Need.SUGGESTION.name(), gist.suggested() || gist.reason() == Reason.DOUBTFUL_MOVE);
        addIf(topics, SILENT, gist.reason() == Reason.STALE || gist.reason() == Reason.EMPTY);
        return new Heard(gist, topics, null);
    }

    /** An old decision to keep a feed was not made for a stranger's. */
    static Need needOf(Row row) {
        return row.reason() == Reason.TAKEN_OVER && row.decision() != null && row.action() == Action.KEEP
                ? Need.TAKEN_OVER
                : row.need();
    }

    /** Whether it asks something of the user that they have not been asked. */
    boolean lacksTaskOf(Row row) {
        boolean askedAlready =
                row.need() != Need.NONE && fails(row) && row.verdict().offer() == null && topics.contains(ASKED);
        return task(row).findAny().isPresent() && task(row).noneMatch(topics::contains) && !askedAlready;
    }

    boolean lacksFailureOf(Row row) {
        return row.isOpen() && fails(row) && !topics.contains(FAILING);
    }

    /** Words for a change that is worth no notice of its own. */
    Optional<String> lesserChange(Row row) {
        boolean worthNaming =
                fails(row) ? row.isOpen() && topics.contains(FAILING) : row.decision() == null || fails(gist);
        boolean fellSilent = row.group() == Group.SILENT && !topics.contains(SILENT);
        return Change.since(gist, row)
                .map(Change::words)
                .or(() -> Optional.of("now " + Group.SILENT.key()).filter(words -> fellSilent))
                .filter(words -> worthNaming);
    }

    /** When it began to fail, if this run is not the first that saw it. Runs without notices count too. */
    Optional<Instant> failedEarlier(Row row, AuditResult run) {
        Gist before = row.checked().before();
        Gist baseline = row.checked().baseline();
        Instant worked = row.checked().lastWorked();
        if (before != null && !fails(before)) {
            return Optional.empty();
        }
        long workedAt = worked == null ? Long.MIN_VALUE : worked.getEpochSecond();
        // A feed that only its reader got has failed and worked in one run.
        Stream<Instant> previous = Stream.ofNullable(run.previousRun())
                .map(OffsetDateTime::toInstant)
                .filter(time -> baseline != null && fails(baseline) && workedAt < time.getEpochSecond());
        return Stream.concat(
                        previous, Stream.ofNullable(failingSince).filter(time -> workedAt <= time.getEpochSecond()))
                .min(Instant::compareTo);
    }

    /** After a run, whether or not anything is told of it. */
    Heard seeing(Row row, AuditResult run) {
        Set<String> left = new HashSet<>(topics);
        if (fails(row)) {
            return new Heard(
                    gist, left, failedEarlier(row, run).orElse(run.startedAt().toInstant()));
        }
        left.removeAll(Set.of(FAILING, ASKED));
        if (isWell(row)) {
            left.removeIf(
                    topic -> !topic.contains(BECAUSE_OF) && !(topic.equals(SILENT) && row.group() == Group.SILENT));
        }
        return new Heard(
                isWell(row) && lesserChange(row).isEmpty() ? row.verdict().gist() : gist, left, null);
    }

    /** After a notice has named it. */
    Heard told(Row row) {
        Set<String> more = new HashSet<>(isWell(row) ? Set.of() : topics);
        task(row).forEach(more::add);
        addIf(more, FAILING, fails(row));
        addIf(more, ASKED, fails(row) && row.need() != Need.NONE);
        addIf(more, SILENT, row.group() == Group.SILENT);
        return new Heard(row.verdict().gist(), more, failingSince);
    }

    /** The topic of what it asks of the user, if anything; and that again with the other address that it rests on. */
    private static Stream<String> task(Row row) {
        Need need = needOf(row);
        if (need == Need.NONE && !(row.isOpen() && row.group().isToDo())) {
            return Stream.empty();
        }
        String topic = need == Need.NONE ? row.action().name() : need.name();
        Object other = need == Need.DUPLICATE
                ? row.verdict().duplicateOf()
                : row.verdict().offer();
        return other == null
                ? Stream.of(topic)
                : Stream.of(topic, topic + BECAUSE_OF + other.toString().hashCode());
    }

    private static boolean isWell(Row row) {
        return !fails(row) && task(row).findAny().isEmpty();
    }

    private static boolean fails(Row row) {
        return fails(row.verdict().gist()) && !row.verdict().has(Reprieve.READER_GETS_IT);
    }

    private static boolean fails(Gist gist) {
        return gist.reason().weight() != Reason.Weight.WORKING;
    }

    private static void addIf(Set<String> topics, String topic, boolean holds) {
        if (holds) {
            topics.add(topic);
        }
    }
}
