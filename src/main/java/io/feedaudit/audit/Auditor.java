package io.feedaudit.audit;

import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.verdict.Run;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;

/**
 * Makes audits, each with a fetcher of its own.
 *
 * @param fetchers takes the hosts that have asked for a pause
 */
public record Auditor(Function<Map<String, Instant>, Fetcher> fetchers, AuditOptions plan, Clock clock) {
    public Auditor(Network network, AuditOptions plan, Clock clock) {
        this(pauses -> new Fetcher(network, pauses, clock), plan, clock);
    }

    public Auditor with(AuditOptions other) {
        return new Auditor(fetchers, other, clock);
    }

    public Run run(Map<String, Instant> pauses, Function<Audit, Run> work) {
        try (Fetcher fetcher = fetchers.apply(pauses)) {
            return work.apply(new Audit(fetcher, plan, clock));
        }
    }
}
