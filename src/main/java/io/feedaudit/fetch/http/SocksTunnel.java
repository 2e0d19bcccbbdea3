package io.feedaudit.fetch.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import org.jspecify.annotations.Nullable;

/**
 * Opens a connection through a SOCKS5 proxy (RFC 1928 and 1929). The JDK's own client takes its login from the whole process,
 * sends the name of the system's user where there is none, and does not tell the proxy's faults from the host's.
 *
 * @param resolved the host's address, if the proxy is not to be given its name
 */
record SocksTunnel(Proxy proxy, Address site, @Nullable InetAddress resolved) {
    private static final int VERSION = 5;
    private static final int NO_LOGIN = 0;
    private static final int LOGIN = 2;
    private static final int CONNECT = 1;
    private static final int IPV4 = 1;
    private static final int NAME = 3;
    private static final int IPV6 = 4;
    private static final int NOT_ALLOWED = 2;

    static final class RefusedException extends IOException {
        final transient Failure failure;

        RefusedException(Failure failure) {
            super(failure.message());
            this.failure = failure;
        }
    }

    /** The socket is connected to the proxy. */
    void open(Socket socket) throws IOException {
        DataInputStream in = new DataInputStream(socket.getInputStream());
        OutputStream out = socket.getOutputStream();
        try {
            greet(in, out);
        } catch (RefusedException refused) {
            throw refused;
        } catch (IOException broken) {
            throw new RefusedException(proxy.unusable("it does not answer in SOCKS5"));
        }
        try {
            connect(in, out);
        } catch (EOFException | SocketException hungUp) {
            // As ssh does.
            throw new RefusedException(
                    new Failure(Failure.Fault.GATEWAY, "the proxy does not get through to this host"));
        }
    }

    private void greet(DataInputStream in, OutputStream out) throws IOException {
        String[] login = proxy.address().decodedLogin().split(":", 2);
        boolean hasLogin = !proxy.address().login().isEmpty();
        out.write(hasLogin ? new byte[] {VERSION, 2, NO_LOGIN, LOGIN} : new byte[] {VERSION, 1, NO_LOGIN});
        if (in.readUnsignedByte() != VERSION) {
            throw new IOException("another protocol");
        }
        int method = in.readUnsignedByte();
        boolean admitted = method == NO_LOGIN;
        if (method == LOGIN && hasLogin) {
            ByteArrayOutputStream message = new ByteArrayOutputStream();
            message.write(1);
            writeCounted(message, login[0]);
            writeCounted(message, login.length > 1 ? login[1] : "");
            message.writeTo(out);
            admitted = (in.readUnsignedShort() & 0xFF) == 0;
        }
        if (!admitted) {
            throw new RefusedException(proxy.unusable("it wants another login"));
        }
    }

    private void connect(DataInputStream in, OutputStream out) throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        int kind = resolved == null ? NAME : resolved instanceof Inet6Address ? IPV6 : IPV4;
        message.writeBytes(new byte[] {VERSION, CONNECT, 0, (byte) kind});
        if (resolved == null) {
            writeCounted(message, site.host());
        } else {
            message.writeBytes(resolved.getAddress());
        }
        new DataOutputStream(message).writeShort(site.port());
        message.writeTo(out);

        int reply = in.readUnsignedShort() & 0xFF;
        if (reply != 0) {
            throw new RefusedException(
                    reply == NOT_ALLOWED
                            ? new Failure(Failure.Fault.OUT_OF_REACH, "the proxy does not allow this host")
                            : new Failure(
                                    Failure.Fault.GATEWAY,
                                    "the proxy does not get through to this host (SOCKS reply " + reply + ")"));
        }
        // The address and the port from which the proxy has connected.
        int bound = in.readUnsignedShort() & 0xFF;
        in.readFully(new byte[(bound == NAME ? in.readUnsignedByte() : bound == IPV6 ? 16 : 4) + 2]);
    }

    private static void writeCounted(ByteArrayOutputStream message, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int length = Math.min(bytes.length, 255);
        message.write(length);
        message.write(bytes, 0, length);
    }
}
