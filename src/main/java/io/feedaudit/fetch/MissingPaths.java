package io.feedaudit.fetch;

import io.feedaudit.evidence.Address;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The paths that each host has refused or lacked in this run. A client that asks for many looks like a scanner. */
final class MissingPaths {
    /** CrowdSec's default rule bans a client at its eleventh, and with it the user's reader. */
    private static final int MOST = 9;

    private static final Set<Integer> MISSING = Set.of(400, 403, 404);

    private final Map<String, Set<String>> byHost = new HashMap<>();

    synchronized void note(Address asked, int status) {
        if (MISSING.contains(status) && leaveRoomAt(asked.host())) {
            byHost.computeIfAbsent(asked.host(), first -> new HashSet<>()).add(asked.target());
        }
    }

    synchronized boolean leaveRoomAt(String host) {
        return byHost.getOrDefault(host, Set.of()).size() < MOST;
    }
}
