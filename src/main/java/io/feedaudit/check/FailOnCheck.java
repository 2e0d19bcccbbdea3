package io.feedaudit.check;

import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What makes a run end with exit code 1. */
public final class FailOnCheck {
    private final boolean onDead;
    private final Set<String> words = new LinkedHashSet<>();

    /** Refuses a word that is neither an action nor a reason, since a gate with a typo would never close. */
    public FailOnCheck(boolean onDead, List<String> actionsAndReasons) {
        this.onDead = onDead;
        for (String given : actionsAndReasons) {
            String word = given.strip().toLowerCase(Locale.ROOT);
            List<String> known = Stream.concat(
                            Stream.of(Action.values()).map(Action::word),
                            Stream.of(Reason.values()).map(Reason::word))
                    .toList();
            if (!known.contains(word)) {
                throw new BadInputException("--fail-on: '" + given + "' is neither an action nor a reason\nThere are "
                        + String.join(", ", known) + ".");
            }
            words.add(word);
        }
    }

    /** A decision to keep a feed is how a list's keeper lets it through. */
    public List<Row> stopped(AuditResult result) {
        return result.where(row -> (onDead && row.isDead())
                || (!(row.decision() != null && row.action() == Action.KEEP)
                        && (words.contains(row.action().word())
                                || words.contains(row.reason().word()))));
    }
}
