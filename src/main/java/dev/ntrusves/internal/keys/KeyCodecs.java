package dev.ntrusves.internal.keys;

import java.security.InvalidKeyException;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.BERTags;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;

/** The framing of X.509 and PKCS#8, which all keys share, and the table of the codecs for what is inside. */
public final class KeyCodecs {
    private static final KemCodec KEM = new KemCodec();
    private static final Map<String, KeyCodec<SvesSet, SvesPublicKey, SvesPrivateKey>> SVES = Map.of(
            KeyForm.TERNARY.algorithmOid, new TernaryCodec(),
            KeyForm.BINARY.algorithmOid, new BinaryCodec(),
            KeyForm.NAMED.algorithmOid, new NamedCodec(KeyForm.NAMED));

    private KeyCodecs() {}

    /** Reads a SubjectPublicKeyInfo. */
    public static PublicKeyImpl readX509(byte[] encoded, SetRegistry sets) throws InvalidKeyException {
        try (Der der = new Der()) {
            ASN1Sequence info = outer(encoded, 2, 2, "an X.509 SubjectPublicKeyInfo", der);
            AlgorithmId id = AlgorithmId.read(info.getObjectAt(0));
            return codec(id, sets).readPublic(id, Der.bits(info.getObjectAt(1)), sets, der);
        }
    }

    /** Reads a PrivateKeyInfo, or the version of RFC 5958 that has the public key attached. */
    public static PrivateKeyImpl readPkcs8(byte[] encoded, SetRegistry sets) throws InvalidKeyException {
        try (Der der = new Der()) {
            ASN1Sequence info = outer(encoded, 3, 5, "an unencrypted PKCS#8 PrivateKeyInfo", der);
            AlgorithmId id = AlgorithmId.read(info.getObjectAt(1));
            int afterAttributes = info.size() > 3 && areAttributes(info.getObjectAt(3)) ? 4 : 3;
            boolean attached = info.size() > afterAttributes;
            if (info.size() > afterAttributes + 1
                    || !(info.getObjectAt(0) instanceof ASN1Integer version && version.hasValue(attached ? 1 : 0))) {
                throw Der.malformed("PKCS#8 version 1, or version 2 with the public key");
            }
            PublicKeyImpl claimed = attached
                    ? codec(id, sets).readPublic(id, attachedKey(info.getObjectAt(afterAttributes)), sets, der)
                    : null;
            PrivateKeyImpl key =
                    codec(id, sets).readPrivate(id, Der.octets(info.getObjectAt(2), "the private key"), sets, der);
            try {
                if (claimed != null && !claimed.equals(key.getPublicKey())) {
                    throw new InvalidKeyException("The attached public key does not belong to the private key");
                }
                return key;
            } catch (Throwable failure) {
                key.destroy();
                throw failure;
            }
        }
    }

    static byte[] x509(SvesPublicKey key) {
        return x509(codec(key.getParameterSet()), key.getParameterSet(), key);
    }

    static byte[] x509(KemPublicKey key) {
        return x509(KEM, key.getParameterSet(), key);
    }

    static byte[] pkcs8(SvesPrivateKey key) {
        return pkcs8(codec(key.getParameterSet()), key.getParameterSet(), key);
    }

    static byte[] pkcs8(KemPrivateKey key) {
        return pkcs8(KEM, key.getParameterSet(), key);
    }

    private static <S extends NtruSet, P extends PublicKeyImpl> byte[] x509(KeyCodec<S, P, ?> codec, S set, P key) {
        return Der.encode(new DERSequence(codec.algorithmId(set), new DERBitString(codec.writePublic(key))));
    }

    private static <S extends NtruSet, Q extends PrivateKeyImpl> byte[] pkcs8(KeyCodec<S, ?, Q> codec, S set, Q key) {
        try (Der der = new Der()) {
            return Der.encode(
                    Der.sequenceOf(new ASN1Integer(0), codec.algorithmId(set), der.nest(codec.writePrivate(key, der))));
        }
    }

    private static KeyCodec<?, ?, ?> codec(AlgorithmId id, SetRegistry sets) throws InvalidKeyException {
        KeyCodec<?, ?, ?> codec = sets.kemSet(id.oid()) != null ? KEM : SVES.get(id.oid());
        if (codec == null) {
            throw new InvalidKeyException("Not an NTRU key: its algorithm is " + id.oid());
        }
        return codec;
    }

    private static KeyCodec<SvesSet, SvesPublicKey, SvesPrivateKey> codec(SvesSet set) {
        return Objects.requireNonNull(SVES.get(set.algorithmOid()));
    }

    private static ASN1Sequence outer(byte[] encoded, int min, int max, String what, Der der)
            throws InvalidKeyException {
        if (encoded.length > 0 && encoded[0] != (BERTags.SEQUENCE | BERTags.CONSTRUCTED)) {
            throw Der.malformed(what + " in DER, not PEM text or a raw key");
        }
        return Der.sequence(der.parse(encoded), min, max, what);
    }

    /** Attributes, such as a friendly name, say nothing about the key. Their form is checked, and they are dropped. */
    private static boolean areAttributes(ASN1Encodable value) throws InvalidKeyException {
        if (!(value instanceof ASN1TaggedObject tagged && tagged.hasContextTag(0))) {
            return false;
        }
        String expected = "attributes, each an identifier and a SET, under the implicit tag [0]";
        try {
            for (ASN1Encodable element : ASN1Set.getInstance(tagged, false)) {
                ASN1Sequence attribute = Der.sequence(element, 2, 2, expected);
                if (!(attribute.getObjectAt(0) instanceof ASN1ObjectIdentifier
                        && attribute.getObjectAt(1) instanceof ASN1Set)) {
                    throw Der.malformed(expected);
                }
            }
            return true;
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw Der.malformed(expected);
        }
    }

    private static byte[] attachedKey(ASN1Encodable value) throws InvalidKeyException {
        String expected = "the public key under the implicit tag [1]";
        if (!(value instanceof ASN1TaggedObject tagged && tagged.hasContextTag(1))) {
            throw Der.malformed(expected);
        }
        try {
            return Der.bits(ASN1BitString.getInstance(tagged, false));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw (InvalidKeyException) Der.malformed(expected).initCause(e);
        }
    }
}
