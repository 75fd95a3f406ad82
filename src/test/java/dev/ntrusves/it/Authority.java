package dev.ntrusves.it;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A certificate authority for tests, made with Bouncy Castle. */
public final class Authority {
    private static final X500Name NAME = new X500Name("CN=authority");

    private final KeyPair keys;
    private final X509Certificate certificate;

    public Authority() throws GeneralSecurityException, IOException, OperatorCreationException {
        keys = KeyPairGenerator.getInstance("EC").generateKeyPair();
        certificate = issue(NAME, keys.getPublic());
    }

    public X509Certificate certificate() {
        return certificate;
    }

    public X509Certificate certify(PublicKey key) throws CertificateException, IOException, OperatorCreationException {
        return issue(new X500Name("CN=holder"), key);
    }

    private X509Certificate issue(X500Name subject, PublicKey key)
            throws CertificateException, IOException, OperatorCreationException {
        BigInteger serial = new BigInteger(64, new SecureRandom());
        return new JcaX509CertificateConverter()
                .getCertificate(new JcaX509v3CertificateBuilder(
                                NAME, serial, new Date(0), new Date(Long.MAX_VALUE >> 20), subject, key)
                        .addExtension(Extension.basicConstraints, true, new BasicConstraints(subject.equals(NAME)))
                        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate())));
    }
}
