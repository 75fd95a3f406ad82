package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.sves.SvesPrivateKey;
import dev.ntrusves.internal.sves.SvesPublicKey;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;

/** Writes X.509 and PKCS#8, in the forms of docs/formats.md. */
final class KeyEncoder {
    private KeyEncoder() {}

    static byte[] x509(PublicKeyImpl key) {
        NamedSet set = key.getParameterSet();
        Der der = new Der(); // which holds no secret, and so need not be closed
        byte[] content = switch (set.entry().keyForm()) {
            case KEM -> key.getRaw();
            case DESIGNERS -> der.encode(new DEROctetString(((SvesPublicKey) key.material()).ring()));
            case PAPER, NAMED -> der.encode(named(set, new DEROctetString(key.getRaw())));
        };
        return der.encode(new DERSequence(AlgorithmIds.write(set), new DERBitString(content)));
    }

    static byte[] pkcs8(PrivateKeyImpl key) {
        NamedSet set = key.getParameterSet();
        try (Der der = new Der()) {
            ASN1Primitive content = switch (set.entry().keyForm()) {
                case KEM, DESIGNERS -> raw(der, key);
                case PAPER -> sparse(der, set, (SvesPrivateKey) key.material());
                case NAMED -> named(set, raw(der, key));
            };
            return der.encode(sequence(new ASN1Integer(0), AlgorithmIds.write(set), der.nest(content)));
        }
    }

    private static ASN1OctetString raw(Der der, PrivateKeyImpl key) {
        ASN1OctetString raw = der.secretString(key.getParameterSet().privateKeyBytes());
        key.material().writeRaw(raw.getOctets());
        return raw;
    }

    private static ASN1Primitive named(NamedSet set, ASN1OctetString raw) {
        byte[] fingerprint = set.fingerprint();
        return fingerprint.length == 0
                ? sequence(AlgorithmIds.writeName(set), raw)
                : sequence(AlgorithmIds.writeName(set), raw, new DEROctetString(fingerprint));
    }

    private static ASN1Primitive sparse(Der der, NamedSet set, SvesPrivateKey key) {
        ASN1OctetString bigF = der.secretString(key.sparseFBytes());
        ASN1OctetString g = der.secretString(key.sparseGBytes());
        key.writeSparse(bigF.getOctets(), g.getOctets());
        return sequence(AlgorithmIds.writeName(set), bigF, g);
    }

    private static ASN1Primitive sequence(ASN1Encodable... elements) {
        return new DERSequence(elements);
    }
}
