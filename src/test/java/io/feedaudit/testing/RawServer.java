package io.feedaudit.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SSLContext;

/** A loopback server for what WireMock will not do: drip, never end, break the protocol, or use a given certificate. */
public final class RawServer implements AutoCloseable {
    private final ServerSocket server;
    private final List<String> heads = new CopyOnWriteArrayList<>();

    public interface Script {
        void play(String head, Socket client) throws IOException, InterruptedException;
    }

    public RawServer(Script script) throws IOException {
        this(new ServerSocket(0, 50, InetAddress.getLoopbackAddress()), script);
    }

    public RawServer(SSLContext tls, Script script) throws IOException {
        this(tls.getServerSocketFactory().createServerSocket(0, 50, InetAddress.getLoopbackAddress()), script);
    }

    private RawServer(ServerSocket server, Script script) {
        this.server = server;
        inBackground(() -> {
            try {
                while (true) {
                    Socket client = server.accept();
                    inBackground(() -> serve(client, script));
                }
            } catch (IOException expected) { // The test is over.
            }
        });
    }

    /** Sends these characters, one byte each, and hangs up. */
    public static Script says(String answer) {
        return (head, client) -> send(client, answer);
    }

    public static Script serves(String body) {
        return says("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body);
    }

    public static void send(Socket client, String text) throws IOException {
        client.getOutputStream().write(text.getBytes(ISO_8859_1));
        client.getOutputStream().flush();
    }

    public static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    /** Passes bytes both ways until {@code onward} hangs up. */
    public static void join(Socket client, Socket onward) {
        inBackground(() -> copy(client, onward));
        copy(onward, client);
    }

    public int port() {
        return server.getLocalPort();
    }

    /** The request line and headers of each request. */
    public List<String> heads() {
        return heads;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private static void copy(Socket from, Socket to) {
        try (to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException expected) { // One side has hung up.
        }
    }

    private void serve(Socket client, Script script) {
        try (client) {
            StringBuilder head = new StringBuilder();
            while (head.indexOf("\r\n\r\n") < 0) {
                int next = client.getInputStream().read();
                if (next < 0) {
                    return;
                }
                head.append((char) next);
            }
            heads.add(head.toString());
            script.play(head.toString(), client);
        } catch (IOException | InterruptedException expected) { // The client has hung up.
        }
    }
}
