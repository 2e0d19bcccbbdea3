package io.feedaudit.fetch.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Completes the chains of servers that omit an intermediate certificate, as browsers do. The JDK can fetch one
 * itself, but would bypass the proxy, the deadline and the rule on private addresses. A fetched certificate is
 * only a link in a chain, never an authority.
 */
public final class MissingIssuers {
    /** The DER of id-ad-caIssuers, then the tag of a URI. */
    private static final String CA_ISSUERS =
            new String(new byte[] {6, 8, 0x2B, 6, 1, 5, 5, 7, 0x30, 2, (byte) 0x86}, ISO_8859_1);

    private static final int MOST_ADDED = 3;

    private final Map<String, List<X509Certificate>> fetched = new ConcurrentHashMap<>();

    /** A chain failed, and its next certificate is said to be at {@code url}. */
    public static final class Wanted extends CertificateException {
        public final String url;

        Wanted(String url, CertificateException cause) {
            super(cause.getMessage(), cause);
            this.url = url;
        }
    }

    public static boolean lacksPath(Throwable thrown) {
        return String.valueOf(thrown.getMessage()).contains("path building failed");
    }

    /** Returns whether the bytes held a certificate. */
    public boolean learn(String url, byte[] bytes) {
        try {
            fetched.put(
                    url, Trust.certificates(bytes).stream().limit(MOST_ADDED).toList());
            return true;
        } catch (CertificateException notOne) {
            return false;
        }
    }

    X509TrustManager completing(X509TrustManager authorities) {
        return new X509TrustManager() {
            @Override
            public void checkServerTrusted(X509Certificate[] sent, String authType) throws CertificateException {
                check(authorities, sent, authType);
            }

            @Override
            public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
                authorities.checkClientTrusted(chain, authType);
            }

            @Override
            public X509Certificate[] getAcceptedIssuers() {
                return authorities.getAcceptedIssuers();
            }
        };
    }

    private void check(X509TrustManager authorities, X509Certificate[] sent, String authType)
            throws CertificateException {
        List<X509Certificate> chain = new ArrayList<>(List.of(sent));
        // From the server's own certificate up, since what it sent with it may be the wrong intermediate.
        X509Certificate top = sent[0];
        for (int added = 0; ; added++) {
            try {
                authorities.checkServerTrusted(chain.toArray(X509Certificate[]::new), authType);
                return;
            } catch (CertificateException untrusted) {
                String url = issuerUrl(top);
                if (url == null || added == MOST_ADDED || !lacksPath(untrusted)) {
                    throw untrusted;
                }
                List<X509Certificate> known = fetched.get(url);
                if (known == null) {
                    throw new Wanted(url, untrusted);
                }
                chain.addAll(known);
                top = known.get(0);
            }
        }
    }

    private static @Nullable String issuerUrl(X509Certificate certificate) {
        byte[] extension = certificate.getExtensionValue("1.3.6.1.5.5.7.1.1");
        String der = extension == null ? "" : new String(extension, ISO_8859_1);
        for (int at = der.indexOf(CA_ISSUERS); at >= 0; at = der.indexOf(CA_ISSUERS, at + 1)) {
            int length = at + CA_ISSUERS.length();
            // A length above 127 takes a second byte.
            length += der.startsWith("\u0081", length) ? 1 : 0;
            if (der.startsWith("http", length + 1) && length + der.charAt(length) < der.length()) {
                return der.substring(length + 1, length + 1 + der.charAt(length));
            }
        }
        return null;
    }
}
