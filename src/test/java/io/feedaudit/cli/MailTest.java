package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import io.feedaudit.testing.Authority;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import io.feedaudit.text.Markup;
import io.feedaudit.verdict.Reason;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailTest extends CommandTest {
    private final GreenMail mailbox = new GreenMail(new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort());
    private final Authority authority = new Authority();

    @BeforeEach
    void start() {
        mailbox.start();
        mailbox.setUser("ann@mail.test", "ann", "hunter2");
        environment.putAll(Map.of("FEED_AUDIT_SMTP_PASSWORD", "hunter2", "SENDGRID_API_KEY", "key"));
        subscribe(Bodies.opml(
                Bodies.outline("Café <b>\r\nBcc: x@mail.test", web.serve("http://a.test/feed", status(410))),
                Bodies.outline("Fine", feedAt("http://b.test/feed", "Fine"))));
    }

    @AfterEach
    void stop() {
        mailbox.stop();
    }

    @Test
    void theMailSaysWhatToDoAndCarriesTheDeadFeeds() throws Exception {
        assertThat(mail("--smtp", plain("")).exit()).isZero();
        assertThat(mailbox.getReceivedMessages()).hasSize(1);
        MimeMessage message = mailbox.getReceivedMessages()[0];
        Multipart all = (Multipart) message.getContent();
        Multipart texts = (Multipart) all.getBodyPart(0).getContent();
        assertThat(message.getSubject()).isEqualTo("feed-audit: " + Reason.GONE.label() + " (1 to drop)");
        assertThat(texts.getBodyPart(0).getContent()).asString().contains("Café <b>  Bcc", "gone for good");
        assertThat(texts.getBodyPart(1).getContent()).asString().contains("Café &lt;b&gt;");
        assertThat(all.getBodyPart(1).getFileName()).isEqualTo("dead_feeds.csv");
        assertThat(all.getBodyPart(1).getInputStream().readAllBytes())
                .asString(UTF_8)
                .isEqualTo("\uFEFF" + report("dead_feeds.csv"));
    }

    @Test
    void noPartOfTheMailHoldsAToken() throws Exception {
        String url = web.serve("http://a.test/private/k8Zq1vTnB4xLw7RdY2mP.rss", status(410));
        subscribe(Bodies.opml(Bodies.outline(url, url)));
        mail("--smtp", plain(""));
        Multipart all = (Multipart) mailbox.getReceivedMessages()[0].getContent();
        Multipart texts = (Multipart) all.getBodyPart(0).getContent();
        for (var part : List.of(texts.getBodyPart(0), texts.getBodyPart(1), all.getBodyPart(1))) {
            assertThat(new String(part.getInputStream().readAllBytes(), UTF_8))
                    .contains("/private/***")
                    .doesNotContain("k8Zq");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    http://a.test/feed              | https://site.test/?a=1&b="2" | https://site.test/?a=1&b=%222%22
    http://a.test/feed              |                              | http://a.test/feed
    http://a.test/feed              | javascript:alert(1)          | http://a.test/feed
    http://a.test/feed              | http://a.test/?token=letmein | http://a.test/feed
    http://ann:letmein@a.test/feed  |                              | http://a.test/feed
    http://a.test/feed?auth=letmein | http://ann:letmein@site.test | http://site.test/
    http://a.test/feed?auth=letmein | ftp://site.test/             |
    """)
    void aTitleLinksToItsSiteOrFeedButNeverWithASecret(String url, String site, String link) throws Exception {
        web.serve(url.replace("ann:letmein@", ""), status(410));
        subscribe(Bodies.opml(Bodies.outline("Dead", url)
                .replace("/>", " htmlUrl='" + Markup.escape(Objects.toString(site, "")) + "'/>")));
        Document html = mailedHtml();
        assertThat(html.select("h2 ~ ul > li b").text()).isEqualTo("Dead");
        assertThat(html.select("a").eachAttr("href"))
                .isEqualTo(Stream.ofNullable(link).toList());
        assertThat(html.select("li").text()).contains("(410)");
        assertThat(html.text()).doesNotContain("letmein").endsWith("feed-audit review --out " + out());
    }

    @Test
    void aMailOfVeryManyFeedsIsNotCutOffByItsReader() throws Exception {
        subscribe(Stream.concat(
                        Stream.of("http://a.test/feed"),
                        IntStream.range(0, 2000).mapToObj(n -> "file:list" + n))
                .toArray(String[]::new));
        Document html = mailedHtml();
        assertThat(html.select("li").eachText()).contains("and 1600 more in the report", "1 more in the report");
        assertThat(html.html()).hasSizeLessThan(100_000);
    }

    private Document mailedHtml() throws Exception {
        assertThat(mail("--smtp", plain("")).exit()).isZero();
        Multipart all = (Multipart) mailbox.getReceivedMessages()[0].getContent();
        return Jsoup.parse((String)
                ((Multipart) all.getBodyPart(0).getContent()).getBodyPart(1).getContent());
    }

    @Test
    void aWrongPortOrNameSaysWhatToTry() throws IOException {
        String port = ":" + mailbox.getSmtp().getPort();
        assertThat(mail("--smtp", "smtps://ann@localhost" + port).err())
                .contains("not speak TLS", "smtp:// on port 587");
        assertThat(mail("--smtp", "smtp://ann@nowhere.test").err()).contains("spelled");
        try (Socket closed = new Socket();
                RawServer mute = new RawServer(RawServer.says(""))) {
            closed.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertThat(mail("--smtp", "smtp://localhost:" + closed.getLocalPort())
                            .err())
                    .contains("the port");
            assertThat(mail("--smtp", "smtp://ann@localhost:" + mute.port(), "--notify-timeout", "0.5")
                            .err())
                    .contains("want TLS from the start", "smtps:// on port 465");
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 1", "2, 0"})
    void theThresholdDecides(String threshold, int mails) {
        assertThat(mail("--smtp", plain(""), "--mail-threshold", threshold).exit())
                .isZero();
        assertThat(mailbox.getReceivedMessages()).hasSize(mails);
    }

    @Test
    void anInconclusiveRunIsMailedWhateverTheThreshold() throws Exception {
        subscribe(IntStream.range(0, 5)
                .mapToObj(n -> "http://gone" + n + ".test/")
                .toArray(String[]::new));
        assertThat(mail("--smtp", plain(""), "--mail-threshold", "99").exit()).isEqualTo(3);
        assertThat(mailbox.getReceivedMessages()[0].getSubject()).contains("inconclusive");
    }

    @Test
    void noPasswordIsSentWithoutTlsAndTheReportsAreStillWritten() {
        Result result = mail("--smtp", plain("ann@"));
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("STARTTLS");
        assertThat(mailbox.getReceivedMessages()).isEmpty();
        assertThat(rows("dead_feeds.csv")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "smtp, localhost, true, hunter2, 1, ''",
        "smtps, localhost, true, hunter2, 1, ''",
        "smtps, localhost, true, wrong, 0, app password",
        "smtp, other.test, true, hunter2, 0, certificate is for",
        "smtps, other.test, true, hunter2, 0, certificate is for",
        "smtp, localhost, false, hunter2, 0, --ca-cert",
        "smtps, localhost, false, hunter2, 0, --ca-cert"
    })
    void logsInOverVerifiedTlsOnly(
            String scheme, String certified, boolean trusted, String password, int mails, String advice)
            throws Exception {
        environment.put("FEED_AUDIT_SMTP_PASSWORD", password);
        SSLContext tls = authority.serverFor(certified);
        try (ServerSocket front = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            RawServer.inBackground(() -> addTls(front, tls, scheme.equals("smtp")));
            Result result = mail(
                    "--smtp",
                    scheme + "://ann@localhost:" + front.getLocalPort(),
                    "--ca-cert",
                    (trusted ? authority : new Authority()).saveIn(folder).toString());
            assertThat(result.exit()).as(result.err()).isEqualTo(mails == 1 ? 0 : 4);
            assertThat(result.err()).contains(advice).doesNotContain("***");
            assertThat(mailbox.getReceivedMessages()).hasSize(mails);
        }
    }

    @Test
    void aRelayOnThisMachineMayHaveACertificateOfItsOwn() throws Exception {
        SSLContext tls = authority.serverFor("other.test");
        try (ServerSocket front = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            RawServer.inBackground(() -> addTls(front, tls, true));
            Result result = mail("--smtp", "smtp://localhost:" + front.getLocalPort());
            assertThat(result.exit()).as(result.err()).isZero();
            assertThat(mailbox.getReceivedMessages()).hasSize(1);
        }
    }

    @Test
    void sendmailIsFoundOnThePathAndLeavesTheNextWordAlone() throws Exception {
        Path program = Files.writeString(
                folder.resolve("sendmail"), "#!/bin/sh\necho \"$@\" > \"$0.words\"; /bin/cat > \"$0.mail\"\n");
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        environment.put("PATH", folder.toString());
        Result result = runHere(
                "--no-discover",
                "--mail-from",
                "audit@mail.test",
                "--mail-to",
                "Ann <ann@mail.test>",
                "--sendmail",
                "-");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(folder.resolve("sendmail.words")).hasContent("-i -f audit@mail.test -- ann@mail.test");
        assertThat(Files.readString(folder.resolve("sendmail.mail")))
                .contains("\nSubject: feed-audit: ", "Date: ", "dead_feeds.csv")
                .doesNotContain("\r");
    }

    @Test
    void sendGridGetsEachRecipientOnceAndTheAttachment() throws IOException {
        web.stub(
                "sendgrid.test",
                post("/v3/mail/send")
                        .withHeader("Authorization", equalTo("Bearer key"))
                        .willReturn(status(202)));
        assertThat(mail(
                                "--sendgrid",
                                "http://sendgrid.test",
                                "--mail-to",
                                "ANN@mail.test, \"Roe, Bob; Jr\" <bob@mail.test>")
                        .exit())
                .isZero();
        JsonNode sent = new ObjectMapper()
                .readTree(
                        web.requests("http://sendgrid.test/v3/mail/send").get(0).getBody());
        assertThat(sent.path("personalizations").findValuesAsText("email"))
                .containsExactly("ann@mail.test", "bob@mail.test");
        assertThat(sent.path("personalizations").findValuesAsText("name")).containsExactly("Roe Bob Jr");
        assertThat(sent.at("/attachments/0/content").asText())
                .asBase64Decoded()
                .asString(UTF_8)
                .isEqualTo("\uFEFF" + report("dead_feeds.csv"));
    }

    @Test
    void sendGridsOwnWordsExplainARefusal() {
        web.stub(
                "sendgrid.test",
                post("/v3/mail/send")
                        .willReturn(status(403).withBody("{\"errors\": [{\"message\": \"unverified sender\"}]}")));
        Result result = mail("--sendgrid", "http://sendgrid.test");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("403", "unverified sender", "SENDGRID_API_KEY");
    }

    private String plain(String user) {
        return "smtp://" + user + "localhost:" + mailbox.getSmtp().getPort();
    }

    private Result mail(String... options) {
        return audit(Stream.concat(
                        Stream.of("--no-discover", "--mail-from", "audit@mail.test", "--mail-to", "ann@mail.test"),
                        Stream.of(options))
                .toArray(String[]::new));
    }

    /** GreenMail has no STARTTLS, and one certificate for the whole JVM, so this stands before it. */
    private void addTls(ServerSocket front, SSLContext tls, boolean startTls) {
        try (Socket client = front.accept();
                Socket server = new Socket(
                        InetAddress.getLoopbackAddress(), mailbox.getSmtp().getPort())) {
            if (startTls) {
                RawServer.send(client, line(server));
                line(client);
                RawServer.send(client, "250-localhost\r\n250 STARTTLS\r\n");
                line(client);
                RawServer.send(client, "220 Go ahead\r\n");
            }
            SSLSocket secure = (SSLSocket) tls.getSocketFactory().createSocket(client, null, true);
            RawServer.join(secure, server);
        } catch (IOException expected) { // The client has refused the certificate.
        }
    }

    private static String line(Socket from) throws IOException {
        return new BufferedReader(new InputStreamReader(from.getInputStream(), UTF_8)).readLine() + "\r\n";
    }
}
