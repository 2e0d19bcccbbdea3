package io.feedaudit.report;

import static java.util.Objects.requireNonNull;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Reprieve;

/** Each of a verdict's notes as a clause. */
final class NoteWords {
    private NoteWords() {}

    static String of(Note note, Judgement judged) {
        if (note instanceof Reprieve reprieve) {
            return "kept without a strike, because " + of(reprieve);
        }
        if (note instanceof Objection objection) {
            return suggested(judged, of(objection));
        }
        return note instanceof Proof proof ? of(proof) : of((Note.Sign) note, judged);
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
            case BYPASSES -> "it goes around the filter or proxy that the old address uses";
            case NARROWER -> "it gives only a part of the old feed";
            case LOSES_MEDIA -> "it has no audio or video, which the old feed had";
            case OTHER_LANGUAGE -> "it is in another language";
            case STILL_DECLARED -> "the home page still names the old address";
            case COMMENTS -> "it is a feed of comments";
            case WIDER -> "it covers more than this topic or user";
            case EMPTY -> "it has no entries";
            case OLDER -> "its newest post is older than the known feed's";
            case CATCH_ALL -> "several different subscriptions are redirected there";
            case STRANGER -> "it is on another site, and shares neither the title nor an entry";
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

    private static String of(Note.Sign sign, Judgement judged) {
        return switch (sign) {
            case ERROR_STATUS ->
                "the feed has entries, but comes with the status " + judged.status() + ", which many readers refuse";
            case ALSO_STALE ->
                "it has had no post since "
                        + Plain.day(requireNonNull(requireNonNull(judged.feed()).newestPost()));
            case FROZEN -> "no entry has been added for a long time, whatever the dates say";
            case LOST_ENTRIES -> "it had entries before";
            case SUGGESTED -> "";
            case SUGGESTION_MISSED -> "the address that the last run suggested was not found again";
            case UNREAD ->
                "it has not worked since "
                        + Plain.day(requireNonNull(judged.next().workedOrFirstChecked()));
            case OUTAGE -> "many feeds of this platform have failed alike";
            case WOULD_BE_DROPPED -> "it would have been dropped by now";
            case DISABLED_BY_USER -> "you have disabled it in your reader, so it is left alone";
            case SPELLING_GUESSED ->
                "the encoding of the list had to be guessed, so its address may have been misread and is left alone";
            case GOES_ON_ELSEWHERE -> suggested(judged, "the old address still answers");
            case COMPLETE -> "its publisher says that it has ended";
            case DISABLED_IN_READER -> "it works, but is disabled or set aside in your reader";
            case READER_GAVE_UP ->
                "it works, but your reader has given up on it after "
                        + judged.subscription().reader().errors() + " errors";
            case SEARCH_CUT_OFF -> "the search for a new address lost its connection to the site";
            case UNPROVEN ->
                suggested(judged, "neither its title nor its entries show that it is the same publication");
            case AWAITS_ENTRIES ->
                suggested(judged, "it has the title but not the known entries, so it waits until the strikes run out");
            case AWAITS_STRIKES -> suggested(judged, "the old address may yet come back");
        };
    }

    private static String suggested(Judgement judged, String why) {
        String title = requireNonNull(judged.suggestedFeed()).title();
        return judged.verdict().suggestion() + (title.isEmpty() ? "" : " (\"" + Plain.cut(title, 60) + "\")")
                + " is only suggested, because " + why;
    }
}
