package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.ReaderCall.Kind;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.Watch;
import io.feedaudit.result.Decision;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Rowed;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Readers, findings and steps in a few words. The feed {@code a} is at {@code http://a.test/feed}. */
public final class Scenario {
    private Scenario() {}

    static String url(String name) {
        return "http://" + name + ".test/feed";
    }

    static String name(String url) {
        return url.replaceAll("http://|\\.test/feed", "");
    }

    static ReaderSubscription feed(String name, List<String> folders, boolean inactive, Map<String, String> settings) {
        ReaderSettings fetching =
                new ReaderSettings("", settings.getOrDefault("cookie", ""), "", false, inactive, 0, false, false);
        return ReaderSubscription.of(
                "id-" + name, new Subscription(url(name), "Blog", folders, "", false, fetching), inactive, settings);
    }

    /**
     * Each feed is its name, then any of: {@code off} (inactive), {@code aside} (by apply), {@code for=b} (which took its
     * place), {@code stars=2}, {@code stars=?}, {@code in=Folder}, {@code id=b} (it was at b), and a reader's setting.
     */
    static ReaderState reader(ReaderKind kind, @Nullable String feeds) {
        List<ReaderSubscription> listed = new ArrayList<>();
        Map<String, Integer> stars = new HashMap<>();
        Map<FeedKey, ReaderCall> setAside = new HashMap<>();
        for (List<String> words : clauses(feeds)) {
            Map<String, String> traits = new HashMap<>();
            words.stream()
                    .skip(1)
                    .map(word -> (word + "=").split("=", -1))
                    .forEach(pair -> traits.put(pair[0], pair[1]));
            String name = words.get(0);
            boolean inactive = traits.containsKey("off") || traits.containsKey("aside");
            String folder = inactive && !kind.setsAsideByDisabling()
                    ? ReaderKind.DEAD_FOLDER
                    : traits.getOrDefault("in", "Tech");
            ReaderSubscription feed =
                    withId(feed(name, List.of(folder), inactive, traits), "id-" + traits.getOrDefault("id", name));
            listed.add(feed);
            if (!"?".equals(traits.get("stars"))) {
                stars.put(feed.snapshot().id(), Integer.parseInt(traits.getOrDefault("stars", "0")));
            }
            if (traits.containsKey("aside")) {
                setAside.put(feed.snapshot().key(), step(Kind.SET_ASIDE, name, traits.getOrDefault("for", "")));
            }
        }
        return new ReaderState(kind, listed, stars, setAside, Map.of(), Set.of());
    }

    /** Each is an action, a feed, a reason, then any of: {@code to=b}, {@code 301=b}, {@code 302=b}, {@code decided}. */
    static List<Amendment> amendments(String findings, List<ReaderSubscription> feeds) {
        List<Row> rows = clauses(findings).stream().map(words -> finding(words)).toList();
        return Rowed.wanted(
                        rows,
                        rows.stream()
                                .flatMap(row -> Stream.ofNullable(row.decision()))
                                .toList())
                .amendments(feeds.stream().map(ReaderSubscription::subscription).toList(), Watch.NONE, Set.of());
    }

    static ReaderPlan plan(ReaderKind kind, String feeds, String findings, DeletionPolicy deletion) {
        ReaderState reader = reader(kind, feeds);
        return ReaderPlanner.plan(reader, amendments(findings, reader.feeds()), deletion);
    }

    /** Done to a feed that was in use, in the folder Tech. */
    public static ReaderCall step(Kind kind, String name, String other) {
        FeedSnapshot feed = feed(name, List.of("Tech"), false, Map.of()).snapshot();
        return new ReaderCall(kind, feed, other.isEmpty() ? "" : url(other), feed.folders(), "gone", 0);
    }

    static String steps(ReaderPlan plan) {
        return plan.steps().stream()
                .map(step -> step.kind() + " " + name(step.feed().url())
                        + (step.kind() == Kind.CHANGE_ADDRESS || step.kind() == Kind.SUBSCRIBE
                                ? " " + name(step.url())
                                : ""))
                .collect(Collectors.joining(", "));
    }

    static List<List<String>> clauses(@Nullable String text) {
        return text == null
                ? List.of()
                : Stream.of(text.split(", ", -1))
                        .map(clause -> List.of(clause.split(" ", -1)))
                        .toList();
    }

    private static ReaderSubscription withId(ReaderSubscription feed, String id) {
        return ReaderSubscription.of(
                id,
                feed.subscription(),
                feed.snapshot().inactive(),
                feed.snapshot().settings());
    }

    private static Row finding(List<String> words) {
        Address successor = null;
        List<Integer> redirects = List.of();
        Address end = null;
        for (String word : words) {
            if (word.startsWith("to=")) {
                successor = Facts.address(url(word.substring(3)));
            } else if (word.startsWith("30")) {
                redirects = List.of(Integer.valueOf(word.substring(0, 3)));
                end = Facts.address(url(word.substring(4)));
            }
        }
        FeedKey key = new FeedKey(url(words.get(1)));
        Gist bare = Gist.parse(words.get(0) + " " + words.get(2));
        Verdict verdict = new Verdict(bare.action(), bare.reason(), List.of(), successor, null, null, null);
        Decision decision = words.contains("duplicate")
                ? Decision.droppingDuplicate(key)
                : words.contains("decided") ? new Decision(key, bare.action(), successor, "") : null;
        Row row = Rowed.row(key.text(), verdict, ListedFeed.Presence.LISTED, redirects, end);
        return new Row(row.listed(), row.checked(), verdict, decision, Row.Copy.AS_AUDITED);
    }
}
