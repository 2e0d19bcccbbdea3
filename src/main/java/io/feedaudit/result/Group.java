package io.feedaudit.result;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Reprieve;
import io.feedaudit.verdict.Verdict;
import java.util.Locale;

/** What a feed asks of the user. Every output sorts the feeds into these, in this order. */
public enum Group {
    NEEDS_YOU("Needs you", "These wait for your decision."),
    DROP("Drop", "These are dead or unwanted, and still in your list."),
    REPLACE("Replace", "These have a new address, which works."),
    WAITING("Waiting", "These fail now; later runs will tell."),
    SILENT("Silent", "These answer, but have nothing new."),
    FINE("Fine", "These work, or you keep them.");

    private final String heading;
    private final String meaning;

    Group(String heading, String meaning) {
        this.heading = heading;
        this.meaning = meaning;
    }

    /** One sentence. */
    public String meaning() {
        return meaning;
    }

    /** Whether its feeds wait for the user, not for time. */
    public boolean isToDo() {
        return this == NEEDS_YOU || this == DROP || this == REPLACE;
    }

    /** As in "1 needs you" or "9 to drop". */
    public String count(long feeds) {
        return feeds
                + switch (this) {
                    case NEEDS_YOU -> feeds == 1 ? " needs you" : " need you";
                    case DROP, REPLACE -> " to " + key();
                    case WAITING, SILENT, FINE -> " " + key();
                };
    }

    public String heading() {
        return heading;
    }

    /** As in the column {@code group}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For a feed that is kept, and on which the user has not decided. */
    static Group ofKept(Row row) {
        ListedFeed listed = row.listed();
        Verdict verdict = row.verdict();
        Reason reason = verdict.reason();
        boolean fails = reason.weight() != Reason.Weight.WORKING;
        boolean readersOwn = Subscription.of(listed.key().text()).isReadersOwn();
        if (readersOwn
                || verdict.has(Note.Sign.DISABLED_BY_USER)
                || (listed.setAside() && (fails || verdict.duplicateOf() != null))) {
            return FINE;
        }
        if (Need.of(row) != Need.NONE) {
            return NEEDS_YOU;
        }
        if (fails) {
            return verdict.has(Reprieve.READER_GETS_IT) ? FINE : WAITING;
        }
        return reason == Reason.STALE || reason == Reason.EMPTY || verdict.has(Note.Sign.OFF_RHYTHM) ? SILENT : FINE;
    }
}
