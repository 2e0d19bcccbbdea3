package io.feedaudit.cli;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.AuditResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of an audit that bear on its requests and verdicts. A run stores them, so that {@code apply} asks in the same way. */
final class AuditSettings {
    @Option(names = "--workers", paramLabel = "N", description = "Requests at once, 1 to 256 (default: 10).")
    int workers = 10;

    @Option(names = "--assume-online", description = "Give verdicts even if this machine's network seems down.")
    boolean assumeOnline;

    @Mixin
    VerdictOptions verdicts;

    @Mixin
    NetworkOptions requests;

    /** As that run had them, unless this command is given others. */
    static AuditSettings following(@Nullable AuditResult run, CommandSpec command) {
        List<String> words = new ArrayList<>(
                run == null || DemoCommand.made(run)
                        ? List.of()
                        : run.invocation().options());
        words.addAll(givenTo(command));
        CommandLine parser = Commands.configured(new CommandLine(new AuditSettings()));
        parser.parseArgs(words.toArray(String[]::new));
        return parser.getCommand();
    }

    static List<String> givenTo(CommandSpec command) {
        return OptionWords.givenTo(command, OptionWords.of(new AuditSettings()));
    }

    Network network(ProcessContext context) {
        OptionValues.checkOption(workers >= 1 && workers <= 256, "--workers must be from 1 to 256");
        return requests.network(workers, context);
    }
}
