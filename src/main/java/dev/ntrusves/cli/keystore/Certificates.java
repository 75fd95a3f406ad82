package dev.ntrusves.cli.keystore;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERGeneralizedTime;
import org.bouncycastle.asn1.DERUTCTime;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.x500.RDN;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V1TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;

/** The certificates without which a keystore takes no private key. */
public final class Certificates {
    private static final AlgorithmIdentifier ECDSA_WITH_SHA256 =
            new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);

    private Certificates() {}

    /** Finds the key's certificate among those offered, in any order, and follows it with each issuer's. */
    public static List<X509Certificate> chain(Ntru ntru, NtruPublicKey key, List<X509Certificate> offered)
            throws Failure {
        Optional<X509Certificate> next = offered.stream()
                .filter(certificate -> certifies(ntru, certificate, key))
                .findFirst();
        if (next.isEmpty()) {
            throw new Failure("none of the certificates is for this key");
        }
        List<X509Certificate> chain = new ArrayList<>();
        while (next.isPresent()) {
            X509Certificate last = next.get();
            chain.add(last);
            next = offered.stream()
                    .filter(issuer -> issuer.getSubjectX500Principal().equals(last.getIssuerX500Principal()))
                    .filter(issuer -> !chain.contains(issuer))
                    .findFirst();
        }
        return chain;
    }

    /**
     * Makes a certificate that only carries the key. An NTRU key cannot sign for itself, so a key that is then thrown
     * away does. The two dates are the epoch and RFC 5280's "no expiry".
     */
    public static X509Certificate placeholder(NtruPublicKey key, String subject) throws GeneralSecurityException {
        V1TBSCertificateGenerator fields = new V1TBSCertificateGenerator();
        fields.setSerialNumber(new ASN1Integer(new BigInteger(126, new SecureRandom()).setBit(126)));
        fields.setSignature(ECDSA_WITH_SHA256);
        fields.setIssuer(name("Unverified placeholder"));
        fields.setStartDate(new Time(new DERUTCTime("700101000000Z")));
        fields.setEndDate(new Time(new DERGeneralizedTime("99991231235959Z")));
        fields.setSubject(name(subject));
        fields.setSubjectPublicKeyInfo(SubjectPublicKeyInfo.getInstance(key.getEncoded()));
        TBSCertificate body = fields.generateTBSCertificate();
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate());
        try {
            signer.update(body.getEncoded(ASN1Encoding.DER));
            byte[] der = new Certificate(body, ECDSA_WITH_SHA256, new DERBitString(signer.sign()))
                    .getEncoded(ASN1Encoding.DER);
            return (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
        } catch (IOException e) {
            throw new CertificateEncodingException(e);
        }
    }

    /** Compares keys, not encodings: JDK 17 adds a NULL to the one in a certificate. */
    private static boolean certifies(Ntru ntru, X509Certificate certificate, NtruPublicKey key) {
        try {
            return ntru.decodePublicKey(certificate.getPublicKey().getEncoded()).equals(key);
        } catch (InvalidKeySpecException e) {
            return false;
        }
    }

    /** Not through X500NameBuilder, which would read an alias that begins with # or a backslash as an escape. */
    private static X500Name name(String commonName) {
        return new X500Name(new RDN[] {new RDN(BCStyle.CN, new DERUTF8String(commonName))});
    }
}
