package io.feedaudit.verdict.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Titles;
import io.feedaudit.verdict.Verdict;
import io.feedaudit.verdict.succession.SamePublication;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds subscriptions that give the same feed, by what they give. They are pointed out, and never dropped unasked. */
public final class Duplicates {
    /** Bounds the work on a list in which thousands of feeds begin with the same entry. */
    private static final int MOST_COMPARED = 16;

    private final Map<String, Verdict> byPlace = new HashMap<>();
    private final Map<Long, List<Verdict>> byFirstEntry = new HashMap<>();
    private final Map<String, String> topicByTarget = new HashMap<>();

    private Duplicates() {}

    /** The verdicts in order, each later copy naming the first. */
    public static List<Verdict> mark(List<Verdict> verdicts) {
        Duplicates duplicates = new Duplicates();
        List<Verdict> marked = new ArrayList<>(verdicts.size());
        for (Verdict verdict : verdicts) {
            Feed feed = verdict.feed();
            ReaderSettings reader = verdict.subscription().reader();
            // Were a feed that is out of use the original, dropping the duplicates would drop the one in use.
            boolean own = feed != null
                    && !reader.setAside()
                    && !reader.disabled()
                    && verdict.reason() != Reason.TAKEN_OVER
                    && verdict.reason() != Reason.DOUBTFUL_MOVE
                    && !verdict.notes().contains(Note.Sign.ERROR_STATUS);
            Verdict original = feed != null && own ? duplicates.originalOf(verdict, feed) : null;
            marked.add(
                    original == null
                            ? verdict
                            : verdict.asDuplicateOf(original.subscription().key()));
        }
        return marked;
    }

    /** Null if this is the first of its kind, which is then remembered. */
    private @Nullable Verdict originalOf(Verdict verdict, Feed feed) {
        Address address = addressOf(verdict);
        // What a temporary redirect leads to today may be another feed tomorrow.
        Verdict original = byPlace.get(address.withPassword());
        List<Long> names = feed.ids().namesOfFirst();
        for (int n = 0; original == null && n < names.size(); n++) {
            original = byFirstEntry.getOrDefault(names.get(n), List.of()).stream()
                    .filter(earlier -> areTwins(earlier, verdict))
                    .findFirst()
                    .orElse(null);
        }
        byPlace.putIfAbsent(address.withPassword(), requireNonNullElse(original, verdict));
        for (int n = 0; original == null && n < names.size(); n++) {
            List<Verdict> alike = byFirstEntry.computeIfAbsent(names.get(n), name -> new ArrayList<>(1));
            if (alike.size() < MOST_COMPARED) {
                alike.add(verdict);
            }
        }
        return original;
    }

    /** A paid feed has the entries of the free one, and a site with one busy topic those of that topic. */
    private boolean areTwins(Verdict one, Verdict other) {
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
                && topicOf(here).equals(topicOf(there));
    }

    /** An original is compared with each of its copies. */
    private String topicOf(Address address) {
        return topicByTarget.computeIfAbsent(address.target(), target -> FeedScope.topicOf(address));
    }

    private static Address addressOf(Verdict verdict) {
        return requireNonNullElse(
                verdict.newAddress(),
                requireNonNull(verdict.observation()).trace().permanentEnd());
    }
}
