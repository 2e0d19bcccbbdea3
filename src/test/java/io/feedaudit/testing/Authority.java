package io.feedaudit.testing;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AccessDescription;
import org.bouncycastle.asn1.x509.AuthorityInformationAccess;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A certificate authority that is made for one test, so that no key is stored and none expires. */
public final class Authority {
    public static final String STORE_PASSWORD = "test";
    private static final AtomicLong SERIALS = new AtomicLong();
    private final KeyPair keys = newKeys();
    private final X500Name name;
    private final X509Certificate certificate;
    private final String publishedAt;

    public Authority() {
        this(null, "");
    }

    private Authority(Authority parent, String publishedAt) {
        this.name = new X500Name("CN=Test authority " + SERIALS.incrementAndGet());
        this.publishedAt = publishedAt;
        this.certificate = (parent == null ? this : parent).sign(name, keys, "", Duration.ofDays(30));
    }

    /** Its certificates say that its own is to be found at this address. */
    public Authority intermediate(String url) {
        return new Authority(this, url);
    }

    public byte[] der() throws GeneralSecurityException {
        return certificate.getEncoded();
    }

    public Path saveIn(Path folder) throws GeneralSecurityException, IOException {
        return Files.writeString(
                folder.resolve("ca.pem"),
                "-----BEGIN CERTIFICATE-----\n" + Base64.getMimeEncoder().encodeToString(der())
                        + "\n-----END CERTIFICATE-----\n");
    }

    /** A server's key with its certificate alone. */
    public KeyStore keysFor(String host, Duration validFor) throws GeneralSecurityException, IOException {
        KeyPair own = newKeys();
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setKeyEntry("server", own.getPrivate(), STORE_PASSWORD.toCharArray(), new Certificate[] {
            sign(new X500Name("CN=" + host), own, host, validFor)
        });
        return store;
    }

    public SSLContext serverFor(String host) throws GeneralSecurityException, IOException {
        return serverFor(host, Duration.ofDays(30));
    }

    public SSLContext serverFor(String host, Duration validFor) throws GeneralSecurityException, IOException {
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(keysFor(host, validFor), STORE_PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(factory.getKeyManagers(), null, null);
        return context;
    }

    private X509Certificate sign(X500Name subject, KeyPair of, String host, Duration validFor) {
        Instant now = Instant.now();
        try {
            JcaX509v3CertificateBuilder builder = new JcaX509v3CertificateBuilder(
                    name,
                    BigInteger.valueOf(SERIALS.incrementAndGet()),
                    Date.from(now.minus(Duration.ofDays(30))),
                    Date.from(now.plus(validFor)),
                    subject,
                    of.getPublic());
            builder.addExtension(Extension.basicConstraints, true, new BasicConstraints(host.isEmpty()));
            if (!host.isEmpty()) {
                builder.addExtension(
                        Extension.subjectAlternativeName,
                        false,
                        new GeneralNames(new GeneralName(GeneralName.dNSName, host)));
            }
            if (!publishedAt.isEmpty()) {
                builder.addExtension(
                        Extension.authorityInfoAccess,
                        false,
                        new AuthorityInformationAccess(
                                AccessDescription.id_ad_caIssuers,
                                new GeneralName(GeneralName.uniformResourceIdentifier, publishedAt)));
            }
            return new JcaX509CertificateConverter()
                    .getCertificate(
                            builder.build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate())));
        } catch (GeneralSecurityException | IOException | OperatorCreationException failed) {
            throw new IllegalStateException(failed);
        }
    }

    private static KeyPair newKeys() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            return generator.generateKeyPair();
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
