package io.feedaudit.verdict;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Trail;

/** A failure in words. */
final class Complaints {
    private Complaints() {}

    static String about(Observation seen, Reason reason) {
        Trail trail = seen.trail();
        boolean elsewhere = !trail.end().samePlace(trail.start()) && reason != Reason.BAD_REDIRECT;
        return (elsewhere ? "it redirects to " + trail.end() + ", where " : "") + symptom(seen, reason);
    }

    private static String symptom(Observation seen, Reason reason) {
        if (seen.outcome() instanceof Failure failure) {
            return failure.message();
        }
        int status = seen.trail().status();
        String answers = "the server answers " + status;
        return switch (reason) {
            case GONE -> "the server says that the feed is gone for good (410)";
            case NOT_FOUND -> "the server has nothing at this address (404)";
            case PARKED -> "the domain is parked or for sale";
            case RATE_LIMITED -> "the server asks for fewer requests (" + status + "); a later run will ask again";
            case BLOCKED ->
                (seen.isPage(Page.Kind.CHALLENGE)
                                ? "a bot challenge stands in the way"
                                : status == 401
                                        ? "the server wants a login (401)"
                                        : "the server refuses this tool (" + status + ")")
                        + "; see whether your reader gets the feed";
            case NOT_A_FEED ->
                seen.isPage(Page.Kind.EMPTY)
                        ? "the answer is empty"
                        : "the answer is " + (seen.isPage(Page.Kind.DATA) ? "other data" : "a web page")
                                + ", not a feed";
            default -> answers;
        };
    }
}
