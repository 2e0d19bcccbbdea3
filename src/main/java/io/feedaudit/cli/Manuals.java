package io.feedaudit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Generates the manual page and the shell completion from the commands. The build runs it. */
public final class Manuals {
    private Manuals() {}

    /** Takes the folder to write to. */
    public static void main(String[] arguments) throws IOException {
        CommandLine tree = Commands.tree(ProcessContext.ofProcess());
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        Files.writeString(folder.resolve("feed-audit.1"), page(tree));
        Files.writeString(folder.resolve("feed-audit.bash"), picocli.AutoComplete.bash(Commands.PROGRAM, tree));
    }

    static String page(CommandLine tree) {
        List<String> lines = new ArrayList<>(List.of(
                ".TH FEED-AUDIT 1 \"\" \"feed-audit " + Version.number() + "\"",
                ".nh",
                ".ad l",
                ".SH NAME",
                "feed\\-audit \\- say which feeds of a list to keep, replace or drop",
                ".SH SYNOPSIS",
                ".nf"));
        Arrays.stream(tree.getCommandSpec().usageMessage().customSynopsis())
                .forEach(line -> lines.add(roff(line.strip())));
        lines.addAll(List.of(".fi", ".SH COMMANDS"));
        tree.getSubcommands().values().forEach(command -> describe(command.getCommandSpec(), lines));
        return String.join("\n", lines) + "\n";
    }

    private static void describe(CommandSpec command, List<String> lines) {
        lines.add(".SS " + command.name());
        lines.add(roff(String.join(" ", command.usageMessage().description())));
        command.positionalParameters().forEach(parameter -> item(parameter.paramLabel(), parameter, lines));
        command.options().stream()
                .sorted(Comparator.comparingInt(OptionSpec::order))
                .forEach(option -> item(
                        String.join(", ", option.names())
                                + (option.arity().max() == 0 ? "" : " " + option.paramLabel()),
                        option,
                        lines));
        lines.addAll(List.of(".PP", "Examples:"));
        for (String line : command.usageMessage().footer()) {
            lines.add(line.isEmpty() ? ".PP" : line.startsWith(" ") ? ".br\n" + roff(line.strip()) : roff(line));
        }
    }

    private static void item(String name, ArgSpec argument, List<String> lines) {
        lines.addAll(List.of(".TP", "\\fB" + roff(name) + "\\fR", roff(String.join(" ", argument.description()))));
    }

    private static String roff(String text) {
        return "\\&" + text.replace("\\", "\\e").replace("-", "\\-");
    }
}
