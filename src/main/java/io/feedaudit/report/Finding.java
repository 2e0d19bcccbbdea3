package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.evidence.Trace;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.LoginPages;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;

/** What happened to a feed, in one sentence for someone who has not read the manual. */
final class Finding {
    private final Judgement judged;
    private final Verdict verdict;
    private final Observation seen;

    private Finding(Judgement judged, Observation seen) {
        this.judged = judged;
        this.verdict = judged.verdict();
        this.seen = seen;
    }

    /** Empty if all is well. */
    static String of(Judgement judged, ListedFeed.Presence presence) {
        Observation seen = judged.observation();
        if (seen == null) {
            return judged.subscription().isReadersOwn()
                    ? "Your reader makes this feed itself, so it was not checked."
                    : "This is not a web address, so it was not checked.";
        }
        Finding finding = new Finding(judged, seen);
        String rider = presence == ListedFeed.Presence.ABSENT
                        && judged.verdict().reason() != Reason.CAME_BACK
                ? ", but it has not arrived in your list, and its old entry has gone"
                : presence == ListedFeed.Presence.REPEATED && finding.rider().isEmpty()
                        ? ", and is listed more than once in one folder"
                        : finding.rider();
        return judged.verdict().reason() == Reason.OK && rider.isEmpty() ? "" : Plain.sentence(finding.state() + rider);
    }

    private String state() {
        Feed feed = judged.feed();
        return switch (verdict.reason()) {
            case OK -> "it works";
            case TAKEN_OVER ->
                "it was " + quoted(requireNonNull(judged.before().feed()).title()) + " and is now "
                        + quoted(requireNonNull(feed).title());
            case MOVED -> "it has moved for good";
            case DOUBTFUL_MOVE -> "it leads to another address";
            case ANNOUNCED -> "it names a new address, which works";
            case CAME_BACK ->
                "it was removed as dead"
                        + (verdict.has(Note.Sign.OTHER_TITLE)
                                ? " under the title "
                                        + quoted(judged.subscription().shownTitle()) + ", and now gives a feed named "
                                        + quoted(requireNonNull(feed).title())
                                : verdict.newAddress() != null
                                        ? ", and works again at a new address"
                                        : verdict.suggestion() != null ? "" : ", and works again");
            case ENDED -> "it holds only " + notice(requireNonNull(feed));
            case STALE ->
                verdict.has(Note.Sign.FROZEN)
                        ? "its entries have been the same since "
                                + Plain.day(
                                        requireNonNull(judged.next().reading()).entriesSince())
                                + ", whatever their dates say"
                        : "it has had no post since "
                                + Plain.day(requireNonNull(requireNonNull(feed).newestPost()));
            case EMPTY -> verdict.has(Note.Sign.LOST_ENTRIES) ? "it has lost all its entries" : "it has no entries";
            case MALFORMED ->
                verdict.has(Note.Sign.ERROR_STATUS)
                        ? "it has entries, but comes with the status " + judged.status() + ", which many readers refuse"
                        : "it works, but has errors that strict readers may refuse";
            case TEMPORARY_REDIRECT -> "it works, by way of a temporary redirect";
            case REDISCOVERED -> "it fails here, and was found at a new address";
            default -> failure();
        };
    }

    /** The one thing besides that the user most needs to know. */
    private String rider() {
        if (verdict.has(Note.Sign.SPELLING_GUESSED)) {
            return ", but the list's encoding had to be guessed, so its address may be misread and is left alone";
        }
        if (verdict.has(Note.Sign.A_LINK)) {
            return ", as a page for people, not as a feed";
        }
        if (verdict.has(Note.Sign.DISABLED_BY_USER)) {
            return ", and you have disabled it in your reader";
        }
        if (verdict.suggestion() != null && verdict.has(Note.Sign.UNREAD)) {
            return since() + ", and may go on at another address";
        }
        if (verdict.suggestion() != null && verdict.reason() != Reason.TAKEN_OVER) {
            String doubt = Grounds.doubt(verdict);
            return (verdict.reason() == Reason.DOUBTFUL_MOVE ? "" : "; it may go on at another address")
                    + (doubt.isEmpty() ? "" : ", but " + doubt);
        }
        if (verdict.duplicateOf() != null) {
            return ", and is the same feed as " + verdict.duplicateOf();
        }
        if (verdict.has(Note.Sign.DISABLED_IN_READER)) {
            return ", but it is disabled or set aside in your reader";
        }
        if (verdict.has(Note.Sign.READER_GAVE_UP)) {
            return ", but your reader has given up on it";
        }
        if (verdict.has(Reprieve.READER_GETS_IT)) {
            return ", but your reader gets its entries";
        }
        if (verdict.has(Reprieve.READER_GOT_IT)) {
            return ", and your reader has shown no entry since that began";
        }
        if (verdict.has(Note.Sign.OFF_RHYTHM)) {
            return ", but has had no post since "
                    + Plain.day(requireNonNull(judged.feed()).newestPost()) + ", which is unlike it";
        }
        if (verdict.has(Note.Sign.COMPLETE)) {
            return ", and its publisher says that it has ended";
        }
        return verdict.has(Note.Sign.UNREAD) || verdict.reason().weight() != Reason.Weight.WORKING ? since() : "";
    }

    /** Empty for a feed that is checked for the first time. */
    private String since() {
        Instant worked = judged.next().lastWorked();
        Instant first = judged.before().background().firstChecked();
        if (worked != null) {
            return "; it last worked on " + Plain.day(worked);
        }
        return first == null ? "" : "; it has not worked since its first check on " + Plain.day(first);
    }

    private static String notice(Feed feed) {
        return switch (feed.traits().notice()) {
            case MOVED -> "a notice that it has moved";
            case DISCONTINUED -> "a notice that it has been discontinued";
            case MEMBERSHIP_LAPSED -> "a notice that your membership has lapsed";
            case BRIDGE_ERROR -> "an error from the service that makes it";
            case NONE -> "a notice";
        };
    }

    private String failure() {
        Trace trace = seen.trace();
        boolean elsewhere = !trace.end().samePlace(trace.start()) && seen.fault() != Failure.Fault.BAD_REDIRECT;
        return (elsewhere ? "it redirects to an address where " : "") + symptom(seen);
    }

    /** What a failed request came to, as a clause. */
    static String symptom(Observation seen) {
        if (seen.outcome() instanceof Failure failure) {
            // The brackets quote the system, which is for the evidence.
            int quote = failure.message().indexOf(" (");
            return quote < 0 ? failure.message() : failure.message().substring(0, quote);
        }
        int status = seen.trace().status();
        return switch (Symptoms.of(seen, false)) {
            case GONE -> "the server says that the feed is gone for good (410)";
            case NOT_FOUND -> "the server has no such feed (404)";
            case PARKED -> "the domain is parked or for sale";
            case RATE_LIMITED -> "the server asks for fewer requests (" + status + ")";
            case BLOCKED -> refusal(seen);
            case NOT_A_FEED -> otherThanAFeed(seen);
            default -> "the server answers with an error (" + status + ")";
        };
    }

    private static String otherThanAFeed(Observation seen) {
        if (seen.isPage(Page.Kind.EMPTY)) {
            return "the answer is empty";
        }
        String words = words(seen);
        return "the answer is " + (seen.isPage(Page.Kind.DATA) ? "other data" : "a web page") + ", not a feed"
                + (words.isEmpty() ? "" : ", and says " + words);
    }

    private static String refusal(Observation seen) {
        if (seen.isPage(Page.Kind.CHALLENGE)) {
            return "a bot challenge or a firewall stands in the way";
        }
        if (LoginPages.standsIn(seen)) {
            return "a login, consent or captcha page stands in the way";
        }
        int status = seen.trace().status();
        return switch (status) {
            case 401 -> "the server wants a login (401)";
            case 426, 505 -> "the server wants a protocol that this tool does not speak (" + status + ")";
            default -> "the server refuses this tool (" + status + ")";
        };
    }

    /** What a page says, in quotes; or empty. It may repeat any part of the address that it was asked for. */
    static String words(Observation seen) {
        String words = seen.outcome() instanceof Page page ? page.words() : "";
        for (Hop hop : seen.trace().hops()) {
            for (String token : Tokens.in(hop.address())) {
                words = words.replace(token, Passwords.MASK).replace(PercentEncoding.encode(token, ""), Passwords.MASK);
            }
        }
        return words.isBlank() ? "" : "\"" + Wording.shown(words, 120) + "\"";
    }

    static String quoted(String title) {
        return "\"" + Wording.shown(title, 80) + "\"";
    }
}
