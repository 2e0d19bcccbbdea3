package io.feedaudit.cli;

import io.feedaudit.decide.DecideJob;
import io.feedaudit.decide.ReasonNames;
import io.feedaudit.decide.Selection;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.result.AuditResult;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "decide",
        customSynopsis = "feed-audit decide [keep|drop|replace|clear] [FEED]... [OPTIONS]",
        description = {
            "Have the last word on feeds of the last run, and write its reports again.",
            "Alone, it lists your decisions; with options but no decision, it shows the feeds that they select."
        },
        footer = {
            "  feed-audit decide keep https://blog.example/feed",
            "  feed-audit decide keep 'Compiler Notes'",
            "  feed-audit decide drop --reason 'Has ended'",
            "  feed-audit decide drop --no-post-for 3y --folder News",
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

    @Parameters(index = "1..*", paramLabel = "FEED", description = "A feed's address, or its whole title in any case.")
    List<String> addresses = new ArrayList<>();

    @Option(
            names = "--reason",
            paramLabel = "R",
            description = "Select the feeds with this label on the page, as in 'Not found'. Commas part several.")
    List<String> reasons = new ArrayList<>();

    @Option(names = "--folder", paramLabel = "F", description = "Select the feeds in this folder or below it.")
    List<String> folders = new ArrayList<>();

    @Option(
            names = "--no-post-for",
            converter = OptionValues.LongDuration.class,
            paramLabel = "D",
            description = "Select the feeds that were silent this long, as in 2y.")
    @Nullable
    Duration noPostFor;

    @Option(
            names = "--unread-for",
            converter = OptionValues.LongDuration.class,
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
        Selection selection =
                new Selection(addresses, ReasonNames.labels(reasons), folders, noPostFor, unreadFor, duplicates);
        String word = verb == null ? "" : verb.toLowerCase(Locale.ROOT);
        OptionValues.checkOption(
                verb == null || VERBS.contains(word),
                "'" + Passwords.mask(word) + "' is not a decision; begin with keep, drop, replace or clear");
        OptionValues.checkOption(
                verb == null || !addresses.isEmpty() || selection.hasCriteria(),
                "say which feeds: give addresses or titles, or --reason, --folder, --no-post-for, --unread-for or --duplicates");
        OptionValues.checkOption(
                to == null || (word.equals("replace") && addresses.size() == 1 && !selection.hasCriteria()),
                "--to goes with replace and one feed");

        DecideJob job = new DecideJob(decisions.lastRun(out, context), out.folder);
        List<String> lines = switch (word) {
            case "keep" -> job.decide(Action.KEEP, selection);
            case "drop" -> job.decide(Action.DROP, selection);
            case "replace" -> to == null ? job.decide(Action.REPLACE, selection) : replace(job, selection, to);
            case "clear" -> job.clear(selection);
            default -> selection.hasCriteria() ? job.preview(selection) : job.list();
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
}
