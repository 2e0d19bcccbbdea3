package io.feedaudit.cli;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.store.history.History;
import io.feedaudit.verdict.Policy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Option;

/** What bears on a verdict. */
final class VerdictOptions {
    @Option(
            names = "--stale-after",
            paramLabel = "D",
            description = "Age of the newest post that makes a feed stale (default: 365d).")
    Duration staleAfter = Policy.DEFAULT.staleAfter();

    @Option(
            names = "--strikes",
            paramLabel = "N",
            description = "Failing runs in a row before a doubtful feed is dropped (default: 3).")
    int strikes = Policy.DEFAULT.strikes();

    @Option(
            names = "--strike-gap",
            paramLabel = "D",
            description = "Runs closer than this count as one strike (default: 20h).")
    Duration strikeGap = Policy.DEFAULT.strikeGap();

    @Option(names = "--replace-temporary", description = "Also replace after 302, 303 and 307.")
    boolean replaceTemporary;

    @Option(names = "--no-discover", description = "Do not look for new addresses.")
    boolean noDiscover;

    @Option(names = "--no-history", description = "Read and write no history.")
    boolean noHistory;

    @Option(names = "--robots", description = "Obey robots.txt for subscribed addresses too.")
    boolean robots;

    AuditOptions plan(Duration spread, boolean assumeOnline) {
        OptionValues.checkOption(strikes >= 1, "--strikes must be at least 1");
        return new AuditOptions(
                new Policy(staleAfter, strikes, strikeGap, replaceTemporary),
                !noDiscover,
                robots,
                spread,
                assumeOnline);
    }

    Optional<History> history(Path folder) {
        return noHistory ? Optional.empty() : Optional.of(new History(folder));
    }
}
