package io.feedaudit.testing;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Span;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Trace;
import io.feedaudit.evidence.Validators;
import io.feedaudit.plan.Amendment;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.rules.Classifier;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Evidence and verdicts, made without a server. */
public final class Facts {
    public static final Instant NOW = Instant.parse("2026-03-02T06:00:00Z");
    public static final String URL = "https://blog.test/feed";

    private Facts() {}

    public static Address address(String url) {
        return Address.parse(url).orElseThrow();
    }

    public static Subscription titled(String url, String title) {
        return new Subscription(url, title, List.of(), "", false, ReaderSettings.NONE);
    }

    public static Feed feed(String title) {
        return feed(title, 3, NOW.minus(Duration.ofDays(1)), "");
    }

    /** Its site link and its entries follow from the title. */
    public static Feed feed(String title, int entries, Instant newest, String complaint) {
        return new Feed(
                "RSS 2.0",
                "UTF-8",
                title,
                "https://site.test/" + title,
                entries,
                new EntryIds(new long[] {EntryIds.hash(title)}, new int[0]),
                newest,
                "",
                complaint,
                true,
                1,
                NOW,
                List.of(),
                FeedMetadata.NONE,
                EntryTraits.UNKNOWN);
    }

    /** Another title over the same entries. */
    public static Feed renamed(Feed feed, String title) {
        return new Feed(
                feed.format(),
                feed.encoding(),
                title,
                "",
                feed.entries(),
                feed.ids(),
                feed.newestPost(),
                "",
                "",
                true,
                2,
                NOW,
                List.of(),
                FeedMetadata.NONE,
                EntryTraits.UNKNOWN);
    }

    /** {@code way} is addresses and their statuses in turn, as in {@code "https://a.test/ 301 https://b.test/ 200"}. */
    public static Observation seen(String way, Outcome outcome) {
        return seen(way, outcome, Route.IPV4);
    }

    public static Observation seen(String way, Outcome outcome, Route route) {
        String[] words = way.split(" ", -1);
        List<Hop> hops = new ArrayList<>();
        for (int n = 0; n + 1 < words.length; n += 2) {
            hops.add(new Hop(address(words[n]), Integer.parseInt(words[n + 1]), 5, false, false, null));
        }
        return new Observation(
                new Trace(
                        address(words[0]),
                        address(words[(words.length - 1) / 2 * 2]),
                        hops,
                        Validators.NONE,
                        false,
                        NOW,
                        5,
                        new Trace.LastRequest(route, new Span(0, 5), "", "")),
                outcome);
    }

    public static Observation works(String url, Feed feed) {
        return seen(url + " 200", feed);
    }

    public static Observation answers(String url, int status) {
        return seen(url + " " + status, Page.of(Page.Kind.ORDINARY));
    }

    public static Observation fails(String url, Failure.Fault fault) {
        return seen(url, new Failure(fault, "it fails"));
    }

    public static Evidence evidence(Past past, Observation... tries) {
        return evidence(Subscription.of(tries[0].trace().start().withPassword()), past, tries);
    }

    /** A first attempt and last looks, while the network was up. */
    public static Evidence evidence(Subscription subscription, Past past, Observation... tries) {
        List<Attempt> attempts = new ArrayList<>();
        for (Observation seen : tries) {
            attempts.add(new Attempt(
                    attempts.isEmpty() ? Attempt.Kind.FIRST : Attempt.Kind.LAST_LOOK,
                    RequestStyle.NONE,
                    seen,
                    Attempt.Testimony.NETWORK_UP));
        }
        return new Evidence(subscription, past, attempts);
    }

    public static Evidence inOutage(Evidence evidence) {
        return evidence.among(new PlatformSigns(true, false, false, Set.of()));
    }

    public static Judgement judge(Evidence evidence) {
        return Classifier.judge(evidence, Policy.DEFAULT, NOW);
    }

    /** The past of a feed that worked a week ago. */
    public static Past worked(Feed feed) {
        return past(
                Past.Streak.NONE,
                NOW.minus(Duration.ofDays(7)),
                new Past.Reading(feed, Validators.NONE, false, Facts.NOW),
                "o",
                5);
    }

    public static Judgement kept(String url) {
        return judge(evidence(Past.NONE, works(url, feed("Blog"))));
    }

    public static Judgement dropped(String url) {
        return judge(evidence(Past.NONE, answers(url, 410)));
    }

    public static Judgement moved(String url, String to) {
        return judge(evidence(Past.NONE, seen(url + " 301 " + to + " 200", feed("Blog"))));
    }

    public static List<Amendment> amendments(Judgement... verdicts) {
        return Stream.of(verdicts)
                .filter(one -> one.verdict().action() != Action.KEEP)
                .map(one ->
                        Rowed.amendment(one.subscription().key(), one.verdict().newAddress()))
                .toList();
    }

    public static Run.Conclusive run(Judgement... verdicts) {
        return new Run.Conclusive(NOW, List.of(verdicts), Map.of(), Map.of());
    }

    public static Past past(Past.Streak streak, Instant lastWorked, Past.Reading reading, String marks, long millis) {
        return new Past(streak, lastWorked, reading, marks, millis, null, Past.LearnedStyle.NONE, Past.Background.NONE);
    }
}
