package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.audit.plan.LastLooks;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Trace;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.LoginPages;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What was seen of a feed and what was tried, as clauses. */
final class EvidenceWords {
    private final Judgement judged;
    private final Observation seen;

    private EvidenceWords(Judgement judged, Observation seen) {
        this.judged = judged;
        this.seen = seen;
    }

    static String of(Judgement judged) {
        Observation seen = judged.observation();
        return seen == null
                ? "this is not a web address, so it was not checked"
                : new EvidenceWords(judged, seen).words();
    }

    private String words() {
        List<String> clauses = new ArrayList<>(List.of(state()));
        if (judged.verdict().reason().weight() != Reason.Weight.WORKING) {
            clauses.add(tried());
            clauses.add(record());
            Instant dropsAt = judged.verdict().dropsAt();
            clauses.add(dropsAt == null ? "" : "kept until " + Plain.day(dropsAt) + " at least");
        }
        judged.verdict().notes().forEach(note -> clauses.add(NoteWords.of(note, judged)));
        clauses.add(
                judged.verdict().duplicateOf() == null
                        ? ""
                        : "it gives the same feed as " + judged.verdict().duplicateOf());
        clauses.removeIf(String::isEmpty);
        return String.join("; ", clauses);
    }

    private String state() {
        Feed feed = judged.feed();
        return switch (judged.verdict().reason()) {
            case OK -> "";
            case TAKEN_OVER ->
                "this was \"" + requireNonNull(judged.before().feed()).title() + "\" and is now \""
                        + requireNonNull(feed).title() + "\", with no entry in common";
            case MOVED -> "the feed has moved for good (" + seen.trace().redirectCodes() + ")";
            case DOUBTFUL_MOVE -> "it leads to a feed at another address";
            case ANNOUNCED -> (seen.feed() == null ? "the answer" : "the feed") + " names a new address, which works";
            case CAME_BACK -> "it was removed as dead, and works again";
            case ENDED -> "it holds only a notice";
            case STALE ->
                judged.verdict().has(Note.Sign.FROZEN)
                        ? ""
                        : "no post since "
                                + Plain.day(requireNonNull(requireNonNull(feed).newestPost()));
            case EMPTY -> "the feed works but has no entries";
            case MALFORMED ->
                judged.verdict().notes().contains(Note.Sign.ERROR_STATUS)
                        ? ""
                        : "strict readers may reject this feed ("
                                + requireNonNull(feed).complaint() + ")";
            case TEMPORARY_REDIRECT ->
                "the feed is served from " + seen.trace().end() + " for now"
                        + (judged.verdict().action() == Action.REPLACE ? ", and --replace-temporary is on" : "");
            case REDISCOVERED -> failure() + ", but its feed was found at a new address";
            default -> failure();
        };
    }

    private String failure() {
        Trace trace = seen.trace();
        boolean elsewhere = !trace.end().samePlace(trace.start()) && seen.fault() != Failure.Fault.BAD_REDIRECT;
        return (elsewhere
                        ? "it redirects " + (trace.detoured() ? "for now " : "") + "to " + trace.end() + ", where "
                        : "")
                + symptom();
    }

    private String symptom() {
        if (seen.outcome() instanceof Failure failure) {
            return failure.message();
        }
        int status = seen.trace().status();
        return switch (Symptoms.of(seen, false)) {
            case GONE -> "the server says that the feed is gone for good (410)";
            case NOT_FOUND -> "the server has nothing at this address (404)";
            case PARKED -> "the domain is parked or for sale";
            case RATE_LIMITED -> "the server asks for fewer requests (" + status + ")";
            case BLOCKED -> refusal(status);
            case NOT_A_FEED ->
                seen.isPage(Page.Kind.EMPTY)
                        ? "the answer is empty"
                        : "the answer is " + (seen.isPage(Page.Kind.DATA) ? "other data" : "a web page")
                                + ", not a feed";
            default -> "the server answers " + status;
        };
    }

    private String refusal(int status) {
        if (seen.isPage(Page.Kind.CHALLENGE)) {
            return "a bot challenge stands in the way";
        }
        if (LoginPages.standsIn(seen)) {
            return "a login, consent or captcha page stands in the way";
        }
        return switch (status) {
            case 401 -> "the server wants a login (401)";
            case 426, 505 -> "the server wants a protocol that this tool does not speak (" + status + ")";
            default -> "the server refuses this tool (" + status + ")";
        };
    }

    private String tried() {
        List<Attempt> attempts = judged.evidence().attempts();
        Attempt last = attempts.get(attempts.size() - 1);
        List<String> ways = new ArrayList<>();
        ways.add(last.kind().isLook() ? "on a new connection" : "");
        ways.add(last.style().browser() != attempts.get(0).style().browser() ? "under another User-Agent" : "");
        ways.add(
                last.kind() == Attempt.Kind.PATIENT_LOOK ? "with " + LastLooks.PATIENCE + " times the usual time" : "");
        ways.removeIf(String::isEmpty);
        String asked = seen.fault() != null && requireNonNull(seen.fault()).isUnasked() && attempts.size() == 1
                ? ""
                : "asked "
                        + (attempts.size() == 1 ? "once" : attempts.size() == 2 ? "twice" : attempts.size() + " times")
                        + (ways.isEmpty() ? "" : ", last " + String.join(" and ", ways));
        boolean witnessed = last.testimony() == Attempt.Testimony.NETWORK_UP && seen.needsWitness();
        return asked + (witnessed ? ", while other hosts answered" : "");
    }

    private String record() {
        Past next = judged.next();
        Instant since = next.streak().since();
        Instant worked = next.lastWorked();
        if (since == null
                || !judged.verdict().reason().strikes()
                || (judged.before().marks().isEmpty() && worked == null)) {
            return "";
        }
        long days = Duration.between(since, requireNonNull(next.last()).at())
                .plusHours(12)
                .toDays();
        return (days < 1
                        ? "failing since today"
                        : "failing for " + Plain.count(days, "day") + " (since " + Plain.day(since) + ")")
                + (worked == null ? ", never seen working" : ", last worked " + Plain.day(worked));
    }
}
