package io.feedaudit.cli;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.diagnose.Lag;
import io.feedaudit.evidence.Address;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lag",
        description = "Measure how long a post takes to reach its feed. Exits with 1 if it gives up.",
        footer = "  feed-audit lag https://blog.example/feed https://blog.example/new-post --interval 30")
final class LagCommand extends DiagnosisCommand {
    @Parameters(index = "0", paramLabel = "FEED_URL", description = "The feed to poll.")
    String feed = "";

    @Parameters(index = "1", paramLabel = "POST_URL", description = "The post's link.")
    Address post;

    @Option(
            names = "--published",
            paramLabel = "TIME",
            description = "When it was published, such as 2026-03-01T09:30:00Z (default: now).")
    @Nullable
    String published;

    @Option(names = "--interval", paramLabel = "D", description = "Time between polls (default: 60).")
    Duration interval = Duration.ofMinutes(1);

    @Option(names = "--give-up", paramLabel = "D", description = "Stop after this time (default: 2h).")
    Duration giveUp = Duration.ofHours(2);

    @Option(names = "--no-cache", description = "Send Cache-Control: max-age=0, to get past a CDN.")
    boolean noCache;

    LagCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        OptionValues.checkOption(!interval.isZero(), "--interval must be more than 0");
        Lag.Question question = new Lag.Question(
                OptionValues.address(feed), Address.lacksScheme(feed), post, publication(), interval, giveUp, noCache);
        Lag lag = new Lag(question, network(), context.clock());
        if (context.terminal() && !json) {
            context.out().println("Polling every " + Plain.span(interval) + ", for up to " + Plain.span(giveUp) + ".");
            context.out().flush();
        }
        Diagnosis diagnosis = lag.measure(LagCommand::sleep, context.warnings(false));
        print(diagnosis);
        return diagnosis.json().path("found").asBoolean() ? Exit.FINISHED : Exit.NEGATIVE;
    }

    /** A time without an offset is local. */
    private Instant publication() {
        if (published == null || published.equals("now")) {
            return context.clock().instant();
        }
        try {
            String iso = published.strip().replaceFirst(" ", "T").replace(" ", "");
            return DateTimeFormatter.ISO_DATE_TIME
                    .withZone(context.clock().getZone())
                    .parse(iso, Instant::from);
        } catch (DateTimeException unreadable) {
            throw new BadInputException("--published: '" + published + "' is not a time such as 2026-03-01T09:30:00Z");
        }
    }

    private static void sleep(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("interrupted");
        }
    }
}
