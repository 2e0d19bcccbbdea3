package io.feedaudit.demo;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the demo's sites on loopback, and stands in for DNS. Plain sockets, because the sites have to misbehave. */
public final class DemoWeb implements AutoCloseable {
    private static final int TLS_RECORD = 0x16;
    private static final byte[] HANDSHAKE_FAILURE = {0x15, 3, 3, 0, 2, 2, 40};
    private static final Pattern REQUEST = Pattern.compile("(?s)GET (\\S+) .*?\r\nHost: ([^\r]+)\r\n.*");

    private final Sites sites;
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

    /** The near end of a connection holds a port that refuses others. A socket that is only bound would time out on macOS. */
    private final Socket closed = new Socket();

    private volatile Sites.Day day = Sites.Day.TODAY;

    public DemoWeb(Sites sites) throws IOException {
        this.sites = sites;
        // A port that is bound first is not handed out for other connections, which could then meet themselves.
        closed.bind(new InetSocketAddress(server.getInetAddress(), 0));
        closed.connect(server.getLocalSocketAddress());
        inBackground(this::accept);
    }

    public void show(Sites.Day other) {
        day = other;
    }

    public InetSocketAddress find(String host) throws UnknownHostException {
        if (!sites.hasHost(host)) {
            throw new UnknownHostException(host + ": Name or service not known");
        }
        return new InetSocketAddress(
                server.getInetAddress(),
                host.equals(Sites.CLOSED_HOST) ? closed.getLocalPort() : server.getLocalPort());
    }

    @Override
    public void close() throws IOException {
        server.close();
        closed.close();
    }

    private void accept() {
        try {
            while (true) {
                Socket client = server.accept();
                inBackground(() -> serve(client));
            }
        } catch (IOException expected) {
            // The demo is over.
        }
    }

    private void serve(Socket client) {
        try (client) {
            InputStream in = new BufferedInputStream(client.getInputStream());
            int first = in.read();
            byte[] answer = first == TLS_RECORD ? HANDSHAKE_FAILURE : answer((char) first + head(in));
            client.getOutputStream().write(answer);
            // The client hangs up first, or its unread bytes would reset the connection.
            in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException expected) {
            // The client has given up.
        }
    }

    private static String head(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        for (int next = in.read(); next >= 0; next = head.indexOf("\r\n\r\n") < 0 ? in.read() : -1) {
            head.append((char) next);
        }
        return head.toString();
    }

    private byte[] answer(String head) {
        Matcher request = REQUEST.matcher(head);
        Sites.Served served = request.matches() ? sites.at(request.group(2) + request.group(1), day) : Sites.NOT_FOUND;
        return served.status() == 0
                ? new byte[0]
                : ("HTTP/1.1 " + served.status() + " Demo\r\n" + served.headers()
                                + "Connection: close\r\nContent-Length: "
                                + served.body().length() + "\r\n\r\n" + served.body())
                        .getBytes(US_ASCII);
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "demo");
        thread.setDaemon(true);
        thread.start();
    }
}
