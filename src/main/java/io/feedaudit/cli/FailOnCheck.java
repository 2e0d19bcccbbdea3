package io.feedaudit.cli;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What makes a run end with exit code 1. */
final class FailOnCheck {
    private static final String DUPLICATE = "duplicate";
    private static final String BROKEN_LIST = "broken_list";

    private static final List<String> KNOWN = Stream.of(
                    Stream.of(Action.values()).map(Action::word),
                    Stream.of(Group.values()).map(Group::key),
                    Stream.of(Reason.values()).map(Reason::word),
                    Stream.of(DUPLICATE, BROKEN_LIST))
            .flatMap(words -> words)
            .distinct()
            .toList();

    private final boolean onDead;
    private final Set<String> words = new LinkedHashSet<>();

    /** Refuses a word that it does not know, since a gate with a typo would never close. */
    FailOnCheck(boolean onDead, List<String> given) {
        this.onDead = onDead;
        for (String typed : given) {
            String word = typed.strip().toLowerCase(Locale.ROOT);
            if (!KNOWN.contains(word)) {
                throw new BadInputException("--fail-on: '" + typed
                        + "' is not an action, a group or a reason\nThere are " + String.join(", ", KNOWN) + ".");
            }
            words.add(word);
        }
    }

    /** Why the run fails, as a sentence; empty if it passes. The list is only examined if that was asked for. */
    Optional<String> failure(AuditResult result, BooleanSupplier listIsWellFormed) {
        List<String> causes = new ArrayList<>();
        int feeds = stopped(result).size();
        if (feeds > 0) {
            causes.add(Plain.count(feeds, "feed"));
        }
        if (words.contains(BROKEN_LIST) && !listIsWellFormed.getAsBoolean()) {
            causes.add("a list that is not well-formed");
        }
        String options = ((onDead ? "--fail-on-dead " : "")
                        + (words.isEmpty() ? "" : "--fail-on " + String.join(",", words)))
                .strip();
        return causes.isEmpty()
                ? Optional.empty()
                : Optional.of("Failing because of " + String.join(" and ", causes) + " (" + options + ").");
    }

    /** A decision to keep a feed is how a list's keeper lets it through. */
    private List<Row> stopped(AuditResult result) {
        return result.where(row -> (onDead && row.isDead())
                || (!(row.decision() != null && row.action() == Action.KEEP)
                        && (words.contains(row.action().word())
                                || words.contains(row.group().key())
                                || words.contains(row.reason().word())
                                || (words.contains(DUPLICATE) && row.hasACopy()))));
    }
}
