package io.feedaudit.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LoadServerTest {
    @Test
    void hangsUpOnATlsHelloAndGoesOnServing() throws IOException {
        try (LoadServer server = new LoadServer(Load.ONE)) {
            URI feed = URI.create(server.urls.get(0));

            assertThat(startOfAnswer(feed, "\026\003\001")).isEmpty();
            assertThat(startOfAnswer(feed, "GET " + feed.getPath() + " HTTP/1.1\r\n\r\n"))
                    .isEqualTo("HTTP/1.1 200");
        }
    }

    private static String startOfAnswer(URI feed, String request) throws IOException {
        try (Socket socket = new Socket(feed.getHost(), feed.getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            return new String(socket.getInputStream().readNBytes(12), ISO_8859_1);
        }
    }
}
