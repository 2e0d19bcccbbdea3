package io.feedaudit.fetch.http;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Failure.Fault;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.system.MissingIssuers;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.jspecify.annotations.Nullable;

/** Turns the exceptions of a request into values, by their types: the system's messages vary with its language. */
final class ExceptionMapper {

    /** The system reports its own timeout with the same exception as a refusal, but never this soon. */
    private static final Duration SLOWEST_REFUSAL = Duration.ofSeconds(10);

    private ExceptionMapper() {}

    static Failure timeout(Duration deadline) {
        return new Failure(Fault.TIMEOUT, "there was no full answer within " + Plain.span(deadline));
    }

    static Failure ofConnecting(IOException thrown, Duration took, HopRequest call) {
        String host = call.address().host();
        if (thrown instanceof SocketTimeoutException
                || (thrown instanceof ConnectException && took.compareTo(SLOWEST_REFUSAL) > 0)) {
            return timeout(call.timeout());
        }
        return thrown instanceof ConnectException
                ? new Failure(Fault.REFUSED, "the host " + host + " refuses the connection")
                : new Failure(Fault.NO_ROUTE, "there is no route to " + host);
    }

    /** What is not recognised counts as a weak failure. */
    static Failure ofExchange(Exception thrown, String host) {
        String words = Plain.cut(Causes.describe(thrown), 160);
        if (thrown instanceof SSLException) {
            return tls(thrown, host, words);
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

    /**
     * Of two addresses of one host that took no connection, the one that says more. Silence outranks a refusal, since the
     * host may be alive there; IPv4 outranks IPv6, which is often broken on this side.
     */
    static HopResponse further(HopResponse one, HopResponse other) {
        return progress(other) > progress(one) ? other : one;
    }

    private static int progress(HopResponse unconnected) {
        boolean six = unconnected.peer().route() == Route.IPV6;
        return switch (requireNonNull(unconnected.failure()).fault()) {
            case TIMEOUT -> six ? 3 : 5;
            case REFUSED -> six ? 1 : 4;
            case NO_ROUTE -> six ? 0 : 2;
            default -> 6;
        };
    }

    static <T extends Throwable> @Nullable T cause(Throwable thrown, Class<T> type) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return type.cast(cause);
            }
        }
        return null;
    }

    private static Failure tls(Exception thrown, String host, String words) {
        if (cause(thrown, CertificateExpiredException.class) != null) {
            return new Failure(Fault.CERTIFICATE_DATE, "the certificate has expired (" + words + ")");
        }
        if (cause(thrown, CertificateNotYetValidException.class) != null) {
            return new Failure(Fault.CERTIFICATE_DATE, "the certificate is not valid yet (" + words + ")");
        }
        if (thrown instanceof SSLPeerUnverifiedException) {
            return new Failure(Fault.TLS, "the certificate is for another host than " + host);
        }
        return new Failure(
                Fault.TLS,
                MissingIssuers.lacksPath(thrown)
                        ? "the certificate is not from a trusted authority (add your own with --ca-cert)"
                        : "the TLS handshake failed (" + words + ")");
    }
}
