package io.feedaudit.simulation;

import io.feedaudit.apply.ApplyJob;
import io.feedaudit.apply.ListTarget;
import io.feedaudit.apply.SecondLook;
import io.feedaudit.apply.Target;
import io.feedaudit.audit.AuditJob;
import io.feedaudit.audit.AuditScope;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Listing;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.store.Store;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.VirtualAudit;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.Assertions;

/** Audits a list, decides and applies, through the real store and in virtual time. */
final class SimulatedUser {
    final MovableClock clock = new MovableClock();
    private final SimulatedWeb web;
    private final Path list;
    private final Store store;

    SimulatedUser(SimulatedWeb web, Path folder) throws IOException {
        this.web = web;
        this.list = folder.resolve("urls");
        this.store = new Store(Files.createDirectory(folder.resolve("out")));
        Files.write(
                list,
                web.byHost.values().stream()
                        .flatMap(one -> one.listedAtFirst().stream().map(url -> url + " \"~" + one.title() + "\""))
                        .toList());
    }

    List<String> addresses() {
        return target().subscriptions().stream().map(Subscription::url).toList();
    }

    /** Empty if it is inconclusive. */
    Optional<AuditResult> audit() {
        Listing listing = Listing.of(target().subscriptions());
        AuditJob job = new AuditJob(
                auditor(),
                true,
                store,
                new AuditJob.Output(
                        store.decisions(null),
                        AuditJob.CLEANED,
                        false,
                        List.of("--list", list.toString()),
                        List.of(),
                        warning -> {}));
        Decisions decisions = store.decisions(null).read();
        return job.check(listing, AuditScope.all(listing), decisions, Progress.NONE) instanceof Run.Conclusive run
                ? Optional.of(job.publish(listing, AuditScope.all(listing), run, decisions))
                : Optional.empty();
    }

    void decide(List<Decision> decisions) {
        store.decisions(null).edit(decisions, List.of());
    }

    /** False if its look was inconclusive. */
    boolean apply() {
        SecondLook look =
                new SecondLook(store.lastRun().deciding(store.decisions(null).read()), target().subscriptions(), true);
        if (look.take(auditor(), store.history().recall()).isPresent()) {
            return false;
        }
        look.remember(store, clock.instant());
        return ApplyJob.plan(List.of(target()), "", look, new PrintWriter(new StringWriter()))
                .carryOut(clock.instant(), store, Assertions::fail);
    }

    private Target target() {
        return ListTarget.of(List.of(list.toString()), store, List.of()).get(0);
    }

    private Auditor auditor() {
        VirtualAudit audit = new VirtualAudit();
        audit.spread = SimulatedWeb.RUN;
        return audit.auditor(clock, call -> web.answer(call, audit.time.elapsed()));
    }
}
