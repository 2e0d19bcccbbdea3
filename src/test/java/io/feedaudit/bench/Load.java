package io.feedaudit.bench;

import java.util.List;

/** A list of feeds and how it is served. {@code hanging} is the share of servers that never answer. */
record Load(String name, int feeds, int hosts, int workers, int medianDelayMillis, double hanging) {
    static final int TIMEOUT_SECONDS = 5;
    static final Load ONE = new Load("start", 1, 1, 10, 0, 0);
    static final List<Load> ALL = List.of(
            new Load("weekly", 600, 500, 10, 200, 0.015),
            new Load("wide", 5_000, 1_000, 128, 50, 0),
            new Load("huge", 50_000, 5_000, 128, 50, 0));
}
