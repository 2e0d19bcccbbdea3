package io.feedaudit.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A list of feeds and how it is served. {@code hanging} is the share of servers that never answer, and {@code crowds} are the numbers of feeds on its busiest hosts. */
record Load(
        String name, int feeds, int hosts, int workers, int medianDelayMillis, double hanging, List<Integer> crowds) {
    static final int TIMEOUT_SECONDS = 5;
    private static final int DEFAULT_TIMEOUT_SECONDS = 10;
    static final Load ONE = new Load("start", 1, 1, 10, 0, 0, List.of());
    static final List<Load> ALL = List.of(
            new Load("typed", 600, 330, 10, 300, 0.015, List.of(60, 45, 40, 30, 25, 20, 15, 15, 10, 10)),
            new Load("weekly", 600, 500, 10, 200, 0.015, List.of()),
            new Load("wide", 5_000, 1_000, 128, 50, 0, List.of()),
            new Load("huge", 50_000, 5_000, 128, 50, 0, List.of()));

    /** Crowded hosts cost time only under the default manners, so such a load is run without options. */
    boolean hasDefaults() {
        return !crowds.isEmpty();
    }

    int timeoutSeconds() {
        return hasDefaults() ? DEFAULT_TIMEOUT_SECONDS : TIMEOUT_SECONDS;
    }

    /** For each feed, the number of its host. */
    List<Integer> hostOfEachFeed(Random random) {
        List<Integer> places = new ArrayList<>();
        for (int host = 0; host < crowds.size(); host++) {
            places.addAll(Collections.nCopies(crowds.get(host), host));
        }
        for (int n = 0; places.size() < feeds; n++) {
            places.add(n % hosts);
        }
        if (hasDefaults()) {
            Collections.shuffle(places, random);
        }
        return places;
    }
}
