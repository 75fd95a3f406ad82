package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.sves.SvesPrivateKey;
import dev.ntrusves.internal.sves.SvesPublicKey;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;

/** Writes X.509 and PKCS#8, in the forms of docs/formats.md. */
final class KeyEncoder {
    private KeyEncoder() {}

    static byte[] x509(PublicKeyImpl key) {
        NamedSet set = key.getParameterSet();
        try (Der der = new Der()) {
            byte[] content = switch (set.entry().keyForm()) {
                case KEM -> der.string(key.getRaw()).getOctets();
                case DESIGNERS -> der.encode(der.string(((SvesPublicKey) key.material()).ring()));
                case PAPER, NAMED -> der.encode(named(der, key));
            };
            return der.encode(new DERSequence(AlgorithmIds.write(set), new DERBitString(content)));
        }
    }

    static byte[] pkcs8(PrivateKeyImpl key) {
        NamedSet set = key.getParameterSet();
        try (Der der = new Der()) {
            ASN1Primitive content = switch (set.entry().keyForm()) {
                case KEM, DESIGNERS -> der.string(key.getRaw());
                case PAPER -> sparse(der, set, (SvesPrivateKey) key.material());
                case NAMED -> named(der, key);
            };
            return der.encode(sequence(new ASN1Integer(0), AlgorithmIds.write(set), der.string(der.encode(content))));
        }
    }

    private static ASN1Primitive named(Der der, KeyImpl key) {
        NamedSet set = key.getParameterSet();
        byte[] fingerprint = set.fingerprint();
        return fingerprint.length == 0
                ? sequence(AlgorithmIds.writeName(set), der.string(key.getRaw()))
                : sequence(AlgorithmIds.writeName(set), der.string(key.getRaw()), der.string(fingerprint));
    }

    private static ASN1Primitive sparse(Der der, NamedSet set, SvesPrivateKey key) {
        return sequence(AlgorithmIds.writeName(set), der.string(key.sparseF()), der.string(key.sparseG()));
    }

    private static ASN1Primitive sequence(ASN1Encodable... elements) {
        return new DERSequence(elements);
    }
}
