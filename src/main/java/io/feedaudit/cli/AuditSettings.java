package io.feedaudit.cli;

import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.AuditResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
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

    /** Those that were given to this command, with paths that hold in any folder. */
    static List<String> givenTo(CommandSpec command) {
        CommandSpec settings = CommandSpec.forAnnotatedObject(new AuditSettings());
        List<String> words = new ArrayList<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            if (settings.findOption(name) != null) {
                boolean isPath = option.auxiliaryTypes()[0] == Path.class;
                option.stringValues()
                        .forEach(value -> words.add(
                                option.arity().max() == 0
                                        ? name
                                        : name + "="
                                                + (isPath
                                                        ? Path.of(value)
                                                                .toAbsolutePath()
                                                                .toString()
                                                        : value)));
            }
        }
        return words;
    }

    Network network(ProcessContext context) {
        OptionValues.checkOption(workers >= 1 && workers <= 256, "--workers must be from 1 to 256");
        return requests.network(workers, context);
    }
}
