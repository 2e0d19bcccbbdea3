package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Trace;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The evidence behind a verdict: what was seen and tried, and each of its notes. */
public final class Grounds {
    private final Judgement judged;
    private final Verdict verdict;
    private final Observation seen;

    private Grounds(Judgement judged, Observation seen) {
        this.judged = judged;
        this.verdict = judged.verdict();
        this.seen = seen;
    }

    /** Sentences that add to the finding. */
    public static List<String> of(Judgement judged) {
        Observation seen = judged.observation();
        if (seen == null || judged.verdict().equals(Verdict.FINE)) {
            return List.of();
        }
        Grounds grounds = new Grounds(judged, seen);
        boolean fails = judged.verdict().reason().weight() != Reason.Weight.WORKING;
        return Stream.concat(
                        Stream.of(
                                grounds.way(),
                                grounds.answer(),
                                fails ? grounds.tried() : "",
                                fails ? grounds.record() : "",
                                grounds.suggestion()),
                        judged.verdict().notes().stream().map(grounds::note))
                .filter(clause -> !clause.isEmpty())
                .map(Plain::sentence)
                .toList();
    }

    /** What speaks against its suggestion, as a clause; empty if only time does. */
    static String doubt(Verdict verdict) {
        return verdict.notes().stream()
                .filter(Objection.class::isInstance)
                .map(note -> objection((Objection) note))
                .findFirst()
                .orElse(verdict.has(Note.Sign.UNPROVEN) ? "nothing shows that it is the same feed" : "");
    }

    private String way() {
        Trace trace = seen.trace();
        return trace.end().samePlace(trace.start()) || seen.fault() == Failure.Fault.BAD_REDIRECT
                ? ""
                : "it redirects " + (trace.detoured() ? "for now " : "") + "to " + trace.end() + " ("
                        + trace.redirectCodes() + ")";
    }

    private String answer() {
        if (seen.outcome() instanceof Failure failure) {
            return verdict.reason() == Reason.REDISCOVERED || !failure.message().equals(Finding.symptom(seen))
                    ? failure.message()
                    : "";
        }
        Feed feed = judged.feed();
        return switch (verdict.reason()) {
            case REDISCOVERED -> "at the old address, " + Finding.symptom(seen);
            case BLOCKED -> {
                String words = Finding.words(seen);
                yield words.isEmpty() ? "" : "the page says " + words;
            }
            case TAKEN_OVER -> "it has no entry in common with the feed that earlier runs read there";
            case MALFORMED -> requireNonNull(feed).complaint().isEmpty() ? "" : "the first error: " + feed.complaint();
            case ENDED ->
                requireNonNull(feed).latest().stream()
                        .findFirst()
                        .map(post -> "the notice is headed " + Finding.quoted(post.title()))
                        .orElse("");
            case CAME_BACK -> "a dropped feed is asked for 90 days more, and nothing shows this one to be a stranger's";
            case TEMPORARY_REDIRECT -> verdict.action() == Action.REPLACE ? "the option --replace-temporary is on" : "";
            default -> "";
        };
    }

    private String tried() {
        List<Attempt> attempts = judged.evidence().attempts();
        Failure.Fault fault = seen.fault();
        if (fault != null && fault.isUnasked() && attempts.size() == 1) {
            return "";
        }
        Attempt last = attempts.get(attempts.size() - 1);
        List<String> ways = new ArrayList<>();
        ways.add(last.kind().isLook() ? "on a new connection" : "");
        ways.add(last.style().browser() != attempts.get(0).style().browser() ? "under another User-Agent" : "");
        ways.add(last.kind() == Attempt.Kind.PATIENT_LOOK ? "with " + Attempt.PATIENCE + " times the usual time" : "");
        ways.removeIf(String::isEmpty);
        boolean witnessed = last.testimony() == Attempt.Testimony.NETWORK_UP && seen.needsWitness();
        return "it was asked "
                + (attempts.size() == 1 ? "once" : attempts.size() == 2 ? "twice" : attempts.size() + " times")
                + (ways.isEmpty() ? "" : ", last " + String.join(" and ", ways))
                + (witnessed ? ", while other hosts answered" : "");
    }

    private String record() {
        Past next = judged.next();
        Instant since = next.streak().since();
        if (since == null || !verdict.reason().strikes()) {
            return "";
        }
        return "it has been failing since " + Plain.day(since)
                + (next.lastWorked() == null ? ", and no run has seen it work" : "");
    }

    private String suggestion() {
        Feed feed = judged.suggestedFeed();
        return feed == null
                ? ""
                : "a feed" + (feed.title().isEmpty() ? "" : " named " + Finding.quoted(feed.title())) + " is at "
                        + verdict.suggestion();
    }

    private String note(Note note) {
        if (note instanceof Reprieve reprieve) {
            return "this failure does not count, because " + reprieve(reprieve);
        }
        if (note instanceof Objection objection) {
            return onlySuggested(objection(objection));
        }
        return note instanceof Proof proof ? "the new address " + proof(proof) : sign((Note.Sign) note);
    }

    private static String reprieve(Reprieve reprieve) {
        return switch (reprieve) {
            case READER_GETS_IT -> "your reader gets entries from it";
            case READER_GOT_IT -> "your reader may have had an entry from it in the last 30 days";
            case READER_HAS_OWN_ROUTE -> "your reader fetches it in a way that this tool does not";
            case NO_WITNESS ->
                "no other host showed that this machine's network works (--assume-online vouches for it)";
            case TURNED_AWAY -> "its platform turned other feeds away too, and those work";
            case MAY_BE_SCRAPED -> "the address was never a feed's, and some readers follow pages";
        };
    }

    private static String objection(Objection objection) {
        return switch (objection) {
            case INSECURE -> "that one is http in place of https";
            case LOSES_LOGIN -> "that one lacks the old one's login or token";
            case EXPIRES -> "that one is signed to expire";
            case BYPASSES -> "that one goes around your filter or proxy";
            case NARROWER -> "that one gives only a part of the feed";
            case LOSES_MEDIA -> "that one has no audio or video";
            case OTHER_LANGUAGE -> "that one is in another language";
            case LOSES_PARAMETER -> "that one lacks a parameter of the old address";
            case STILL_DECLARED -> "the home page still names the old one";
            case COMMENTS -> "that one is a feed of comments";
            case WIDER -> "that one covers more than this topic or user";
            case EMPTY -> "that one has no entries";
            case OLDER -> "that one has only older posts";
            case CATCH_ALL -> "several of your feeds are redirected there";
            case STRANGER -> "that one is on another site, and shares neither the title nor an entry";
        };
    }

    private static String proof(Proof proof) {
        return switch (proof) {
            case PODCAST_GUID -> "has the same podcast:guid";
            case ENTRIES -> "has most of the known entries";
            case TITLE -> "has the same title";
            case PART_OF_TITLE -> "has nearly the same title, and the site declares no other feed";
            case AUTHOR -> "is by the author that the list names, and the site declares no other feed";
            case FEED_OF_PAGE -> "is the only feed that the page declares";
            case EARLIER_RUN -> "was proven by an earlier run, and still gives that feed";
        };
    }

    private String sign(Note.Sign sign) {
        return switch (sign) {
            case ERROR_STATUS,
                    LEFT_TO_THE_USER,
                    OTHER_TITLE,
                    LEADS_TO_A_DROP,
                    COMPLETE,
                    DISABLED_BY_USER,
                    DISABLED_IN_READER -> "";
            case ALSO_STALE ->
                "it has had no post since "
                        + Plain.day(requireNonNull(requireNonNull(judged.feed()).newestPost()));
            case A_LINK -> "the list does not say that this is a feed's address, so it is left as a link";
            case OFF_RHYTHM ->
                "the longest pause between its entries was "
                        + Plain.span(Duration.ofSeconds(
                                requireNonNull(judged.feed()).traits().rhythm().longestGapSeconds()));
            case FROZEN -> "no entry has been added or retitled for longer than --stale-after";
            case LOST_ENTRIES -> "an earlier run read entries there, so it does not count as working";
            case SUGGESTION_MISSED -> "the address that the last run offered was not found again";
            case UNKNOWN_ANSWER ->
                "a firewall or a provider may answer like this for a feed that works, so it is not dropped unasked";
            case FORWARDED -> "its newest entry says that it has moved, and leads there";
            case UNREAD ->
                "it has not worked for " + Plain.span(Policy.UNREAD_AFTER)
                        + " or more, but nothing proves it dead, so the choice is yours";
            case OUTAGE -> "many feeds of this platform have failed alike";
            case WOULD_BE_DROPPED -> "without the suggestion it would be one to drop";
            case SPELLING_GUESSED -> "its address has letters beyond ASCII, which a wrong guess would garble";
            case SHARES_ITS_ADDRESS ->
                "the list has the same address with another password, which is kept, so remove this entry yourself";
            case READER_GAVE_UP ->
                "your reader has counted "
                        + Plain.count(judged.subscription().reader().errors(), "error");
            case SEARCH_CUT_OFF -> "the search for a new address lost its connection to the site";
            case GOES_ON_ELSEWHERE -> onlySuggested("the old address still answers");
            case UNPROVEN -> onlySuggested("neither its title nor its entries show that it is the same publication");
            case AWAITS_ENTRIES -> onlySuggested("it has the title, but not the known entries");
            case AWAITS_STRIKES -> onlySuggested("the old address may yet come back");
        };
    }

    private static String onlySuggested(String why) {
        return "it is only suggested, because " + why;
    }
}
