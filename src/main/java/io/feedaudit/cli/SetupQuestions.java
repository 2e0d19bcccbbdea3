package io.feedaudit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.report.notify.SendGridMailer;
import io.feedaudit.report.notify.SmtpMailer;
import io.feedaudit.result.ListId;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks on a terminal for what {@code setup} lacks. Elsewhere every answer is empty, and the options' own checks say what is missing. */
final class SetupQuestions {
    private static final String READER = "FEED_AUDIT_READER_";

    private final ProcessContext context;
    private final BufferedReader typed;

    SetupQuestions(ProcessContext context) {
        this.context = context;
        this.typed = new BufferedReader(new InputStreamReader(context.in(), UTF_8));
    }

    /** The mail's options that these lack. */
    List<String> mailOptions(List<String> options) throws IOException {
        List<String> more = new ArrayList<>();
        boolean hasWay = options.stream().map(OptionWords::name).anyMatch(MailOptions.WAYS::contains);
        List<String> to = OptionWords.values("--mail-to", options);
        if (to.isEmpty()
                && !hasWay
                && !OptionWords.values(NoticeOptions.COMMAND, options).isEmpty()) {
            return more;
        }
        String address = to.isEmpty() ? ask("Which mail address should get the notices?") : to.get(0);
        OptionValues.checkOption(
                !address.isEmpty(),
                "setup has to know how to reach you\nGive --mail-to ADDRESS with --smtp URL, --sendmail or --sendgrid; or give --notify-command CMD.");
        if (to.isEmpty()) {
            more.add("--mail-to=" + address);
        }
        String own = address.replaceFirst(".*?([^\\s<,]+@[^\\s>,]+).*", "$1");
        if (OptionWords.values("--mail-from", options).isEmpty()) {
            more.add("--mail-from=" + own);
        }
        if (!hasWay) {
            more.addAll(way(own));
        }
        return more;
    }

    private List<String> way(String address) throws IOException {
        String server = ask("Which server sends your mail? Give it as smtp.example.org:587, or answer sendmail.");
        if (server.isEmpty() || server.equalsIgnoreCase("sendmail")) {
            return server.isEmpty() ? List.of() : List.of("--sendmail");
        }
        if (server.contains("://")) {
            return List.of("--smtp=" + server);
        }
        String user = ask("Your user name there? Press Enter for " + address + ", or answer - if it needs no login.");
        String login = URLEncoder.encode(user.isEmpty() ? address : user, UTF_8).replace("+", "%20") + "@";
        return List.of("--smtp=" + (server.endsWith(":465") ? "smtps" : "smtp") + "://"
                + (user.equals("-") ? "" : login) + server);
    }

    /** The process's environment, with the secrets that these options and this reader need. */
    Map<String, String> environment(List<String> options, ListId.@Nullable InReader reader) throws IOException {
        Map<String, String> all = new HashMap<>(context.environment());
        all.values().removeIf(String::isEmpty);
        if (OptionWords.values("--smtp", options).stream().anyMatch(url -> url.contains("@"))) {
            askUnlessSet(SmtpMailer.PASSWORD, "The mail server's password? Many providers want an app password.", all);
        }
        if (!OptionWords.values(MailOptions.SENDGRID, options).isEmpty()) {
            askUnlessSet(SendGridMailer.KEY, "Your key for SendGrid?", all);
        }
        if (reader != null && Stream.of("TOKEN", "PASSWORD").noneMatch(end -> all.containsKey(READER + end))) {
            if (reader.api() == ListId.Api.MINIFLUX) {
                askUnlessSet(READER + "TOKEN", "Your API key for Miniflux?", all);
            } else {
                if (!all.containsKey(READER + "USER")) {
                    all.put(READER + "USER", ask("Your user name in the reader?"));
                }
                askUnlessSet(READER + "PASSWORD", "Your API password there?", all);
            }
        }
        return all;
    }

    private void askUnlessSet(String variable, String question, Map<String, String> environment) throws IOException {
        if (!environment.containsKey(variable)) {
            environment.put(variable, answer(question, true));
        }
    }

    private String ask(String question) throws IOException {
        return answer(question, false).strip();
    }

    @SuppressWarnings("SystemConsoleNull") // The context has said that this is a terminal.
    private String answer(String question, boolean hidden) throws IOException {
        if (!context.terminal()) {
            return "";
        }
        context.say(question);
        Console console = Objects.equals(context.in(), System.in) ? System.console() : null;
        if (console != null && hidden) {
            return new String(requireNonNullElse(console.readPassword("> "), new char[0]));
        }
        return requireNonNullElse(console != null ? console.readLine("> ") : typed.readLine(), "");
    }
}
