package io.feedaudit.simulation;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.testing.Response;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The publications, and the random faults of the machine, the resolver, a platform and single servers. */
final class SimulatedWeb {
    static final String SHOP = "tyres.test";
    static final Duration RUN = Duration.ofSeconds(40);

    /** Every fate has begun by then. */
    static final int LAST_BEGINNING = 35;

    private static final String LAN = "nas.lan";
    private static final String PLATFORM = ".hub.test";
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
    private final int outageDay;
    private final Set<String> blips = new HashSet<>();
    private final List<Gap> gaps = new ArrayList<>();
    private final Deque<Duration> platformCalls = new ArrayDeque<>();
    private boolean rationed;
    private int day;

    private record Gap(Duration from, Duration to, Failure.Fault fault) {}

    /** Each fate gets that many publications, beside a platform's and one on the user's own network. */
    SimulatedWeb(Random random, int ofEachFate) {
        this.random = random;
        outageDay = random.nextInt(LAST_BEGINNING);
        add(Publication.Fate.PLAIN, LAN, "/");
        for (int n = 0; n < 6; n++) {
            add(Publication.Fate.PLAIN, "wren" + byHost.size() + PLATFORM, "/");
        }
        for (Publication.Fate fate : Publication.Fate.values()) {
            for (int n = 0; n < ofEachFate; n++) {
                add(fate, "wren" + byHost.size() + ".test", random.nextBoolean() ? "/category/birds/" : "/");
            }
        }
    }

    /** Draws the faults of one run of the tool. The first has none, so that there is something to know. */
    void begin(int today) {
        day = today;
        blips.clear();
        gaps.clear();
        platformCalls.clear();
        rationed = day > 0 && random.nextInt(3) == 0;
        for (int n = day > 0 ? random.nextInt(5) - 2 : 0; n > 0; n--) {
            Duration from =
                    Duration.ofMillis(random.nextInt(random.nextBoolean() ? 3000 : (int) RUN.toMillis() + 15_000));
            Duration length = Duration.ofSeconds(random.nextInt(6) == 0 ? 9999 : 2 + random.nextInt(20));
            gaps.add(new Gap(
                    random.nextInt(10) == 0 ? Duration.ZERO : from,
                    from.plus(length),
                    GAPS.get(random.nextInt(GAPS.size()))));
        }
        byHost.values().stream()
                .filter(one -> one.fate() == Publication.Fate.PLAIN && random.nextInt(10) == 0)
                .forEach(one -> blips.add(one.host()));
    }

    /** Whether this machine and its resolver work throughout. */
    boolean isGoodRun() {
        return gaps.isEmpty();
    }

    Response answer(HopRequest call, Duration time) {
        String host = call.address().host();
        Publication one = byHost.get(host);
        if (host.equals(LAN)) {
            return one.answer(call, day).by(Route.LAN);
        }
        for (Gap gap : gaps) {
            if (time.compareTo(gap.from()) >= 0 && time.compareTo(gap.to()) < 0) {
                return Response.fault(gap.fault());
            }
        }
        if (host.equals(SHOP)) {
            return byHost.get(LAN).rss("Cheap Tyres", "", day / 7, List.of("tyre"));
        }
        if (one == null) {
            return Response.fault(Failure.Fault.NO_SUCH_HOST);
        }
        boolean outage = day >= outageDay && day < outageDay + 10;
        if (host.endsWith(PLATFORM) && (outage || isOverTheLimit(time))) {
            return Response.status(outage ? 404 : 503);
        }
        // Of a feed that was never read, nothing tells an old copy or a translation from the blog at a new address.
        if (one.from() == 0 && !one.works(day) && call.address().target().endsWith(".xml")) {
            return Response.status(404);
        }
        return blips.remove(host) ? Response.status(404) : one.answer(call, day);
    }

    private void add(Publication.Fate fate, String host, String folder) {
        boolean mayBeFirstSeenSo = fate.truth == Publication.Truth.DOWN || fate.truth == Publication.Truth.DEAD;
        int from = mayBeFirstSeenSo && random.nextInt(3) == 0 ? 0 : 1 + random.nextInt(LAST_BEGINNING);
        int until = fate.truth == Publication.Truth.DOWN
                ? from + 1 + random.nextInt(from == 0 ? 25 : 75)
                : Integer.MAX_VALUE;
        byHost.put(host, new Publication(byHost.size(), fate, from, until, host, folder));
    }

    private boolean isOverTheLimit(Duration time) {
        platformCalls.removeIf(at -> time.minus(at).toMillis() > 1500);
        return rationed && !(platformCalls.isEmpty() && platformCalls.add(time));
    }
}
