package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Row;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one command or click does to the decisions.
 *
 * @param parts the feeds that it covers
 * @param spared how many of the chosen feeds it leaves alone
 * @param unlisted the decisions that it clears on feeds which are not in the run
 */
public record Choice(List<Part> parts, Map<Spared, Integer> spared, List<Decision> unlisted) {
    public static final Choice NONE = new Choice(List.of(), Map.of(), List.of());

    /** How the feeds were chosen. */
    public enum Scope {
        /** One by one, which overrules an earlier decision. */
        NAMED,
        /** By what they have in common, which overrules none. */
        SWEEP
    }

    public enum Spared {
        DECIDED_OTHERWISE,
        DECIDED_SINCE,
        NO_SUGGESTION,
        LAST_COPY
    }

    /** {@code row} and {@code before} are as they were when the choice was made. */
    public record Part(
            Row row, @Nullable Decision before, @Nullable Decision after) {
        boolean changesAnything() {
            return after == null ? before != null : !after.agreesWith(before);
        }
    }

    /** Without an action, it clears the decisions. To replace a feed is to accept its suggestion. */
    public static Choice of(
            @Nullable Action action, List<Row> rows, Scope scope, boolean asDuplicates, WantedList now) {
        return of(action, rows, scope, row -> asDuplicates, now);
    }

    /** A drop leaves one copy of each feed whose row is {@code chosenAsDuplicate}. */
    static Choice of(
            @Nullable Action action, List<Row> rows, Scope scope, Predicate<Row> chosenAsDuplicate, WantedList now) {
        List<Row> covered = new ArrayList<>();
        Map<Spared, Integer> spared = new EnumMap<>(Spared.class);
        for (Row row : rows) {
            Spared why = action == null || scope == Scope.NAMED ? null : whySpared(action, row, now);
            if (why != null) {
                spared.merge(why, 1, Integer::sum);
            } else if (action != null || now.decisions().on(row.key()) != null) {
                covered.add(row);
            }
        }
        Set<FeedKey> stillGiven = now.feedsGivenWithout(covered);

        List<Part> parts = new ArrayList<>();
        for (Row row : covered) {
            Decision before = now.decisions().on(row.key());
            boolean asDuplicates = chosenAsDuplicate.test(row);
            if (action != Action.DROP) {
                parts.add(new Part(row, before, action == null ? null : decision(action, row, now)));
            } else if (dropsTheFeed(before) && !asDuplicates) {
                parts.add(new Part(row, before, before));
            } else if (stillGiven.contains(row.original())
                    || (asDuplicates && row.listed().repeated())) {
                // To drop one copy of a feed is not to drop the feed.
                parts.add(new Part(row, before, Decision.droppingDuplicate(row.key())));
            } else if (asDuplicates) {
                stillGiven.add(row.original());
                spared.merge(Spared.LAST_COPY, 1, Integer::sum);
            } else {
                parts.add(new Part(row, before, decision(action, row, now)));
            }
        }
        return new Choice(parts, spared, List.of());
    }

    public static Choice replacing(Row row, Address to, WantedList now) {
        Decision decision = moving(row, to, now);
        return new Choice(List.of(new Part(row, now.decisions().on(row.key()), decision)), Map.of(), List.of());
    }

    /** The same choice as the file came to hold it, with the user's notes, and without what it left as it was. */
    Choice asSaved(Decisions saved) {
        return new Choice(
                changes()
                        .map(part -> new Part(
                                part.row(), part.before(), saved.on(part.row().key())))
                        .toList(),
                Map.of(),
                List.of());
    }

    /** Takes a saved choice back, but for the feeds on which anyone has decided otherwise since. */
    public Choice reversal(WantedList now) {
        List<Part> reversed = parts.stream()
                .filter(part ->
                        !new Part(part.row(), now.decisions().on(part.row().key()), part.after()).changesAnything())
                .map(part -> new Part(part.row(), /* before= */ part.after(), /* after= */ part.before()))
                .toList();
        int edited = parts.size() - reversed.size();
        return new Choice(reversed, edited == 0 ? Map.of() : Map.of(Spared.DECIDED_SINCE, edited), List.of());
    }

    /** Of the feeds that are listed more than once, those that it leaves no copy of; a row for each. */
    List<Row> lastOfSeveral() {
        Set<FeedKey> feeds = new HashSet<>();
        return parts.stream()
                .filter(part -> part.row().hasACopy() && dropsTheFeed(part.after()))
                .map(Part::row)
                .filter(row -> feeds.add(row.original()))
                .toList();
    }

    static boolean dropsTheFeed(@Nullable Decision decision) {
        return decision != null && decision.action() == Action.DROP && !decision.asDuplicate();
    }

    Stream<Part> changes() {
        return parts.stream().filter(Part::changesAnything);
    }

    List<Decision> made() {
        return changes().flatMap(part -> Stream.ofNullable(part.after())).toList();
    }

    List<FeedKey> cleared() {
        return Stream.concat(
                        changes()
                                .filter(part -> part.after() == null)
                                .map(part -> part.row().key()),
                        unlisted.stream().map(Decision::key))
                .toList();
    }

    private static @Nullable Spared whySpared(Action action, Row row, WantedList now) {
        Decision earlier = row.copy() == Row.Copy.THINNED ? now.decisions().on(row.key()) : row.decision();
        Address offer = row.verdict().offer();
        if (earlier != null
                && (earlier.action() != action
                        || (action == Action.REPLACE
                                && !String.valueOf(earlier.newAddress()).equals(String.valueOf(offer))))) {
            return Spared.DECIDED_OTHERWISE;
        }
        if (action == Action.REPLACE
                && offer != null
                && now.endOfMove(row.key(), offer).isEmpty()) {
            return Spared.DECIDED_OTHERWISE;
        }
        return action == Action.REPLACE && offer == null ? Spared.NO_SUGGESTION : null;
    }

    private static Decision decision(Action action, Row row, WantedList now) {
        if (action != Action.REPLACE) {
            return new Decision(row.key(), action, null, "");
        }
        Address offer = row.verdict().offer();
        if (offer == null) {
            throw new BadInputException(
                    "the last run has no suggestion for " + row.key() + "; name the new address with --to URL");
        }
        // The file may be shared, and on the same server the list's own password is put back.
        boolean sameServer =
                Address.parse(row.key().text()).filter(offer::sameOrigin).isPresent();
        return moving(row, sameServer ? Address.parse(offer.toString()).orElse(offer) : offer, now);
    }

    private static Decision moving(Row row, Address to, WantedList now) {
        if (now.endOfMove(row.key(), to).isEmpty()) {
            throw new BadInputException(to + " is to be dropped, or to be replaced by " + row.key()
                    + ", so nothing was decided; first keep it, or clear your decision on it with: decide clear "
                    + Shell.quote(to.toString()));
        }
        return new Decision(row.key(), Action.REPLACE, to, "");
    }
}
