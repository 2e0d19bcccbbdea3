package io.feedaudit.cli;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.notify.Notices;
import io.feedaudit.report.notify.SendGridMailer;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Invocation;
import io.feedaudit.setup.Scheduler;
import io.feedaudit.setup.WeeklyEnvironment;
import io.feedaudit.setup.WeeklyFiles;
import io.feedaudit.store.Store;
import io.feedaudit.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "setup",
        description = {
            "Repeat the last audit every week, and be told when there is news.",
            "It sends a test notice first, and asks on a terminal for what is missing.",
            "Without --yes, it only shows what it would schedule."
        },
        footer = {
            "  feed-audit setup --yes",
            "  feed-audit setup --mail-to me@x.example --smtp smtp://me@mail.x.example:587 --yes",
            "  feed-audit setup --notify-command 'curl -fsS --data-binary @- \"$NTFY_TOPIC_URL\"' --yes",
            "  feed-audit setup --undo --yes"
        })
final class SetupCommand extends BaseCommand {
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    @Option(names = "--yes", description = "Save the options and secrets under --out, and schedule the audit.")
    boolean yes;

    @Option(names = "--undo", description = "Stop the weekly audit, and delete what was saved for it.")
    boolean undo;

    @Mixin
    OutOption out;

    @Option(names = "--spread", paramLabel = "D", description = "Spread the requests over this time.")
    Duration spread = Duration.ZERO;

    @Mixin
    NoticeOptions notifying;

    @Mixin
    NetworkOptions requests;

    SetupCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        // The line is known by this path, however the folder is spelled next time.
        Path folder = Files.exists(out.folder)
                ? out.folder.toRealPath()
                : out.folder.toAbsolutePath().normalize();
        WeeklyFiles files = new WeeklyFiles(folder, WINDOWS);
        Scheduler scheduler = files.scheduler(context.environment());
        return undo ? undo(files, scheduler) : schedule(new Store(folder), files, scheduler);
    }

    private int undo(WeeklyFiles files, Scheduler scheduler) {
        scheduler.remove(yes).forEach(context::say);
        if (files.exist()) {
            if (yes) {
                files.delete();
            }
            context.say("The options and secrets in " + files.folder()
                    + (yes ? " are deleted. Your reports, decisions and history stay." : " would be deleted."));
        }
        if (!yes) {
            context.say("Nothing has changed. To do it, add --yes.");
        }
        return Exit.FINISHED;
    }

    private int schedule(Store store, WeeklyFiles files, Scheduler scheduler) throws IOException {
        AuditResult last = lastRun(store);
        Invocation audit = last.invocation();
        SetupQuestions questions = new SetupQuestions(context);
        List<String> options = options(audit);
        List<String> answers = questions.mailOptions(options);
        options.addAll(answers);
        List<String> commands = new ArrayList<>(OptionWords.values(NoticeOptions.COMMAND, options));
        OptionWords.values(MailOptions.SENDGRID, options).forEach(base -> commands.add("$" + SendGridMailer.KEY));
        WeeklyEnvironment environment = WeeklyEnvironment.of(
                questions.environment(options, audit.reader().orElse(null)), commands, WINDOWS);

        List<String> weekly = Stream.of(
                        List.of("--out=" + store.folder(), "--quiet", CheckCommand.NOTIFY_ERRORS),
                        reader(audit),
                        options)
                .flatMap(List::stream)
                .distinct()
                .toList();
        CommandLine check = Commands.named("check", context.with(environment.whole()));
        Commands.parse(check, withLists(weekly, audit));
        Notices.Delivery test = check.<CheckCommand>getCommand().rehearse().test(last, store);
        test.receipts.forEach(receipt -> context.say(receipt + ", as a test."));
        if (!test.failures.isEmpty()) {
            test.failures.forEach(context::complain);
            context.complain("the test notice failed, so nothing was saved or scheduled");
            return Exit.UNAVAILABLE;
        }

        ZonedDateTime time = last.startedAt().atZoneSameInstant(context.clock().getZone());
        // This also shows that the crontab can be read, before anything is written.
        List<String> plan = scheduler.add(time, false);
        describe(audit, options, environment, files);
        if (!yes) {
            plan.forEach(context::say);
            // The mask would take the user's name at the mail server for a token.
            context.out()
                    .println("Nothing is saved or scheduled yet. To do it, add "
                            + shown(Stream.concat(answers.stream(), Stream.of("--yes"))));
            return Exit.FINISHED;
        }
        ConfigFile.Written config = ConfigFile.write(weekly);
        List<String> command = new ArrayList<>(ProcessContext.program());
        command.addAll(List.of("check", ConfigFile.OPTION + "=" + files.config()));
        command.addAll(withLists(config.leftOver(), audit));
        files.write(config.lines(), environment.saved(), Path.of("").toAbsolutePath(), command);
        scheduler.add(time, true).forEach(context::say);
        test.remember(store);
        return Exit.FINISHED;
    }

    /** Under the user's decisions. */
    private AuditResult lastRun(Store store) {
        AuditResult last = store.lastRun();
        OptionValues.checkOption(
                !DemoCommand.made(last),
                "the demo cannot be scheduled; audit a list of your own first, as in: feed-audit my.opml");
        OptionValues.checkOption(
                last.invocation().canBeRepeated(),
                "the last audit cannot be scheduled, since it read standard input or a pipe, or an earlier release did not note its list"
                        + "\nAudit a file, an address or a reader, and then run setup again.");
        if (last.invocation().otherOptions() == null) {
            context.warnings(false)
                    .accept(
                            "an earlier release made the last audit, and did not note all its options; if one is missing below, audit again first");
        }
        return new WantedList(last, store.decisions(null).read()).result();
    }

    /** The audit's, unless this command is given others. A way to notify replaces all that the audit had. */
    private List<String> options(Invocation audit) {
        List<String> given = OptionWords.givenTo(
                spec, name -> !Set.of("--yes", "--out", ConfigFile.OPTION).contains(name));
        Set<String> names = given.stream().map(OptionWords::name).collect(Collectors.toSet());
        boolean newWay = names.contains(NoticeOptions.COMMAND) || names.stream().anyMatch(MailOptions.WAYS::contains);
        Predicate<String> ofNotices = OptionWords.of(new NoticeOptions());
        Predicate<String> outranked =
                name -> (names.contains(name) && !name.equals("--ca-cert")) || (newWay && ofNotices.test(name));
        List<String> options = new ArrayList<>(audit.options());
        options.addAll(requireNonNullElse(audit.otherOptions(), List.of()));
        options.removeIf(word -> outranked.test(OptionWords.name(word)));
        options.addAll(given);
        if (audit.excel()) {
            options.add("--excel");
        }
        if (OptionWords.values("--notify-on", options).isEmpty()) {
            options.add("--notify-on=change");
        }
        return options;
    }

    private static List<String> reader(Invocation audit) {
        return audit.reader().map(ReaderOptions::option).stream().toList();
    }

    private static List<String> withLists(List<String> options, Invocation audit) {
        return Stream.concat(options.stream(), audit.listArguments().stream()).toList();
    }

    private void describe(Invocation audit, List<String> options, WeeklyEnvironment environment, WeeklyFiles files) {
        context.say("The weekly audit:");
        context.say("  reads      " + shown(withLists(reader(audit), audit).stream()));
        context.say("  options    " + shown(options.stream()));
        context.say("  variables  " + String.join(", ", environment.saved().keySet()));
        context.say("  files      " + files.folder() + ", which only you can read");
    }

    /** A command or a proxy may hold a secret that no mask knows. */
    private static String shown(Stream<String> words) {
        return words.map(word -> Set.of(NoticeOptions.COMMAND, "--proxy").contains(OptionWords.name(word))
                        ? OptionWords.name(word) + "=" + Passwords.MASK
                        : Shell.quote(word))
                .collect(Collectors.joining(" "));
    }
}
