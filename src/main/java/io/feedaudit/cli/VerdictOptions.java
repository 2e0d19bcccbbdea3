package io.feedaudit.cli;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.store.History;
import io.feedaudit.store.Store;
import io.feedaudit.verdict.Policy;
import java.time.Duration;
import picocli.CommandLine.Option;

/** What bears on a verdict. */
final class VerdictOptions {
    @Option(
            names = "--stale-after",
            paramLabel = "D",
            description = "A feed with no new post for this long is silent (default: 365d).")
    Duration staleAfter = Policy.DEFAULT.staleAfter();

    @Option(
            names = "--strikes",
            paramLabel = "N",
            description = "Failing runs in a row before a doubtful feed is dropped (default: 3).")
    int strikes = Policy.DEFAULT.strikes();

    @Option(
            names = "--strike-gap",
            paramLabel = "D",
            description = "Failing runs that are closer together than this count as one (default: 6d).")
    Duration strikeGap = Policy.DEFAULT.strikeGap();

    @Option(
            names = "--grace",
            paramLabel = "D",
            description = "Drop no feed that worked within this time, short of a 410 (default: 30d).")
    Duration grace = Policy.DEFAULT.grace();

    @Option(names = "--replace-temporary", description = "Also replace after 302, 303 and 307.")
    boolean replaceTemporary;

    @Option(names = "--no-discover", description = "Do not look for new addresses.")
    boolean noDiscover;

    @Option(names = "--no-history", description = "Read and write no history.")
    boolean noHistory;

    @Option(names = "--robots", description = "Obey robots.txt for subscribed addresses too.")
    boolean robots;

    AuditOptions plan(Duration spread, boolean assumeOnline, ProcessContext context) {
        OptionValues.checkOption(strikes >= 1, "--strikes must be at least 1");
        return new AuditOptions(
                new Policy(staleAfter, strikes, strikeGap, grace, replaceTemporary),
                !noDiscover,
                robots,
                spread,
                assumeOnline,
                context.retryPause(),
                false);
    }

    History.Memory memory(Store store) {
        return noHistory ? History.Memory.BLANK : store.history().recall();
    }
}
