package io.feedaudit.cli;

import io.feedaudit.decide.DecideJob;
import io.feedaudit.decide.Selection;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.result.AuditResult;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "decide",
        customSynopsis = "feed-audit decide [keep|drop|replace|clear] [URL]... [OPTIONS]",
        description = {
            "Have the last word on feeds of the last run, and write its reports again.",
            "Alone, it lists your decisions; with only selectors, it shows what they select."
        },
        footer = {
            "  feed-audit decide keep https://blog.example/feed",
            "  feed-audit decide drop --no-post-for 1095d --folder News",
            "  feed-audit decide drop --duplicates",
            "  feed-audit decide drop --unread-for 60d",
            "  feed-audit decide replace https://blog.example/feed --to https://new.example/feed"
        })
final class DecideCommand extends BaseCommand {
    private static final List<String> VERBS = List.of("keep", "drop", "replace", "clear");

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "DECISION",
            description = "keep, drop, replace (accepts the suggestion), or clear.")
    @Nullable
    String verb;

    @Parameters(index = "1..*", paramLabel = "URL", description = "A feed's address, as the list has it.")
    List<String> addresses = new ArrayList<>();

    @Option(
            names = "--reason",
            paramLabel = "R",
            split = ",",
            description = "Select the feeds with one of these reasons.")
    List<String> reasons = new ArrayList<>();

    @Option(names = "--folder", paramLabel = "F", description = "Select the feeds in this folder or below it.")
    List<String> folders = new ArrayList<>();

    @Option(
            names = "--no-post-for",
            paramLabel = "D",
            description = "Select the feeds that were silent this long, as in 730d.")
    @Nullable
    Duration noPostFor;

    @Option(
            names = "--unread-for",
            paramLabel = "D",
            description = "Select the feeds that have not worked this long, as in 60d.")
    @Nullable
    Duration unreadFor;

    @Option(names = "--duplicates", description = "Select the feeds that an earlier address gives too.")
    boolean duplicates;

    @Option(names = "--to", paramLabel = "URL", description = "With replace: this address, which must give a feed.")
    @Nullable
    Address to;

    @Mixin
    OutOption out;

    @Mixin
    DecisionsOption decisions;

    @Mixin
    NetworkOptions requests;

    DecideCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        Selection selection = new Selection(
                addresses,
                reasons.stream().map(DecideCommand::reason).toList(),
                folders,
                noPostFor,
                unreadFor,
                duplicates);
        String word = verb == null ? "" : verb.toLowerCase(Locale.ROOT);
        OptionValues.checkOption(
                verb == null || VERBS.contains(word),
                "'" + Passwords.mask(word) + "' is not a decision; begin with keep, drop, replace or clear");
        OptionValues.checkOption(
                verb == null || !addresses.isEmpty() || selection.hasSelectors(),
                "say which feeds: give addresses, or --reason, --folder, --no-post-for, --unread-for or --duplicates");
        OptionValues.checkOption(
                to == null || (word.equals("replace") && addresses.size() == 1 && !selection.hasSelectors()),
                "--to goes with replace and one address");

        DecideJob job = new DecideJob(decisions.lastRun(out, context), out.folder);
        List<String> lines = switch (word) {
            case "keep" -> job.decide(Action.KEEP, selection);
            case "drop" -> job.decide(Action.DROP, selection);
            case "replace" -> to == null ? job.decide(Action.REPLACE, selection) : replace(job, selection, to);
            case "clear" -> job.clear(selection);
            default -> selection.hasSelectors() ? job.preview(selection) : job.list();
        };
        lines.forEach(context::say);
        return Exit.FINISHED;
    }

    private List<String> replace(DecideJob job, Selection one, Address address) throws IOException {
        AuditResult run = out.store().lastRun();
        try (Surroundings web =
                Surroundings.of(run, AuditSettings.following(run, spec).network(context), context)) {
            return job.replace(one, address, web.network());
        }
    }

    private static Reason reason(String word) {
        return Stream.of(Reason.values())
                .filter(reason -> reason.word().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("--reason: '" + word + "' is not a reason\nThere are "
                        + Stream.of(Reason.values()).map(Reason::word).collect(Collectors.joining(", ")) + "."));
    }
}
