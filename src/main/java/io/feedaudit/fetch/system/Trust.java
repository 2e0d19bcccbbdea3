package io.feedaudit.fetch.system;

import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The certificate authorities of the JDK and of the system, and the user's own. TLS is set up on first use, because that is slow. */
public final class Trust {
    private final List<X509Certificate> extra = new ArrayList<>();
    private final MissingIssuers issuers = new MissingIssuers();
    private final Supplier<List<X509Certificate>> systemRoots;
    private @Nullable SSLSocketFactory sockets;

    public Trust(List<Path> certificateFiles) {
        this(certificateFiles, SystemRoots::load);
    }

    Trust(List<Path> certificateFiles, Supplier<List<X509Certificate>> systemRoots) {
        this.systemRoots = systemRoots;
        for (Path file : certificateFiles) {
            try {
                extra.addAll(certificates(Files.readAllBytes(file)));
            } catch (IOException unreadable) {
                throw new BadInputException("--ca-cert " + file + ": " + Causes.describe(unreadable));
            } catch (CertificateException notOne) {
                throw new BadInputException("--ca-cert " + file + ": not a PEM or DER certificate");
            }
        }
    }

    /** Its sockets verify the chain; the caller verifies the host name. */
    public synchronized SSLSocketFactory sockets() throws SSLException {
        if (sockets == null) {
            try {
                SSLContext context = SSLContext.getInstance("TLS");
                context.init(null, new TrustManager[] {issuers.completing(authorities())}, null);
                sockets = context.getSocketFactory();
            } catch (GeneralSecurityException | IOException broken) {
                throw new UnavailableException("cannot set up TLS", broken);
            }
        }
        return sockets;
    }

    public MissingIssuers issuers() {
        return issuers;
    }

    static List<X509Certificate> certificates(byte[] bytes) throws CertificateException {
        List<X509Certificate> found =
                CertificateFactory.getInstance("X.509").generateCertificates(new ByteArrayInputStream(bytes)).stream()
                        .map(X509Certificate.class::cast)
                        .toList();
        if (found.isEmpty()) {
            throw new CertificateException("no certificate");
        }
        return found;
    }

    private X509TrustManager authorities() throws GeneralSecurityException, IOException {
        X509TrustManager system = manager(null);
        List<X509Certificate> all = new ArrayList<>(extra);
        all.addAll(systemRoots.get());
        if (all.isEmpty()) {
            return system;
        }
        all.addAll(List.of(system.getAcceptedIssuers()));
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        for (int n = 0; n < all.size(); n++) {
            store.setCertificateEntry("authority" + n, all.get(n));
        }
        return manager(store);
    }

    private static X509TrustManager manager(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }
}
