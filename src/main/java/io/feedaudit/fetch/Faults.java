package io.feedaudit.fetch;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.jspecify.annotations.Nullable;

/** Turns the exceptions of a request into values. What is not recognised counts as a weak failure. */
final class Faults {
    /** The words of glibc, musl, macOS, Windows and a hosts file; only they tell this from a temporary failure. */
    private static final Pattern NO_SUCH_NAME = Pattern.compile(
            "Name or service not known|No address associated"
                    + "|Name does not resolve|Name has no usable address|nodename nor servname|No such host is known|in hosts file");

    private static final Pattern NO_WAY = Pattern.compile("(?i)refused|no route to host|unreachable");

    private Faults() {}

    static Failure timeout(Duration deadline) {
        return new Failure(Fault.TIMEOUT, "there was no full answer within " + Plain.span(deadline));
    }

    static Failure of(Exception thrown, String host, Duration deadline) {
        String words = Plain.cut(Causes.describe(thrown), 160);
        if (thrown instanceof UnknownHostException) {
            return NO_SUCH_NAME.matcher(String.valueOf(thrown.getMessage())).find()
                    ? new Failure(Fault.NO_SUCH_HOST, "the name " + host + " does not exist")
                    : new Failure(Fault.BROKEN, "the name " + host + " could not be looked up just now");
        }
        if (thrown instanceof SocketTimeoutException) {
            return timeout(deadline);
        }
        if (thrown instanceof SSLException) {
            return new Failure(Fault.TLS, tls(thrown, host, words));
        }
        if (thrown instanceof NoRouteToHostException || words.contains("Network is unreachable")) {
            return new Failure(Fault.UNREACHABLE, "there is no route to " + host);
        }
        if (thrown instanceof ConnectException && NO_WAY.matcher(words).find()) {
            return new Failure(Fault.UNREACHABLE, "the host " + host + " refuses the connection");
        }
        if (thrown instanceof ClientProtocolException) {
            return new Failure(Fault.BROKEN, "the answer is not valid HTTP");
        }
        return new Failure(
                Fault.BROKEN,
                thrown instanceof NoHttpResponseException
                        ? "the server closed the connection without an answer"
                        : "the connection failed (" + words + ")");
    }

    static boolean lacksPath(Throwable thrown) {
        return String.valueOf(thrown.getMessage()).contains("path building failed");
    }

    static <T extends Throwable> @Nullable T cause(Throwable thrown, Class<T> type) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return type.cast(cause);
            }
        }
        return null;
    }

    private static String tls(Exception thrown, String host, String words) {
        if (cause(thrown, CertificateExpiredException.class) != null) {
            return "the certificate has expired (" + words + ")";
        }
        if (cause(thrown, CertificateNotYetValidException.class) != null) {
            return "the certificate is not valid yet (" + words + ")";
        }
        if (thrown instanceof SSLPeerUnverifiedException) {
            return "the certificate is for another host than " + host;
        }
        return lacksPath(thrown)
                ? "the certificate is not from a trusted authority (add your own with --ca-cert)"
                : "the TLS handshake failed (" + words + ")";
    }
}
