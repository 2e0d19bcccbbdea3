package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Verdict;

/** Each of a verdict's notes as a clause. */
final class NoteWords {
    private NoteWords() {}

    static String of(Note note, Verdict verdict) {
        if (note instanceof Note.Strike strike) {
            return "kept for now (strike " + strike.number() + " of " + strike.of() + ")";
        }
        if (note instanceof Note.Grace grace) {
            return "many feeds of this platform have failed alike, so it is kept at least until "
                    + Plain.day(grace.until());
        }
        if (note instanceof Reprieve reprieve) {
            return "kept without a strike, because " + of(reprieve);
        }
        if (note instanceof Objection objection) {
            return suggested(verdict, of(objection));
        }
        return note instanceof Proof proof ? of(proof) : of((Note.Sign) note, verdict);
    }

    private static String of(Reprieve reprieve) {
        return switch (reprieve) {
            case READER_GETS_IT -> "your reader gets entries from it";
            case READER_HAS_OWN_ROUTE -> "your reader fetches it in a way that this tool does not";
            case NO_WITNESS ->
                "no other host showed that this machine's network works (--assume-online vouches for it)";
            case TURNED_AWAY -> "its platform turned other feeds away too, and those work";
            case MAY_BE_SCRAPED -> "the address was never a feed's, and some readers follow pages";
        };
    }

    private static String of(Objection objection) {
        return switch (objection) {
            case INSECURE -> "it is http in place of https";
            case LOSES_LOGIN -> "it lacks the old address's login or token";
            case EXPIRES -> "it is signed to expire";
            case COMMENTS -> "it is a feed of comments";
            case WIDER -> "it covers more than this topic or user";
            case EMPTY -> "it has no entries";
            case OLDER -> "its newest post is older than the known feed's";
            case CATCH_ALL -> "several different subscriptions are redirected there";
            case STRANGER -> "it is on another site, and shares neither a word of the title nor an entry";
        };
    }

    private static String of(Proof proof) {
        return switch (proof) {
            case PODCAST_GUID -> "it has the same podcast:guid";
            case ENTRIES -> "it has most of the known entries";
            case TITLE -> "it has the same title";
            case PART_OF_TITLE -> "one title lies inside the other, and the site declares no other feed";
            case AUTHOR -> "the list names its author, and the site declares no other feed";
            case FEED_OF_PAGE -> "it is the only feed that the page declares";
        };
    }

    private static String of(Note.Sign sign, Verdict verdict) {
        return switch (sign) {
            case ERROR_STATUS ->
                "the feed has entries, but comes with the status " + verdict.status() + ", which many readers refuse";
            case ALSO_STALE ->
                "it has had no post since "
                        + Plain.day(
                                requireNonNull(requireNonNull(verdict.feed()).newestPost()));
            case ENDED -> "its publisher says that it has ended";
            case DISABLED_IN_READER -> "it works, but is disabled or set aside in your reader";
            case READER_GAVE_UP ->
                "it works, but your reader has given up on it after "
                        + verdict.subscription().reader().errors() + " errors";
            case SEARCH_CUT_OFF -> "the search for a new address lost its connection to the site";
            case UNPROVEN ->
                suggested(verdict, "neither its title nor its entries show that it is the same publication");
            case AWAITS_ENTRIES ->
                suggested(verdict, "it has the title but not the known entries, so it waits until the strikes run out");
            case AWAITS_STRIKES -> suggested(verdict, "the old address may yet come back");
        };
    }

    private static String suggested(Verdict verdict, String why) {
        String title = requireNonNull(verdict.suggestedFeed()).title();
        return verdict.suggestion() + (title.isEmpty() ? "" : " (\"" + Plain.cut(title, 60) + "\")")
                + " is only suggested, because " + why;
    }
}
