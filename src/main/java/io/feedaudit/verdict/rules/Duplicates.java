package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Titles;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.SamePublication;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds subscriptions that give the same feed, by what they give. They are pointed out, and never dropped unasked. */
final class Duplicates {
    /** Bounds the work on a list in which thousands of feeds begin with the same entry. */
    private static final int MOST_COMPARED = 16;

    private final Map<String, Judgement> byPlace = new HashMap<>();
    private final Map<Long, List<Judgement>> byFirstEntry = new HashMap<>();

    private Duplicates() {}

    /** In order, each copy naming the one that is best kept: the first, of those that are in use and stay at their address. */
    static List<Judgement> mark(List<Judgement> judgements) {
        Duplicates duplicates = new Duplicates();
        Judgement[] marked = judgements.toArray(Judgement[]::new);
        IntStream.range(0, marked.length)
                .filter(n -> givesItsOwnFeed(marked[n]))
                .boxed()
                .sorted(Comparator.comparingInt(n -> turnOf(judgements.get(n))))
                .forEachOrdered(n -> {
                    Judgement one = marked[n];
                    // Were a feed that is out of use the original, dropping the duplicates would drop the one in use.
                    Judgement original = duplicates.originalOf(
                            one,
                            requireNonNull(one.feed()),
                            !one.subscription().reader().isOutOfUse());
                    marked[n] = original == null
                            ? one
                            : one.with(one.verdict()
                                    .asDuplicateOf(original.subscription().key()));
                });
        return sparingSharedAddresses(List.of(marked));
    }

    /** Entries that differ only by password are one feed to every edit, so none goes while another is kept. */
    private static List<Judgement> sparingSharedAddresses(List<Judgement> all) {
        Set<FeedKey> kept = all.stream()
                .filter(one -> one.verdict().action() == Action.KEEP)
                .map(one -> one.subscription().key())
                .collect(Collectors.toSet());
        return all.stream()
                .map(one -> one.verdict().action() != Action.KEEP
                                && kept.contains(one.subscription().key())
                        ? one.with(one.verdict().suggesting(one.verdict().offer(), Note.Sign.SHARES_ITS_ADDRESS))
                        : one)
                .toList();
    }

    private static int turnOf(Judgement one) {
        boolean unused =
                one.subscription().reader().isOutOfUse() || one.verdict().reason() == Reason.CAME_BACK;
        return unused ? 2 : one.verdict().action() == Action.REPLACE ? 1 : 0;
    }

    private static boolean givesItsOwnFeed(Judgement one) {
        Verdict verdict = one.verdict();
        return one.feed() != null && !verdict.reason().isAnothersFeed() && !verdict.has(Note.Sign.ERROR_STATUS);
    }

    /** Null if this is the first of its kind, which is then remembered if it may be an original. */
    private @Nullable Judgement originalOf(Judgement judged, Feed feed, boolean mayBeOne) {
        Address address = addressOf(judged);
        // What a temporary redirect leads to today may be another feed tomorrow.
        Judgement original = byPlace.get(address.withPassword());
        List<Long> names = feed.ids().namesOfFirst();
        for (int n = 0; original == null && n < names.size(); n++) {
            original = byFirstEntry.getOrDefault(names.get(n), List.of()).stream()
                    .filter(earlier -> areTwins(earlier, judged))
                    .findFirst()
                    .orElse(null);
        }
        if (!mayBeOne) {
            return original;
        }
        byPlace.putIfAbsent(address.withPassword(), requireNonNullElse(original, judged));
        for (int n = 0; original == null && n < names.size(); n++) {
            List<Judgement> alike = byFirstEntry.computeIfAbsent(names.get(n), name -> new ArrayList<>(1));
            if (alike.size() < MOST_COMPARED) {
                alike.add(judged);
            }
        }
        return original;
    }

    /** A paid feed has the entries of the free one, and a site with one busy topic those of that topic. */
    private boolean areTwins(Judgement one, Judgement other) {
        Feed first = requireNonNull(one.feed());
        Feed second = requireNonNull(other.feed());
        Address here = addressOf(one);
        Address there = addressOf(other);
        return (first.title().equals(second.title()) || Titles.same(first.title(), second.title()))
                && (first.ids().equals(second.ids())
                        ? first.ids().size() > 0
                        : SamePublication.haveSameEntries(first, second))
                && here.login().equals(there.login())
                && one.subscription().reader().hasSecrets()
                        == other.subscription().reader().hasSecrets()
                && Tokens.in(here).equals(Tokens.in(there))
                && FeedScope.of(here).topic().equals(FeedScope.of(there).topic());
    }

    private static Address addressOf(Judgement judged) {
        return requireNonNullElse(
                judged.verdict().newAddress(),
                requireNonNull(judged.observation()).trace().permanentEnd());
    }
}
