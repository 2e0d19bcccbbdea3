package io.feedaudit.testing;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.http.Proxies;
import io.feedaudit.fetch.http.Transport;
import io.feedaudit.fetch.system.Trust;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** One real audit with the default options, on a web that is a function and in time that passes at once. */
public final class VirtualAudit implements Progress {
    public final VirtualTime time = new VirtualTime();
    public final List<HopRequest> calls = new ArrayList<>();
    public final List<String> waits = new ArrayList<>();
    public Duration spread = Duration.ZERO;
    public boolean assumeOnline;
    public List<Subscription> watched = List.of();
    public List<Subscription> standby = List.of();

    public Run run(
            List<Subscription> list,
            Function<Subscription, Past> pasts,
            Clock clock,
            Function<HopRequest, Response> web) {
        return auditor(clock, web).run(Map.of(), audit -> audit.run(list, watched, standby, pasts, this));
    }

    public Auditor auditor(Clock clock, Function<HopRequest, Response> web) {
        Transport transport = new Transport() {
            @Override
            public CompletableFuture<HopResponse> send(HopRequest call) {
                calls.add(call);
                Response response = web.apply(call);
                return response.takes().compareTo(call.timeout()) <= 0
                        ? time.after(response.takes(), response.reply())
                        : time.after(
                                call.timeout(),
                                HopResponse.failed(
                                        new Failure(Failure.Fault.TIMEOUT, "it is silent"),
                                        response.reply().peer().route()));
            }

            @Override
            public void close() {}
        };
        Network network = new Network(
                10,
                Duration.ofSeconds(10),
                Duration.ofMillis(500),
                10,
                1 << 20,
                "feed-audit/test",
                false,
                Proxies.NONE,
                new Trust(List.of()),
                (host, port) -> List.of());
        return new Auditor(
                pauses -> new Fetcher(network, pauses, clock, transport, time),
                new AuditOptions(Policy.DEFAULT, true, false, spread, assumeOnline, LastLooks.LATER, false),
                clock);
    }

    @Override
    public void done(Reason symptom) {}

    @Override
    public void waiting(String what) {
        waits.add(what);
    }
}
