package io.feedaudit.fetch.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A socket that says how its connecting went, and that can hide one harmless TLS warning from the JDK. */
final class WatchedSocket extends Socket {
    /** An alert record of level warning, unrecognized_name. The third byte, the minor version, varies. */
    private static final byte[] NAME_WARNING = {21, 3, 0, 0, 2, 1, 112};

    private final int connectMillis;
    private final @Nullable SocksTunnel tunnel;
    private @Nullable IOException connectFailure;
    private @Nullable InputStream filtered;

    WatchedSocket(int connectMillis, @Nullable SocksTunnel tunnel) {
        super(java.net.Proxy.NO_PROXY);
        this.tunnel = tunnel;
        this.connectMillis = connectMillis;
    }

    @Override
    public void connect(SocketAddress endpoint, int unusedTimeout) throws IOException {
        try {
            super.connect(endpoint, connectMillis);
        } catch (IOException failed) {
            connectFailure = failed;
            throw failed;
        }
        if (tunnel != null) {
            tunnel.open(this);
        }
    }

    @Nullable
    IOException connectFailure() {
        return connectFailure;
    }

    /**
     * Apache greets with this warning where no ServerName matches. Other clients read on, and the JDK gives up.
     * Alerts are no part of the handshake's transcript, so leaving it out changes nothing that is verified.
     */
    void skipNameWarning() throws IOException {
        filtered = new PushbackInputStream(super.getInputStream(), NAME_WARNING.length) {
            private boolean greeted;

            @Override
            public int read() throws IOException {
                greet();
                return super.read();
            }

            @Override
            public int read(byte[] into, int offset, int most) throws IOException {
                greet();
                return super.read(into, offset, most);
            }

            private void greet() throws IOException {
                if (!greeted) {
                    greeted = true;
                    byte[] first = in.readNBytes(NAME_WARNING.length);
                    if (!isNameWarning(first)) {
                        unread(first);
                    }
                }
            }
        };
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return filtered != null ? filtered : super.getInputStream();
    }

    private static boolean isNameWarning(byte[] record) {
        return record.length == NAME_WARNING.length
                && Arrays.equals(record, 0, 2, NAME_WARNING, 0, 2)
                && Arrays.equals(record, 3, record.length, NAME_WARNING, 3, record.length);
    }
}
