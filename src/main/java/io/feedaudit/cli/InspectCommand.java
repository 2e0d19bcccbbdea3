package io.feedaudit.cli;

import io.feedaudit.audit.AuditOptions;
import io.feedaudit.decide.MaskedAddresses;
import io.feedaudit.decide.RowFinder;
import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.diagnose.Inspection;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.Advice;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.History;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Note;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = "Explain one feed and its verdict. Writes nothing.",
        footer = "  feed-audit inspect https://blog.example/feed")
final class InspectCommand extends DiagnosisCommand {
    @Parameters(paramLabel = "URL", description = "A feed or a page, or the title of a feed of the last audit.")
    String url = "";

    @Mixin
    OutOption out;

    @Mixin
    VerdictOptions verdicts;

    InspectCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        Store store = out.store();
        AuditOptions plan = verdicts.plan(Duration.ZERO, true, context);
        Network network = network();
        Optional<AuditResult> last = lastRun(store);
        String address = last.filter(run -> !url.contains("://"))
                .flatMap(run -> new RowFinder(run).find(url))
                .map(row -> row.key().text())
                .orElse(url);
        Subscription typed = MaskedAddresses.resolve(address, store);
        Optional<Row> audited = last.flatMap(run ->
                run.where(row -> row.key().equals(typed.key())).stream().findFirst());
        Subscription subscription = audited.map(row -> asListed(typed, row)).orElse(typed);
        History.Memory memory = verdicts.memory(store);
        try (Surroundings web = Surroundings.of(last.orElse(null), network, context);
                Fetcher fetcher = new Fetcher(web.network(), memory.pauses(), context.clock())) {
            Diagnosis diagnosis = new Inspection(fetcher, plan, context.clock(), out.folder)
                    .of(subscription, memory.of(subscription));
            audited.ifPresent(row -> addLastAudit(row, diagnosis));
            print(diagnosis);
        }
        return Exit.FINISHED;
    }

    /** The title may prove a new address. */
    private static Subscription asListed(Subscription typed, Row row) {
        Subscription titled = new Subscription(
                        typed.url(),
                        row.listed().title(),
                        typed.folders(),
                        typed.siteUrl(),
                        typed.scraped(),
                        typed.reader())
                .withReach(typed.reach());
        return row.verdict().has(Note.Sign.SPELLING_GUESSED) ? titled.withSpellingGuessed() : titled;
    }

    private static Optional<AuditResult> lastRun(Store store) {
        try {
            return Optional.of(store.lastRun());
        } catch (BadInputException noneOrDamaged) {
            return Optional.empty();
        }
    }

    /** One address alone shows neither that it is a duplicate, nor that it came back, nor what the reader knows. */
    private static void addLastAudit(Row row, Diagnosis diagnosis) {
        String detail = Advice.detail(row);
        diagnosis.put("last_audit", detail);
        if (!detail.equals(diagnosis.json().path("detail").asText(""))) {
            diagnosis.say(
                    "Last audit",
                    Stream.of(
                                    row.action().word() + " (" + row.reason().word() + ") on "
                                            + Wording.day(row.checked().checkedAt()),
                                    detail,
                                    row.checked().evidence())
                            .filter(line -> !line.isEmpty())
                            .toList());
        }
    }
}
