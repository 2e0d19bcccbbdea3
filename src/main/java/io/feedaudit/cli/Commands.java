package io.feedaudit.cli;

import io.feedaudit.evidence.Address;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine;

/** Builds the commands. Reading a command's annotations is slow, so a run builds only its own. */
final class Commands {
    static final String PROGRAM = "feed-audit";
    static final List<String> NAMES = List.of(
            "check", "review", "apply", "setup", "demo", "decide", "history", "list", "inspect", "lag", "crawl");

    private Commands() {}

    static CommandLine named(String name, ProcessContext context) {
        BaseCommand command = switch (name) {
            case "demo" -> new DemoCommand(context);
            case "list" -> new ListCommand(context);
            case "decide" -> new DecideCommand(context);
            case "history" -> new HistoryCommand(context);
            case "review" -> new ReviewCommand(context);
            case "apply" -> new ApplyCommand(context);
            case "setup" -> new SetupCommand(context);
            case "inspect" -> new InspectCommand(context);
            case "lag" -> new LagCommand(context);
            case "crawl" -> new CrawlCommand(context);
            default -> new CheckCommand(context);
        };
        return configured(new CommandLine(command));
    }

    static CommandLine configured(CommandLine parser) {
        return parser.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setSeparator("=")
                .registerConverter(Duration.class, OptionValues::duration)
                .registerConverter(Address.class, OptionValues::address)
                .registerConverter(Path.class, Path::of)
                .registerConverter(int.class, OptionValues::number)
                .registerConverter(Integer.class, OptionValues::number);
    }

    static void parse(CommandLine command, List<String> words) {
        boolean mails = command.getCommandSpec().findOption(MailOptions.SENDMAIL) != null;
        command.parseArgs((mails ? MailOptions.withOptionalValuesClosed(words) : words).toArray(String[]::new));
    }

    /** The audit, with every command below it: for the manual page and completion. */
    static CommandLine tree(ProcessContext context) {
        CommandLine top = named("check", context).setCommandName(PROGRAM);
        NAMES.forEach(name -> top.addSubcommand(name, named(name, context)));
        top.getCommandSpec()
                .usageMessage()
                .customSynopsis(PROGRAM + " [check] [OPTIONS] FILE...", "       " + PROGRAM + " COMMAND [OPTIONS]");
        return top;
    }
}
