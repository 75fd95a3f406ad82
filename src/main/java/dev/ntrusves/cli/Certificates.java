package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERGeneralizedTime;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.DERUTCTime;
import org.bouncycastle.asn1.DERUTF8String;

/** The certificates without which a keystore takes no private key. */
final class Certificates {
    private static final ASN1Sequence ECDSA_WITH_SHA256 = sequence(new ASN1ObjectIdentifier("1.2.840.10045.4.3.2"));
    private static final ASN1ObjectIdentifier COMMON_NAME = new ASN1ObjectIdentifier("2.5.4.3");

    private Certificates() {}

    /** Finds the key's certificate among those offered, in any order, and follows it with each issuer's. */
    static List<X509Certificate> chain(Ntru ntru, NtruPublicKey key, List<X509Certificate> offered) throws Failure {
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
    static X509Certificate placeholder(NtruPublicKey key, String subject) throws GeneralSecurityException {
        ASN1Sequence body = sequence(
                new ASN1Integer(new BigInteger(126, new SecureRandom()).setBit(126)),
                ECDSA_WITH_SHA256,
                name("Unverified placeholder"),
                sequence(new DERUTCTime("700101000000Z"), new DERGeneralizedTime("99991231235959Z")),
                name(subject),
                ASN1Sequence.getInstance(key.getEncoded()));
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate());
        try {
            signer.update(body.getEncoded(ASN1Encoding.DER));
            ASN1Sequence signed = sequence(body, ECDSA_WITH_SHA256, new DERBitString(signer.sign()));
            return KeyFile.certificate(signed.getEncoded(ASN1Encoding.DER));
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

    private static ASN1Sequence name(String commonName) {
        return sequence(new DERSet(sequence(COMMON_NAME, new DERUTF8String(commonName))));
    }

    private static ASN1Sequence sequence(ASN1Encodable... fields) {
        return new DERSequence(fields);
    }
}
