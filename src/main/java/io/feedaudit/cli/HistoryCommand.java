package io.feedaudit.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.decide.MaskedAddresses;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.result.Group;
import io.feedaudit.store.HeldFolder;
import io.feedaudit.store.History;
import io.feedaudit.text.Plain;
import java.nio.file.Files;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "Show past runs, or the checks of one feed.",
        footer = {"  feed-audit history", "  feed-audit history https://blog.example/feed --forget"})
final class HistoryCommand extends BaseCommand {
    @Parameters(paramLabel = "URL", arity = "0..1", description = "A feed's address, as the list has it.")
    @Nullable
    String url;

    @Option(names = "--forget", description = "Clear this feed's past.")
    boolean forget;

    @Option(names = "--json", description = "Print it as JSON.")
    boolean json;

    @Mixin
    OutOption out;

    HistoryCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        OptionValues.checkOption(!(json && forget), "give either --json or --forget");
        History history = out.store().history();
        if (url == null) {
            OptionValues.checkOption(!forget, "--forget needs a feed's address");
            printRuns(history);
            return Exit.FINISHED;
        }
        // History itself knows a feed with its password masked.
        boolean maskedToken =
                url.contains(Passwords.MASK) && history.checks(url).isEmpty();
        String feed = Plain.line(
                maskedToken ? MaskedAddresses.resolve(url, out.store()).shownUrl() : Passwords.mask(url.strip()));
        if (forget) {
            OptionValues.checkOption(Files.exists(history.file()), "there is no " + history.file());
            // A run in progress would write the feed's past back.
            try (HeldFolder held = out.store().hold()) {
                OptionValues.checkOption(history.forget(feed), history.file() + " knows nothing of " + feed);
            }
            context.say("Forgot " + feed);
        } else {
            printChecks(history, feed);
        }
        return Exit.FINISHED;
    }

    private void printRuns(History history) {
        List<History.PastRun> runs = history.runs();
        if (runs.isEmpty()) {
            context.complain("no run is recorded in " + history.file());
        }
        ObjectNode all = JsonNodeFactory.instance.objectNode();
        ArrayNode array = all.putArray("runs");
        List<String> lines = new ArrayList<>();
        for (History.PastRun run : runs) {
            array.addObject()
                    .put("at", time(run.at()))
                    .put("drop", run.dropped())
                    .put("replace", run.replaced())
                    .put("keep", run.kept());
            lines.add(time(run.at()) + "  " + Plain.count((long) run.dropped() + run.replaced() + run.kept(), "feed")
                    + ": " + Group.DROP.count(run.dropped()) + ", " + Group.REPLACE.count(run.replaced()) + ", "
                    + run.kept() + " to keep");
        }
        print(all, lines);
    }

    private void printChecks(History history, String feed) {
        List<History.Check> checks = history.checks(feed);
        if (checks.isEmpty()) {
            context.complain("no check of " + feed + " is recorded in " + history.file());
        }
        ObjectNode all = JsonNodeFactory.instance.objectNode().put("url", feed);
        ArrayNode array = all.putArray("checks");
        List<String> lines = new ArrayList<>();
        for (History.Check check : checks) {
            array.addObject()
                    .put("at", time(check.at()))
                    .put("action", check.action())
                    .put("reason", check.reason())
                    .put("status", check.status())
                    .put("strikes", check.strikes());
            String strikes = check.strikes() == 0 ? "" : "  failure " + check.strikes() + " in a row";
            lines.add("%s  %-7s  %-18s  %s%s"
                    .formatted(time(check.at()), check.action(), check.reason(), check.status(), strikes));
        }
        print(all, lines);
    }

    private void print(ObjectNode asJson, List<String> lines) {
        (json ? List.of(asJson.toPrettyString()) : lines).forEach(context.out()::println);
    }

    private String time(Instant at) {
        return Plain.time(OffsetDateTime.ofInstant(at, context.clock().getZone()));
    }
}
