package io.feedaudit.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.Response;
import io.feedaudit.testing.Sketch;
import io.feedaudit.testing.VirtualAudit;
import io.feedaudit.verdict.Run;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The last looks, while the network comes and goes. */
class WitnessesTest {
    private static final Response FEED = Response.of(200, Bodies.rss("Blog"));
    private static final Response REFUSAL = Response.fault(Failure.Fault.REFUSED);

    private final VirtualAudit audit = new VirtualAudit();
    private Past past = Past.NONE;

    @ParameterizedTest
    @CsvSource({"25, keep ok", "40, inconclusive"})
    void theRunWaitsHalfAMinuteForTheNetwork(int secondsDown, String expected) {
        Function<HopRequest, Response> web =
                call -> audit.calls.size() > 1 && audit.time.elapsed().toSeconds() < secondsDown ? REFUSAL : FEED;

        assertThat(last(web, "a.test", "b.test")).isEqualTo(expected);
        assertThat(audit.waits).anyMatch(what -> what.contains("network"));
    }

    @Test
    void aLookCountsOnlyBetweenTwoAnswersOnNewConnections() {
        assertThat(last(call -> isFor("b.test", call) ? REFUSAL : FEED, "a.test", "b.test"))
                .isEqualTo("drop unreachable");
        assertThat(audit.calls.subList(0, 5))
                .map(call -> call.address().host() + " " + call.fresh())
                .containsExactly("a.test false", "b.test false", "a.test true", "b.test true", "a.test true");
    }

    @Test
    void aLookDuringWhichTheNetworkWentAgainIsRepeated() {
        // The second call is the feed's first; the fourth and fifth are its last look and the witness after it.
        assertThat(last(call -> Set.of(2, 4, 5).contains(audit.calls.size()) ? REFUSAL : FEED, "a.test", "b.test"))
                .isEqualTo("keep ok");
    }

    @ParameterizedTest
    @EnumSource(
            value = Route.class,
            names = {"LAN", "NONE", "IPV6"})
    void aHostOnAnotherRouteIsNoWitness(Route route) {
        assertThat(last(call -> isFor("b.test", call) ? REFUSAL : FEED.by(route), "a.test", "b.test"))
                .isEqualTo("keep unreachable");
    }

    @Test
    void aUserAgentWhoseRequestWasLostIsTriedAgain() {
        Function<HopRequest, Response> web = call -> audit.calls.size() == 2
                ? REFUSAL
                : isFor("b.test", call) && call.headers().containsKey("User-Agent") ? Response.status(404) : FEED;

        assertThat(last(web, "a.test", "b.test")).isEqualTo("keep ok");
    }

    @Test
    void aPortalIsNoWitness() {
        Response portal = Response.of(200, Bodies.page("Welcome to the hotel"));

        assertThat(last(
                        call -> audit.calls.size() == 1 ? FEED : isFor("b.test", call) ? REFUSAL : portal,
                        "a.test",
                        "b.test"))
                .isEqualTo("inconclusive");
    }

    @Test
    void oneWitnessThatDiesIsNotTheNetwork() {
        assertThat(last(
                        call -> isFor("c.test", call) || audit.calls.size() == 1 ? FEED : REFUSAL,
                        "a.test",
                        "c.test",
                        "b.test"))
                .isEqualTo("drop unreachable");
    }

    @Test
    void withoutAWitnessTheUserOrTheOldListMayVouch() {
        Function<HopRequest, Response> web = call -> isFor("b.test", call) ? REFUSAL : FEED;
        assertThat(last(web, "b.test")).isEqualTo("keep unreachable");

        audit.standby = List.of(Subscription.of("https://a.test/feed"));
        assertThat(last(web, "b.test")).isEqualTo("drop unreachable");

        audit.standby = List.of();
        audit.assumeOnline = true;
        assertThat(last(web, "b.test")).isEqualTo("drop unreachable");
    }

    @ParameterizedTest
    @CsvSource({"59, keep ok", "61, drop timeout"})
    void aTimeoutGetsSixTimesTheTimeBeforeItIsDropped(int seconds, String expected) {
        past = Facts.past(new Past.Streak(2, Sketch.daysAgo(14), null, null, false), null, null, "ff", 5);

        assertThat(last(
                        call -> isFor("b.test", call) ? FEED.taking(Duration.ofSeconds(seconds)) : FEED,
                        "a.test",
                        "b.test"))
                .isEqualTo(expected);
    }

    @Test
    void anOrdinaryTimeoutCostsNoSecondWait() {
        assertThat(last(
                        call -> isFor("b.test", call) ? Response.fault(Failure.Fault.TIMEOUT) : FEED,
                        "a.test",
                        "b.test"))
                .isEqualTo("keep timeout");
        assertThat(audit.calls).filteredOn(call -> isFor("b.test", call)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 503})
    void aPlatformThatShowsStrainIsPacedAsOneHostAndAskedAgain(int refusal) {
        AtomicLong nextFree = new AtomicLong();
        Function<HopRequest, Response> limited = call -> {
            long now = audit.time.elapsed().toMillis();
            return now >= nextFree.getAndUpdate(free -> now >= free ? now + 400 : free)
                    ? FEED
                    : Response.status(refusal);
        };

        assertThat(verdicts(
                        limited,
                        IntStream.range(0, 30)
                                .mapToObj(n -> "blog" + n + ".hub.test")
                                .toArray(String[]::new)))
                .containsOnly("keep ok");
    }

    private String last(Function<HopRequest, Response> web, String... hosts) {
        List<String> all = verdicts(web, hosts);
        return all.get(all.size() - 1);
    }

    private List<String> verdicts(Function<HopRequest, Response> web, String... hosts) {
        Run run = audit.run(
                Stream.of(hosts)
                        .map(host -> Subscription.of("https://" + host + "/feed"))
                        .toList(),
                any -> past,
                new MovableClock(),
                web);
        return run instanceof Run.Conclusive conclusive
                ? conclusive.judgements().stream()
                        .map(one -> one.verdict().action().word() + " "
                                + one.verdict().reason().word())
                        .toList()
                : List.of("inconclusive");
    }

    private static boolean isFor(String host, HopRequest call) {
        return call.address().host().endsWith(host);
    }
}
