package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** Hands the mail to this machine's {@code sendmail}, or to a program that takes the same arguments, such as msmtp. */
public final class SendmailMailer extends Mailer {
    /** cron's PATH lacks these. */
    private static final List<String> USUAL_FOLDERS = List.of("/usr/sbin", "/usr/lib");

    private final ExternalProgram program;

    /** An empty {@code path} stands for whichever this machine has. */
    public SendmailMailer(String path, Envelope envelope, Map<String, String> environment, Duration deadline) {
        super(envelope);
        String found = find(path, environment.getOrDefault("PATH", ""))
                .orElseThrow(() -> new BadInputException(
                        path.isEmpty()
                                ? "--sendmail finds neither sendmail nor msmtp; install one, or write --sendmail=PATH"
                                : "--sendmail: " + path + " is not a program that can be run"));
        // Without -i, a line that holds only a dot would end the mail.
        List<String> words = new ArrayList<>(List.of(found, "-i", "-f", envelope.from.getAddress(), "--"));
        words.addAll(envelope.recipients());
        this.program = new ExternalProgram(
                "the mail was not sent: " + found,
                "Check that it is set up to send mail, or use your provider's server with --smtp.",
                words,
                environment,
                deadline);
    }

    @Override
    void send(Notice notice) {
        Properties settings = new Properties();
        settings.setProperty("mail.from", envelope.from.getAddress());
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        try {
            new MailMessage(notice)
                    .message(Session.getInstance(settings), envelope)
                    .writeTo(message);
        } catch (MessagingException | IOException failed) {
            throw new UnavailableException("the mail could not be put together", failed);
        }
        // These programs take the machine's own line ends, and some would double a carriage return.
        program.run(message.toString(UTF_8).replace("\r\n", "\n").getBytes(UTF_8), Map.of());
    }

    private static Optional<String> find(String path, String searchPath) {
        List<String> folders = Stream.concat(
                        Stream.of(searchPath.split(File.pathSeparator, -1)), USUAL_FOLDERS.stream())
                .filter(folder -> !folder.isEmpty())
                .toList();
        Stream<Path> candidates = path.contains("/") || path.contains(File.separator)
                ? Stream.of(Path.of(path))
                : (path.isEmpty() ? Stream.of("sendmail", "msmtp") : Stream.of(path))
                        .flatMap(name -> folders.stream().map(folder -> Path.of(folder, name)));
        return candidates
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(Path::toString);
    }
}
