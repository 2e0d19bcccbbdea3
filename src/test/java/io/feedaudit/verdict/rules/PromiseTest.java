package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.address;
import static io.feedaudit.testing.Facts.fails;
import static io.feedaudit.testing.Facts.feed;
import static io.feedaudit.testing.Facts.seen;
import static io.feedaudit.testing.Facts.titled;
import static io.feedaudit.testing.Facts.works;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.Validators;
import io.feedaudit.testing.Facts;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Policy;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A feed that works is never dropped, and an address is never replaced by a wrong one. */
class PromiseTest {
    @Property(seed = "20260302", tries = 3000)
    void noEvidenceOfAWorkingFeedGivesDrop(
            @ForAll("working") Observation working,
            @ForAll("failing") List<Observation> failing,
            @ForAll("pasts") Past past,
            @ForAll("policies") Policy policy,
            @ForAll boolean outage,
            @ForAll int position) {
        List<Observation> tries = new ArrayList<>(failing);
        tries.add(Math.floorMod(position, tries.size() + 1), working);
        Judgement judged = Classifier.judge(
                Facts.evidence(past, tries.toArray(Observation[]::new))
                        .among(new PlatformSigns(outage, false, false, Set.of())),
                policy,
                NOW);
        assertThat(judged.verdict().action()).isNotEqualTo(Action.DROP);
        assertThat(judged.next().streak().strikes()).isZero();
        if (judged.verdict().action() == Action.REPLACE) {
            assertThat(working.trace().hops())
                    .extracting(Hop::address)
                    .contains(judged.verdict().newAddress());
        }
    }

    @Property(seed = "20260303", tries = 3000)
    void aStrangersFeedNeverReplacesOneThatFails(
            @ForAll("failing") List<Observation> failing,
            @ForAll("pasts") Past past,
            @ForAll("policies") Policy policy,
            @ForAll Lead.Source source) {
        Assume.that(source != Lead.Source.ANNOUNCED); // A server's own word needs no proof on its own site.
        Lead stranger =
                new Lead(source, address("https://blog.test/"), works("https://blog.test/index.xml", feed("Stranger")));
        Judgement judged = Classifier.judge(
                Facts.evidence(titled(URL, "Notes"), past, failing.toArray(Observation[]::new))
                        .with(List.of(stranger)),
                policy,
                NOW);
        assertThat(judged.verdict().action()).isNotEqualTo(Action.REPLACE);
    }

    @Provide
    Arbitrary<Observation> working() {
        Arbitrary<String> ways = Combinators.combine(
                        Arbitraries.of(301, 302, 303, 307, 308).list().ofMaxSize(4), Arbitraries.of(200, 203, 304))
                .as((redirects, last) -> URL
                        + IntStream.range(0, redirects.size())
                                .mapToObj(n -> " " + redirects.get(n) + " https://hop" + n + ".test/")
                                .collect(Collectors.joining())
                        + " " + last);
        return Combinators.combine(ways, feeds()).as(Facts::seen);
    }

    @Provide
    Arbitrary<List<Observation>> failing() {
        return Arbitraries.oneOf(
                        Arbitraries.of(Failure.Fault.class).map(fault -> fails(URL, fault)),
                        Combinators.combine(
                                        Arbitraries.of(200, 400, 401, 403, 404, 410, 429, 500, 503),
                                        Arbitraries.of(Page.Kind.class))
                                .as((code, kind) -> seen(URL + " " + code, Page.of(kind))))
                .list()
                .ofMaxSize(3);
    }

    @Provide
    Arbitrary<Past> pasts() {
        return Combinators.combine(Arbitraries.integers().between(0, 9), times(), times(), feeds().injectNull(0.3))
                .as((strikes, since, worked, feed) -> Facts.past(
                        new Past.Streak(strikes, since, since, since, false),
                        worked,
                        feed == null ? null : new Past.Reading(feed, Validators.NONE, false, Facts.NOW),
                        "f".repeat(strikes),
                        5));
    }

    @Provide
    Arbitrary<Policy> policies() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 400),
                        Arbitraries.integers().between(1, 4),
                        Arbitraries.of(true, false))
                .as((days, strikes, temporary) ->
                        new Policy(Duration.ofDays(days), strikes, Duration.ZERO, Duration.ZERO, temporary));
    }

    private static Arbitrary<Feed> feeds() {
        return Combinators.combine(
                        Arbitraries.of("Notes", "Casino", ""),
                        Arbitraries.integers().between(0, 3),
                        times(),
                        Arbitraries.of("", "broken"))
                .as(Facts::feed);
    }

    private static Arbitrary<Instant> times() {
        return Arbitraries.integers()
                .between(0, 5000)
                .map(days -> NOW.minus(Duration.ofDays(days)))
                .injectNull(0.2);
    }
}
