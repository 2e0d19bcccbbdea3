package io.feedaudit.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.RawServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** The sites of a list that nobody has cleaned for years: one for each feed, on https, and three in ten dead. */
final class NeglectedSites implements AutoCloseable {
    private static final int MEDIAN_DELAY_MILLIS = 300;
    private static final String PASSWORD = "benchmark";

    final List<String> urls = new ArrayList<>();
    /** The one certificate of all sites, which signs itself. */
    final Path certificate;
    /** The hosts that have given out a feed. */
    final Set<InetAddress> feedsServed = ConcurrentHashMap.newKeySet();
    /** How many of the addresses give a feed. */
    int working;

    private final List<ServerSocket> servers = new ArrayList<>();

    private enum Fate {
        FRESH(45),
        STALE(15),
        REDIRECTED(10),
        DECLARED_ELSEWHERE(5),
        GONE_FROM_A_LIVING_SITE(15),
        REFUSED(7),
        SILENT(3);

        final int percent;

        Fate(int percent) {
            this.percent = percent;
        }
    }

    NeglectedSites(int feeds, Path folder) throws IOException, InterruptedException {
        List<String> hosts = IntStream.range(0, feeds)
                .mapToObj(n -> "127.9." + n / 250 + "." + (n % 250 + 1))
                .toList();
        certificate = folder.resolve("sites.pem");
        SSLContext tls = tlsFor(hosts, folder.resolve("sites.p12"));
        List<Fate> hundred = new ArrayList<>();
        for (Fate fate : Fate.values()) {
            hundred.addAll(Collections.nCopies(fate.percent, fate));
        }
        Random random = new Random(1);
        Collections.shuffle(hundred, random);
        for (int n = 0; n < feeds; n++) {
            ServerSocket server =
                    tls.getServerSocketFactory().createServerSocket(0, 50, InetAddress.getByName(hosts.get(n)));
            servers.add(server);
            String site = "https://" + hosts.get(n) + ":" + server.getLocalPort() + "/";
            urls.add(site + "notes/feed");
            Fate fate = hundred.get(n % hundred.size());
            working += List.of(Fate.FRESH, Fate.STALE, Fate.REDIRECTED).contains(fate) ? 1 : 0;
            long delay = fate == Fate.SILENT
                    ? Long.MAX_VALUE
                    : (long) Math.min(2500, MEDIAN_DELAY_MILLIS * Math.exp(0.7 * random.nextGaussian()));
            if (fate == Fate.REFUSED) {
                server.close();
            } else {
                Map<String, String> pages = pages(fate, site);
                RawServer.inBackground(() -> accept(server, pages, delay));
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (ServerSocket server : servers) {
            server.close();
        }
    }

    private static Map<String, String> pages(Fate fate, String site) {
        Instant newest = Instant.now().minus(Duration.ofDays(fate == Fate.STALE ? 900 : 2));
        String feed = answer("200 OK\r\nContent-Type: application/xml", Corpus.typicalRss(site, newest));
        return switch (fate) {
            case FRESH, STALE -> Map.of("/notes/feed", feed, "/", home(Bodies.pageLinking("/notes/feed")));
            case REDIRECTED -> Map.of("/notes/feed", answer("301 Moved\r\nLocation: /now.xml", ""), "/now.xml", feed);
            case DECLARED_ELSEWHERE -> Map.of("/", home(Bodies.pageLinking("/now.xml")), "/now.xml", feed);
            case GONE_FROM_A_LIVING_SITE -> Map.of("/", home(Bodies.page("<p>Welcome</p>")));
            case REFUSED, SILENT -> Map.of();
        };
    }

    private static String home(String page) {
        return answer("200 OK\r\nContent-Type: text/html", page);
    }

    private static String answer(String status, String body) {
        return "HTTP/1.1 " + status + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    private void accept(ServerSocket server, Map<String, String> pages, long delayMillis) {
        try {
            while (true) {
                Socket client = server.accept();
                RawServer.inBackground(() -> serve(client, pages, delayMillis));
            }
        } catch (IOException expected) { // The benchmark is over.
        }
    }

    private void serve(Socket client, Map<String, String> pages, long delayMillis) {
        try (client) {
            client.setTcpNoDelay(true);
            BufferedReader lines = new BufferedReader(new InputStreamReader(client.getInputStream(), ISO_8859_1));
            String page = "";
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("GET ")) {
                    page = pages.getOrDefault(line.split(" ", 3)[1], answer("404 Not Found", ""));
                } else if (line.isEmpty()) {
                    Thread.sleep(delayMillis);
                    if (page.endsWith("</rss>")) {
                        feedsServed.add(client.getLocalAddress());
                    }
                    RawServer.send(client, page);
                }
            }
        } catch (IOException | InterruptedException expected) { // The client has hung up.
        }
    }

    private SSLContext tlsFor(List<String> hosts, Path file) throws IOException, InterruptedException {
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=Sites",
                        "-alias",
                        "sites",
                        "-keystore",
                        file.toString(),
                        "-storepass",
                        PASSWORD,
                        "-ext",
                        hosts.stream().collect(Collectors.joining(",ip:", "san=ip:", "")))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        try {
            KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
            Files.writeString(
                    certificate,
                    "-----BEGIN CERTIFICATE-----\n"
                            + Base64.getMimeEncoder()
                                    .encodeToString(keys.getCertificate("sites").getEncoded())
                            + "\n-----END CERTIFICATE-----\n");
            KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            factory.init(keys, PASSWORD.toCharArray());
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(factory.getKeyManagers(), null, null);
            return tls;
        } catch (GeneralSecurityException broken) {
            throw new IOException(broken);
        }
    }
}
