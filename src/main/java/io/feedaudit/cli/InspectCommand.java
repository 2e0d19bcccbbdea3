package io.feedaudit.cli;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.decide.MaskedAddresses;
import io.feedaudit.diagnose.Inspection;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.store.history.History;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = "Explain one feed and its verdict. Writes nothing.",
        footer = "  feed-audit inspect https://blog.example/feed")
final class InspectCommand extends DiagnosisCommand {
    @Parameters(paramLabel = "URL", description = "A feed or a page.")
    String url = "";

    @Mixin
    OutOption out;

    @Mixin
    VerdictOptions verdicts;

    InspectCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        AuditOptions plan = verdicts.plan(Duration.ZERO, true);
        Network network = network();
        Subscription subscription = MaskedAddresses.resolve(url, out.store());
        History.Memory memory = verdicts.memory(out.store());
        try (Fetcher fetcher = new Fetcher(network, memory.pauses(), context.clock())) {
            print(new Inspection(fetcher, plan, context.clock(), out.folder).of(subscription, memory.of(subscription)));
        }
        return Exit.FINISHED;
    }
}
