package io.feedaudit.verdict;

import io.feedaudit.evidence.Past;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The part of a verdict whose change is news. {@code unknown}: an unknown answer has been left to the user. */
public record Gist(Action action, Reason reason, boolean unread, boolean suggested, boolean unknown) {
    public static final Gist FINE = Verdict.FINE.gist();

    public Gist(Action action, Reason reason, boolean unread, boolean suggested) {
        this(action, reason, unread, suggested, false);
    }

    /** The reverse of {@link #toString}. */
    public static Gist parse(String text) {
        List<String> words = List.of(text.toUpperCase(Locale.ROOT).split(" ", -1));
        return new Gist(
                Action.valueOf(words.get(0)),
                Reason.valueOf(words.get(1)),
                words.contains("UNREAD"),
                words.contains("SUGGESTED"),
                words.contains("UNKNOWN"));
    }

    /** What the feed's last check came to; null if it has had none. */
    public static @Nullable Gist lastOf(Past past) {
        Past.LastCheck last = past.last();
        return last == null ? null : parse(last.verdict());
    }

    /** As in {@code keep blocked unread}. Histories store it. */
    @Override
    public String toString() {
        return action.word() + " " + reason.word() + (unread ? " unread" : "") + (suggested ? " suggested" : "")
                + (unknown ? " unknown" : "");
    }
}
