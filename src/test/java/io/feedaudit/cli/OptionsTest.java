package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.report.Column;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;

class OptionsTest extends CommandTest {
    private static final String FENCED = "(?s)```.*?```";
    private static final Pattern CODE = Pattern.compile(FENCED + "|`[^`]*`");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    missing.opml                          | missing.opml: no such file
    --workers 0                           | --workers must be from 1 to 256
    --workers many                        | not a whole number
    --timeout soon                        | not a duration
    --max-body 5x                         | not a size
    --worker 3                            | Did you mean --workers
    --proxy socks4://proxy.test           | not an http, https or SOCKS5 proxy
    --ca-cert pom.xml                     | not a PEM or DER certificate
    --config missing.conf                 | missing.conf: no such file
    --miniflux http://reader.test         | either files or a reader
    --mail-to ann@mail.test               | --mail-from
    --smtp smtp://mail.test               | --mail-to
    MAIL                                  | --smtp or --sendgrid
    MAIL --sendmail=./missing             | not a program
    --notify-on change                    | needs --mail-to or --notify-command
    --notify-on always                    | takes dead or change
    --only-new -                          | only one of the two lists
    MAIL --sendgrid                       | SENDGRID_API_KEY
    MAIL --smtp smtp://ann@mail.test      | FEED_AUDIT_SMTP_PASSWORD
    MAIL --smtp smtp://ann:pw@mail.test   | takes no password
    MAIL --smtp smtp://m.test --mail-to x | not a mail address
    """)
    void badUsageNamesItsCauseBeforeAnythingIsAskedOrWritten(String options, String cause) {
        subscribe(feedAt("http://a.test/feed", "Blog"));
        Result result = audit(options.replace("MAIL", "--mail-to ann@mail.test --mail-from ann@mail.test")
                .split(" ", -1));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(result.err().lines()).hasSizeBetween(1, 2);
        assertThat(web.asked()).isEmpty();
        assertThat(out()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "10, PT10S",
        "0.5, PT0.5S",
        "500ms, PT0.5S",
        "2m, PT2M",
        "20h, PT20H",
        "365d, P365D",
        "2w, P14D",
        "6mo, P180D",
        "1.5y, PT13140H"
    })
    void readsDurations(String written, Duration expected) {
        assertThat(OptionValues.duration(written)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"decide --no-post-for", "decide --unread-for"})
    void minutesAreRefusedWhereMonthsWereMeant(String option) {
        Result refused = runHere((option + " 6m").split(" ", -1));
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("would be minutes", "6mo");
    }

    @Test
    void theCommandLineOutranksTheConfigFile() throws IOException {
        String config = config(
                "\uFEFF# weekly\r\nstrikes = 1  # strict\r\n--no-discover\r\nuser_agent: \"My # agent\"\r\nexcel = false\r\ninterval = 30\r\n");
        subscribe(web.serve("http://a.test/feed", status(400)));
        assertThat(verdicts("--config", config)).containsExactly("drop server_error");
        assertThat(verdicts("--config", config, "--strikes=2")).containsExactly("keep server_error");
        assertThat(web.requests())
                .map(request -> request.getHeader("User-Agent"))
                .containsOnly("My # agent");
    }

    @Test
    void aTildeInTheConfigFileIsTheShellsHome() throws IOException {
        environment.put("HOME", folder.toString());
        assertThat(audit("--config", config("ca-cert = ~/missing.pem")).err())
                .contains(folder.resolve("missing.pem").toString());
    }

    @ParameterizedTest
    @CsvSource({
        "colour = red, not an option",
        "smtp-password = x, only from the environment",
        "quiet = maybe, true or false",
        "timeout =, needs a value"
    })
    void aBadConfigLineIsNamed(String line, String cause) throws IOException {
        assertThat(audit("--config", config("\n" + line)).err()).contains("my.conf, line 2", cause);
    }

    static List<String> commands() {
        return Commands.NAMES;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandHasHelpWithExamples(String command) {
        assertThat(run(command, "--help").out()).contains("Examples:");
        assertThat(run(command, "--version"))
                .isEqualTo(new Result(0, "feed-audit " + Version.number() + System.lineSeparator(), ""));
    }

    @Test
    void theFirstHelpIsOneScreenThatBeginsWithWhatMostPeopleNeed() {
        String help = run("--help").out();
        assertThat(help.lines()).hasSizeLessThanOrEqualTo(40);
        assertThat(help)
                .containsSubsequence("my.opml", "review", "apply", "setup", "crawl")
                .contains(Commands.NAMES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "setup"})
    void aLongHelpHasEachOptionOnceInGroups(String command) {
        String help = run(command, "--help").out();
        assertThat(Pattern.compile("(?m)^  (?:-\\w,|   ) (--[\\w-]+)")
                        .matcher(help)
                        .results())
                .map(found -> found.group(1))
                .containsExactlyInAnyOrderElementsOf(
                        Commands.named(command, ProcessContext.ofProcess()).getCommandSpec().options().stream()
                                .map(option -> option.longestName())
                                .toList());
        assertThat(help).containsSubsequence("Notices:", "--notify-on=", "Mail:", "--smtp=", "Requests:", "--timeout=");
        assertThat(help.replaceAll("--[\\w-]+", "")).doesNotContain("strike");
    }

    @Test
    void whatIsWrittenToAConfigFileIsReadBackTheSame() throws IOException {
        List<String> pieces =
                List.of("a", " ", "#", "\"", "'", "=", ":", "~/", "no", "\u00A0", "“", "–", "\n", "é", "\\");
        CommandSpec check = Commands.named("check", ProcessContext.ofProcess()).getCommandSpec();
        Random random = new Random(31);
        int inTheFile = 0;
        for (int n = 0; n < 300; n++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining("", "--notify-command=", "")))
                    .limit(2)
                    .toList();
            ConfigFile.Written written = ConfigFile.write(words);
            List<String> typed = new ArrayList<>(written.leftOver());
            typed.add("--config=" + config(String.join("\n", written.lines())));
            assertThat(ConfigFile.expand(typed, check, option -> false, "/home"))
                    .startsWith(words.get(0), words.get(1));
            inTheFile += written.lines().size();
        }
        assertThat(inTheFile).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Reason.class)
    void theManualExplainsEachReason(Reason reason) throws IOException {
        assertThat(Files.readString(Path.of("docs/verdicts.md"))).contains("| `" + reason.word() + "` |");
    }

    @ParameterizedTest
    @EnumSource(Column.class)
    void theManualExplainsEachColumn(Column column) throws IOException {
        assertThat(Files.readString(Path.of("docs/reference.md"))).contains("| `" + column.key() + "` |");
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void noLinkOfTheManualIsBroken(Path page) throws IOException {
        Matcher link = LOCAL_LINK.matcher(CODE.matcher(Files.readString(page)).replaceAll(""));
        while (link.find()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as(link.group()).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeLinksEveryPage() throws IOException {
        assertThat(Files.readString(Path.of("README.md")))
                .contains(pages().stream()
                        .filter(page -> page.startsWith("docs"))
                        .map(page -> "](docs/" + page.getFileName() + ")")
                        .toList());
    }

    /** As GitHub makes them of the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readString(page)
                .replaceAll(FENCED, "")
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private String config(String text) throws IOException {
        return Files.writeString(folder.resolve("my.conf"), text).toString();
    }
}
