package io.feedaudit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What {@code --help} prints: one screen for the program, and every option for a command. */
final class HelpPages {
    private static final String OVERVIEW = """
            Usage: feed-audit COMMAND [OPTIONS]

            Say which feeds of a list to keep, replace or drop. Most people need only these:

              feed-audit my.opml      Check every feed in a list, and write the reports.
              feed-audit review       Go through what was found, in a browser.
              feed-audit apply --yes  Make the changes in your list or reader.
              feed-audit setup --yes  Repeat the audit every week, and be told when there is news.
              feed-audit demo         Try it on a small built-in web.

            Other commands:
            %s
            Each command tells its options, as in: feed-audit check --help
            The reports go to the folder reports, or to --out DIR. --version shows the version.
            """;
    private static final List<String> EXPLAINED_ABOVE = List.of("review", "apply", "setup", "demo");

    private static final String GROUPS = """
            The list: --column --only-new --miniflux --greader
            What to do: --yes --undo
            Reports: --out --decisions --all --json --quiet --excel
            Verdicts: --stale-after --strikes --strike-gap --grace --replace-temporary --no-discover --no-history --assume-online
            Notices: --notify-on --notify-command --notify-timeout --notify-errors --mail-threshold
            Mail: --mail-to --mail-from --smtp --sendmail --sendgrid
            Requests: --spread --workers --timeout --host-interval --max-redirects --max-body --user-agent --proxy --ca-cert --allow-private --robots
            For CI: --fail-on --fail-on-dead
            """;

    private HelpPages() {}

    static String overview(ProcessContext context) {
        return OVERVIEW.formatted(Commands.NAMES.stream()
                .filter(name -> !EXPLAINED_ABOVE.contains(name))
                .map(name -> String.format(
                        Locale.ROOT,
                        "  %-8s %s\n",
                        name,
                        Commands.named(name, context)
                                .getCommandSpec()
                                .usageMessage()
                                .description()[0]))
                .collect(Collectors.joining()));
    }

    static String of(CommandLine command, boolean coloured) {
        if (command.getCommand() instanceof CheckCommand || command.getCommand() instanceof SetupCommand) {
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING, help -> "");
            command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpPages::grouped);
        }
        return command.getUsageMessage(coloured ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF);
    }

    /** An option that no group names comes last, so none is lost. */
    private static String grouped(CommandLine.Help help) {
        List<OptionSpec> left = new ArrayList<>(help.commandSpec().options());
        StringBuilder text = new StringBuilder();
        for (String line : GROUPS.lines().toList()) {
            String[] group = line.split(": ", 2);
            List<String> names = List.of(group[1].split(" ", -1));
            List<OptionSpec> options = left.stream()
                    .filter(option -> names.contains(option.longestName()))
                    .toList();
            left.removeAll(options);
            text.append(section(group[0], options, help));
        }
        return text + section("Other options", left, help);
    }

    private static String section(String heading, List<OptionSpec> options, CommandLine.Help help) {
        return options.isEmpty()
                ? ""
                : help.createHeading("%n%s:%n", heading) + help.optionListExcludingGroups(options);
    }
}
