package io.feedaudit.cli;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Picks the command, runs it, and turns whatever stops it into one plain message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*,java.nio.file.*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(List.of(arguments), ProcessContext.ofProcess()));
    }

    static int run(List<String> arguments, ProcessContext context) {
        try {
            return dispatch(arguments, context);
        } catch (Exception | Error thrown) {
            return report(
                    thrown instanceof CompletionException ? requireNonNullElse(thrown.getCause(), thrown) : thrown,
                    context);
        } finally {
            context.out().flush();
        }
    }

    private static int dispatch(List<String> arguments, ProcessContext context) throws Exception {
        if (!arguments.isEmpty() && arguments.get(0).equals("help")) {
            return dispatch(
                    Stream.concat(arguments.stream().skip(1), Stream.of("--help"))
                            .toList(),
                    context);
        }
        boolean named = !arguments.isEmpty() && Commands.NAMES.contains(arguments.get(0));
        String name = named ? arguments.get(0) : "check";
        CommandLine command = Commands.named(name, context).setCommandName(Commands.PROGRAM + " " + name);
        Predicate<String> elsewhere = option -> Commands.NAMES.stream()
                .anyMatch(
                        other -> Commands.named(other, context).getCommandSpec().findOption(option) != null);
        List<String> words = ConfigFile.expand(
                arguments.subList(named ? 1 : 0, arguments.size()),
                command.getCommandSpec(),
                elsewhere,
                context.home());
        Commands.parse(command, words);
        if (command.isUsageHelpRequested()) {
            context.out().print(named ? HelpPages.of(command, context.coloured()) : HelpPages.overview(context));
            return Exit.FINISHED;
        }
        if (command.isVersionHelpRequested()) {
            command.printVersionHelp(context.out(), CommandLine.Help.Ansi.OFF);
            return Exit.FINISHED;
        }
        BaseCommand chosen = command.getCommand();
        if (chosen instanceof CheckCommand check) {
            check.files.forEach(file -> OptionValues.checkOption(
                    !Commands.NAMES.contains(file) || Files.exists(Path.of(file)),
                    "the command '" + file + "' has to come first"));
        }
        return chosen.call();
    }

    private static int report(Throwable thrown, ProcessContext context) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof CommandLine.ParameterException usage) {
            List<String> similar =
                    usage instanceof CommandLine.UnmatchedArgumentException unknown && unknown.isUnknownOption()
                            ? unknown.getSuggestions()
                            : List.of();
            String hint = similar.isEmpty() ? "" : "Did you mean " + String.join(" or ", similar) + "? ";
            context.complain(Plain.line(Passwords.mask(message)) + "\n" + hint + "See "
                    + usage.getCommandLine().getCommandName() + " --help.");
            return Exit.BAD_INPUT;
        }
        if (thrown instanceof BadInputException || thrown instanceof CommandLine.TypeConversionException) {
            context.complain(message);
            return Exit.BAD_INPUT;
        }
        if (thrown instanceof OutOfMemoryError) {
            context.complain("out of memory; use fewer --workers, or give Java more with JAVA_OPTS=-Xmx1g");
        } else {
            context.complain(
                    thrown instanceof UnavailableException
                            ? message
                            : "cannot go on: " + Passwords.mask(thrown.toString()));
        }
        return Exit.UNAVAILABLE;
    }
}
