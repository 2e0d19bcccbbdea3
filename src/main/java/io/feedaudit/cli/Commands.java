package io.feedaudit.cli;

import io.feedaudit.evidence.Address;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine;

/** Builds the commands. Reading a command's annotations is slow, so a run builds only its own. */
final class Commands {
    static final String PROGRAM = "feed-audit";
    static final List<String> NAMES =
            List.of("check", "demo", "list", "history", "review", "decide", "apply", "inspect", "lag", "crawl");

    private Commands() {}

    static CommandLine named(String name, ProcessContext surroundings) {
        BaseCommand command = switch (name) {
            case "demo" -> new DemoCommand(surroundings);
            case "list" -> new ListCommand(surroundings);
            case "decide" -> new DecideCommand(surroundings);
            case "history" -> new HistoryCommand(surroundings);
            case "review" -> new ReviewCommand(surroundings);
            case "apply" -> new ApplyCommand(surroundings);
            case "inspect" -> new InspectCommand(surroundings);
            case "lag" -> new LagCommand(surroundings);
            case "crawl" -> new CrawlCommand(surroundings);
            default -> new CheckCommand(surroundings);
        };
        return new CommandLine(command)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setSeparator("=")
                .registerConverter(Duration.class, OptionValues::duration)
                .registerConverter(Address.class, OptionValues::address)
                .registerConverter(Path.class, Path::of)
                .registerConverter(int.class, OptionValues::number)
                .registerConverter(Integer.class, OptionValues::number);
    }

    /** The audit, with every command below it: for the help, the manual page and completion. */
    static CommandLine tree(ProcessContext surroundings) {
        CommandLine top = named("check", surroundings).setCommandName(PROGRAM);
        NAMES.forEach(name -> top.addSubcommand(name, named(name, surroundings)));
        top.getCommandSpec()
                .usageMessage()
                .customSynopsis(PROGRAM + " [check] [OPTIONS] FILE...", "       " + PROGRAM + " COMMAND [OPTIONS]")
                .commandListHeading("%nCommands:%n");
        return top;
    }
}
