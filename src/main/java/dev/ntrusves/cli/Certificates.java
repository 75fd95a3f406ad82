package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPublicKey;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The certificates without which a keystore takes no private key. */
final class Certificates {
    private static final byte[] ECDSA_WITH_SHA256 = HexFormat.of().parseHex("300a06082a8648ce3d040302");
    private static final byte[] COMMON_NAME = HexFormat.of().parseHex("0603550403");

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
        byte[] serial = Der.element(
                Der.INTEGER,
                List.of(new BigInteger(126, new SecureRandom()).setBit(126).toByteArray()));
        byte[] validity = Der.element(
                Der.SEQUENCE,
                List.of(text(Der.UTC_TIME, "700101000000Z"), text(Der.GENERALIZED_TIME, "99991231235959Z")));
        byte[] body = Der.element(
                Der.SEQUENCE,
                List.of(
                        serial,
                        ECDSA_WITH_SHA256,
                        name("Unverified placeholder"),
                        validity,
                        name(subject),
                        key.getEncoded()));
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(KeyPairGenerator.getInstance("EC").generateKeyPair().getPrivate());
        signer.update(body);
        byte[] signature = Der.element(Der.BIT_STRING, List.of(new byte[1], signer.sign()));
        return KeyFile.certificate(Der.element(Der.SEQUENCE, List.of(body, ECDSA_WITH_SHA256, signature)));
    }

    /** Compares keys, not encodings: JDK 17 adds a NULL to the one in a certificate. */
    private static boolean certifies(Ntru ntru, X509Certificate certificate, NtruPublicKey key) {
        try {
            return ntru.decodePublicKey(certificate.getPublicKey().getEncoded()).equals(key);
        } catch (InvalidKeySpecException e) {
            return false;
        }
    }

    private static byte[] name(String commonName) {
        byte[] attribute = Der.element(Der.SEQUENCE, List.of(COMMON_NAME, text(Der.UTF8_STRING, commonName)));
        return Der.element(Der.SEQUENCE, List.of(Der.element(Der.SET, List.of(attribute))));
    }

    private static byte[] text(int tag, String value) {
        return Der.element(tag, List.of(value.getBytes(UTF_8)));
    }
}
