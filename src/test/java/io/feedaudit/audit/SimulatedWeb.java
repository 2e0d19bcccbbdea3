package io.feedaudit.audit;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Response;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The publications, and the random faults of the machine, the resolver, a platform and single servers. */
final class SimulatedWeb {
    static final String SHOP = "tyres.test";
    static final String LAN = "nas.lan";
    static final Duration RUN = Duration.ofSeconds(40);

    private static final String PLATFORM = ".hub.test";
    private static final int WEEKS = 10;

    /** Three failing runs in a row are what death looks like, so nothing that lives has as many. */
    private static final int MOST_BAD_WEEKS = 2;

    private static final List<Failure.Fault> GAPS = List.of(
            Failure.Fault.NO_ROUTE,
            Failure.Fault.REFUSED,
            Failure.Fault.TIMEOUT,
            Failure.Fault.BROKEN,
            Failure.Fault.MACHINE,
            Failure.Fault.LOOKUP,
            Failure.Fault.NO_SUCH_HOST);

    final Map<String, Publication> byHost = new LinkedHashMap<>();
    private final Random random;
    private final Map<Publication, Integer> badWeeks = new HashMap<>();
    private final int outageWeek;

    private final Map<Publication, Response> troubles = new HashMap<>();
    private final Set<String> blips = new HashSet<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final Deque<Duration> platformCalls = new ArrayDeque<>();
    private Set<Publication> known = Set.of();
    private boolean rationed;
    private int week;

    private record Gap(Duration from, Duration to, Failure.Fault fault) {}

    SimulatedWeb(long seed, int feeds) {
        random = new Random(seed);
        outageWeek = 1 + random.nextInt(WEEKS);
        Publication.Fate[] fates = Publication.Fate.values();
        for (int n = 0; n < feeds; n++) {
            boolean hosted = n % 8 == 1;
            Publication.Fate fate = n == 0 || hosted || random.nextInt(3) == 0
                    ? Publication.Fate.PLAIN
                    : fates[random.nextInt(fates.length)];
            String host = n == 0 ? LAN : "wren" + n + (hosted ? PLATFORM : ".test");
            byHost.put(
                    host,
                    new Publication(
                            n,
                            fate,
                            1 + random.nextInt(WEEKS - 3),
                            host,
                            !hosted && random.nextBoolean() ? "/category/birds/" : "/"));
        }
    }

    /** Draws this week's faults. {@code known} have been seen working, so even a missing feed may be a passing fault. */
    void begin(int next, Set<Publication> known) {
        week = next;
        this.known = known;
        troubles.clear();
        blips.clear();
        gaps.clear();
        platformCalls.clear();
        rationed = random.nextInt(3) == 0;
        for (int n = random.nextInt(3); n > 0; n--) {
            Duration from = Duration.ofMillis(random.nextInt((int) RUN.toMillis() + 15_000));
            Duration length = Duration.ofSeconds(random.nextInt(6) == 0 ? 9999 : 2 + random.nextInt(20));
            gaps.add(new Gap(
                    random.nextInt(10) == 0 ? Duration.ZERO : from,
                    from.plus(length),
                    GAPS.get(random.nextInt(GAPS.size()))));
        }
        for (Publication one : byHost.values()) {
            boolean mayFail =
                    one.fate() == Publication.Fate.PLAIN && !one.host().endsWith(PLATFORM);
            if (mayFail && random.nextInt(5) == 0 && badWeeks.merge(one, 1, Integer::sum) <= MOST_BAD_WEEKS) {
                List<Response> ways = List.of(
                        Response.status(500),
                        Response.fault(Failure.Fault.TIMEOUT),
                        Response.fault(Failure.Fault.BROKEN),
                        Response.of(200, Bodies.page("Back soon")),
                        Response.status(404),
                        Response.fault(Failure.Fault.NO_SUCH_HOST));
                troubles.put(one, ways.get(random.nextInt(known.contains(one) ? ways.size() : 4)));
            } else if (mayFail && random.nextInt(10) == 0) {
                blips.add(one.host());
            }
        }
    }

    /** Whether this machine and its resolver work all week. */
    boolean isGoodRun() {
        return gaps.isEmpty();
    }

    Response answer(HopRequest call, Duration time) {
        String host = call.address().host();
        Publication one = byHost.get(host);
        if (host.equals(LAN)) {
            return one.answer(call, week).by(Route.LAN);
        }
        for (Gap gap : gaps) {
            if (time.compareTo(gap.from()) >= 0 && time.compareTo(gap.to()) < 0) {
                return Response.fault(gap.fault());
            }
        }
        if (host.equals(SHOP)) {
            return byHost.get(LAN).rss("Cheap Tyres", "", week, List.of("tyre"));
        }
        if (one == null) {
            return Response.fault(Failure.Fault.NO_SUCH_HOST);
        }
        if (host.endsWith(PLATFORM) && (week == outageWeek || week == outageWeek + 1 || isOverTheLimit(time))) {
            return Response.status(week == outageWeek ? 404 : 503);
        }
        // Of a feed that ended before it was ever read, nothing tells an old copy from a blog that moved and fell
        // silent.
        if (call.address().target().equals(Publication.ABANDONED_COPY)
                && one.truth(week) != Publication.Truth.ALIVE
                && !known.contains(one)) {
            return Response.status(404);
        }
        boolean itsFeed = call.address().withoutLogin().equals(one.url());
        return blips.remove(host)
                ? Response.status(404)
                : itsFeed && troubles.containsKey(one) ? troubles.get(one) : one.answer(call, week);
    }

    private boolean isOverTheLimit(Duration time) {
        platformCalls.removeIf(at -> time.minus(at).toMillis() > 1500);
        return rationed && !(platformCalls.isEmpty() && platformCalls.add(time));
    }
}
