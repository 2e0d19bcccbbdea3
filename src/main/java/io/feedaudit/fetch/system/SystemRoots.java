package io.feedaudit.fetch.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The authorities that the system trusts. The JDK knows only its own, and so not an employer's or an antivirus's. */
final class SystemRoots {
    /** Debian's, Alpine's and Arch's; Fedora's, and that of its older releases; openSUSE's; and the one that macOS ships. */
    private static final List<String> BUNDLES = List.of(
            "etc/ssl/certs/ca-certificates.crt",
            "etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
            "etc/pki/tls/certs/ca-bundle.crt",
            "etc/ssl/ca-bundle.pem",
            "etc/ssl/cert.pem");

    private SystemRoots() {}

    /** None if the user has given Java a trust store of their own. */
    static List<X509Certificate> load() {
        return System.getProperty("javax.net.ssl.trustStore") != null
                ? List.of()
                : Stream.concat(
                                storeTypes(System.getProperty("os.name")).stream()
                                        .map(SystemRoots::in),
                                Stream.of(inFirstBundle(Path.of("/"))))
                        .flatMap(List::stream)
                        .distinct()
                        .toList();
    }

    static List<String> storeTypes(String system) {
        return system.startsWith("Windows")
                ? List.of("Windows-ROOT")
                : system.startsWith("Mac") ? List.of("KeychainStore", "KeychainStore-ROOT") : List.of();
    }

    /** The user's own identities lie in the same keychain, and are no authorities. */
    static List<X509Certificate> trustedIn(KeyStore store) throws KeyStoreException {
        List<X509Certificate> roots = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            if (store.isCertificateEntry(alias) && store.getCertificate(alias) instanceof X509Certificate root) {
                roots.add(root);
            }
        }
        return roots;
    }

    /** A system's other bundles are mostly links to its first. */
    static List<X509Certificate> inFirstBundle(Path root) {
        return BUNDLES.stream()
                .map(bundle -> inBundle(root.resolve(bundle)))
                .filter(roots -> !roots.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<X509Certificate> inBundle(Path file) {
        try {
            return Trust.certificates(Files.readAllBytes(file));
        } catch (CertificateException | IOException absent) {
            return List.of();
        }
    }

    private static List<X509Certificate> in(String type) {
        try {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            return trustedIn(store);
        } catch (GeneralSecurityException | IOException absent) {
            // KeychainStore-ROOT came with Java 23. Before it, the bundle stands in for Apple's own roots.
            return List.of();
        }
    }
}
