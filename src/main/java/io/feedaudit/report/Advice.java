package io.feedaudit.report;

import io.feedaudit.text.Shell;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;

/** What the user can do about a verdict. Only a drop, which has proof, advises to unsubscribe. */
final class Advice {
    static final String PROGRAM = "feed-audit ";
    private static final Path USUAL_OUT = Path.of("reports");

    private final Judgement judged;
    private final Path out;

    private Advice(Judgement judged, Path out) {
        this.judged = judged;
        this.out = out;
    }

    static String of(Judgement judged, Path out) {
        return new Advice(judged, out).words();
    }

    private String words() {
        if (judged.verdict().action() == Action.REPLACE) {
            return "use the new address";
        }
        if (judged.verdict().reason() == Reason.CAME_BACK) {
            return "the next apply puts it back";
        }
        if (judged.verdict().reason() == Reason.TAKEN_OVER) {
            return "drop it if it is a stranger's, or accept it with: " + command("decide keep");
        }
        if (judged.verdict().suggestion() != null) {
            return "if that is the right feed, run: " + command("decide replace");
        }
        if (judged.verdict().action() == Action.DROP) {
            return "unsubscribe, or overrule this with: " + command("decide keep");
        }
        if (judged.verdict().notes().contains(Note.Sign.DISABLED_IN_READER)
                || judged.verdict().notes().contains(Note.Sign.READER_GAVE_UP)) {
            return judged.subscription().reader().setAside()
                    ? "if apply set it aside, the next apply brings it back"
                    : "enable or refresh it there";
        }
        if (judged.verdict().reason() == Reason.STALE
                || judged.verdict().reason() == Reason.EMPTY
                || judged.verdict().notes().contains(Note.Sign.COMPLETE)
                || judged.verdict().reason() == Reason.ENDED) {
            return "if you expect no more, run: " + command("decide drop");
        }
        if (judged.verdict().duplicateOf() != null) {
            return "to keep only that one, run: " + command("decide drop");
        }
        return switch (judged.verdict().reason()) {
            case OK -> "";
            case INVALID_URL -> "correct it in your list, unless your reader understands it";
            case TEMPORARY_REDIRECT -> "keep the listed address";
            case RATE_LIMITED -> "a later run will ask again, and --spread makes it gentler";
            case BLOCKED, TLS_ERROR ->
                "see whether your reader gets the feed, and if it does not, run: " + command("decide drop");
            default -> "to see more, run: " + command("inspect");
        };
    }

    private String command(String words) {
        return PROGRAM + words + " " + Shell.quote(judged.subscription().shownUrl())
                + (out.equals(USUAL_OUT) ? "" : " --out " + Shell.quote(out.toString()));
    }
}
