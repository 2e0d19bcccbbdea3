package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Titles;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.OldFeed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a feed that was removed as dead has come back. */
public final class Returns {
    private Returns() {}

    /** The list's judgements with their duplicates marked, and then those of the watched feeds that it now lacks. */
    public static List<Judgement> joining(List<Judgement> listed, List<Judgement> watched) {
        Stream<Judgement> back = watched.stream().flatMap(one -> returned(one).stream());
        return Duplicates.mark(Stream.concat(listed.stream(), back).toList()).stream()
                .filter(one -> one.verdict().reason() != Reason.CAME_BACK
                        || one.verdict().duplicateOf() == null)
                .toList();
    }

    /** Any feed counts, and any find, unless history shows it to be a stranger's. */
    private static Optional<Judgement> returned(Judgement watched) {
        Verdict verdict = watched.verdict();
        Observation seen = requireNonNull(watched.observation());
        Feed feed = watched.feed();
        Feed known = watched.before().feed();
        Address successor = verdict.newAddress();
        Verdict back =
                successor == null ? Verdict.keep(Reason.CAME_BACK) : Verdict.replace(Reason.CAME_BACK, successor);
        // A page that the reader scrapes has only its status to show.
        if (verdict.reason() == Reason.REDISCOVERED
                || (feed == null && (successor != null || verdict.reason() == Reason.OK))) {
            return Optional.of(watched.with(back));
        }
        OldFeed old = new OldFeed(watched.evidence(), seen.trace().start(), known);
        boolean strangers = feed != null
                && known != null
                && (verdict.reason() == Reason.TAKEN_OVER
                        || old.isStranger(feed, seen.trace().end()));
        if (feed == null || strangers || verdict.reason() == Reason.DOUBTFUL_MOVE) {
            return Optional.ofNullable(verdict.suggestion())
                    .filter(find -> !strangers || verdict.has(Note.Sign.GOES_ON_ELSEWHERE))
                    .map(find -> unremembered(watched, back.suggesting(find, doubtIn(verdict))));
        }
        boolean vouchedFor =
                known != null || old.listedTitle().isEmpty() || Titles.shareAWord(old.listedTitle(), feed.title());
        return Optional.of(
                vouchedFor ? watched.with(back) : unremembered(watched, back.noting(true, Note.Sign.OTHER_TITLE)));
    }

    private static Note doubtIn(Verdict suggesting) {
        return suggesting.notes().stream()
                .filter(Objection.class::isInstance)
                .findFirst()
                .orElse(Note.Sign.UNPROVEN);
    }

    /** Were history to take a feed that is in doubt, it would vouch for it in the next run. */
    private static Judgement unremembered(Judgement watched, Verdict verdict) {
        return new Judgement(
                watched.evidence(),
                verdict,
                watched.feed(),
                watched.next().withReading(watched.before().reading()));
    }
}
