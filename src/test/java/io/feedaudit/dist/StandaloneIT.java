package io.feedaudit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.DClass;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.Section;

/** Uses the unpacked archive with its own Java, where no other is on the PATH or in JAVA_HOME. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StandaloneIT {
    private final RawServer.Script feed = RawServer.serves(Bodies.rss("Notes", Instant.now(), ""));

    @TempDir
    static Path home;

    @TempDir
    Path folder;

    private String javaOptions = "";

    @BeforeAll
    static void unpackBesideTheToolsThatTheLauncherNeeds() throws Exception {
        Path archive = Path.of(System.getProperty("archive"));
        assertThat(Files.size(archive)).isLessThan(60 << 20);
        Finished.run(new ProcessBuilder(
                        "tar", "-xzf", archive.toString(), "-C", home.toString(), "--strip-components", "1"))
                .orFail();
        Path tools = Files.createDirectory(home.resolve("tools"));
        for (String tool : List.of("cksum", "find", "grep", "head", "ls", "mkdir", "mktemp", "mv", "rm", "sed")) {
            Files.createSymbolicLink(tools.resolve(tool), Path.of("/usr/bin", tool));
        }
    }

    @Test
    void auditsOverTlsWithAnEllipticCurveAndKeepsAHistory() throws Exception {
        Authority authority = new Authority();
        try (RawServer server = new RawServer(authority.serverFor("localhost"), feed)) {
            String url = "https://localhost:" + server.port() + "/feed";

            assertThat(audit(url, "--ca-cert", authority.saveIn(folder).toString()))
                    .contains(",keep,ok,");
            assertThat(run("history", url)).containsPattern("keep\\s+ok");
        }
    }

    @Test
    void asksTheResolver() throws Exception {
        try (RawServer server = new RawServer(feed);
                DatagramSocket resolver = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            RawServer.inBackground(() -> answerWithLoopback(resolver));
            javaOptions = "-Ddns.server=127.0.0.1:" + resolver.getLocalPort();

            assertThat(audit("http://blog.test:" + server.port() + "/feed", "--allow-private"))
                    .contains(",keep,ok,");
        }
    }

    @Test
    void mailsTheReportAndRunsACommand() throws Exception {
        GreenMail mailbox = new GreenMail(new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort());
        mailbox.start();
        try (RawServer server = new RawServer(feed)) {
            audit(
                    "http://127.0.0.1:" + server.port() + "/feed",
                    "--smtp=smtp://127.0.0.1:" + mailbox.getSmtp().getPort(),
                    "--mail-to=ann@mail.test",
                    "--mail-from=ann@mail.test",
                    "--mail-threshold=0",
                    "--notify-command=head >notice");

            assertThat(GreenMailUtil.getWholeMessage(mailbox.getReceivedMessages()[0]))
                    .contains("dead_feeds.csv");
            assertThat(folder.resolve("notice")).isNotEmptyFile();
        } finally {
            mailbox.stop();
        }
    }

    @Test
    void servesTheReviewOfTheDemo() throws Exception {
        run("demo");
        Process review =
                launcher("review", "--out", "reports/demo", "--no-open").start();
        try {
            String address = review.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.contains("http://127.0.0.1:"))
                    .findFirst()
                    .orElseThrow()
                    .replaceAll(".*(http://\\S+).*", "$1");
            try (InputStream page = URI.create(address).toURL().openStream()) {
                assertThat(new String(page.readAllBytes(), UTF_8)).contains("<title>", "<script");
            }
        } finally {
            review.destroy();
            review.waitFor();
        }
    }

    @Test
    void readsAListInARareCharset() throws Exception {
        Files.writeString(
                folder.resolve("list.opml"),
                "<?xml version=\"1.0\" encoding=\"x-MacCyrillic\"?>"
                        + Bodies.opml(Bodies.outline("Заметки", "http://blog.test/feed")),
                Charset.forName("x-MacCyrillic"));

        assertThat(run("list", "list.opml")).contains("Заметки");
    }

    @Test
    void hasEveryCharsetOfTheJdk() throws Exception {
        Path tests = Path.of(
                getClass().getProtectionDomain().getCodeSource().getLocation().toURI());

        assertThat(ownJava("-cp", tests.toString(), PrintCharsets.class.getName())
                        .lines())
                .containsExactlyElementsOf(Charset.availableCharsets().keySet());
    }

    @Test
    void hasEveryModuleThatTheProductsClassesName() throws Exception {
        String needed = Finished.run(new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jdeps").toString(),
                        "--print-module-deps",
                        "--ignore-missing-deps",
                        "target/classes"))
                .orFail();

        assertThat(ownJava("--list-modules").lines().map(module -> module.replaceAll("@.*", "")))
                .contains(needed.strip().split(",", -1));
    }

    static final class PrintCharsets {
        private PrintCharsets() {}

        public static void main(String[] arguments) {
            Charset.availableCharsets().keySet().forEach(System.out::println);
        }
    }

    /** Gives the CSV. */
    private String audit(String url, String... options) throws Exception {
        Files.writeString(folder.resolve("list.txt"), url);
        run(Stream.concat(Stream.of("list.txt"), Stream.of(options)).toArray(String[]::new));
        return Files.readString(folder.resolve("reports/feed_check_result.csv"));
    }

    private String run(String... arguments) throws Exception {
        return Finished.run(launcher(arguments)).orFail();
    }

    private ProcessBuilder launcher(String... arguments) {
        ProcessBuilder process = command("feed-audit", arguments).directory(folder.toFile());
        process.environment().clear();
        process.environment().put("PATH", home.resolve("tools").toString());
        process.environment().put("JAVA_OPTS", javaOptions);
        // The system's lookup then fails without sending a query, and the product asks its resolver why.
        process.environment().put("RES_OPTIONS", "attempts:0");
        return process;
    }

    private static String ownJava(String... arguments) throws Exception {
        return Finished.run(command("runtime/bin/java", arguments)).orFail();
    }

    private static ProcessBuilder command(String program, String... arguments) {
        List<String> words = new ArrayList<>(List.of(home.resolve(program).toString()));
        words.addAll(List.of(arguments));
        return new ProcessBuilder(words).redirectErrorStream(true);
    }

    private static void answerWithLoopback(DatagramSocket socket) {
        try {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[1500], 1500);
                socket.receive(packet);
                Message message = new Message(packet.getData());
                message.getHeader().setFlag(Flags.QR);
                message.getHeader().setFlag(Flags.RA);
                message.addRecord(
                        new ARecord(message.getQuestion().getName(), DClass.IN, 0, socket.getLocalAddress()),
                        Section.ANSWER);
                packet.setData(message.toWire());
                socket.send(packet);
            }
        } catch (IOException expected) { // The test is over.
        }
    }
}
