package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.keys.AlgorithmIds.Identified;
import dev.ntrusves.internal.params.KeyForm;
import dev.ntrusves.internal.sves.Sves;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.BERTags;

/** Reads X.509 and PKCS#8, in the forms of docs/formats.md. The set's scheme validates what the framing holds. */
public final class KeyDecoder {
    /** The tag and the long-form length of an OCTET STRING around a KEM's public key. */
    private static final int STRING_HEADER_BYTES = 4;

    private final Der der;
    private final SetRegistry sets;

    private KeyDecoder(Der der, SetRegistry sets) {
        this.der = der;
        this.sets = sets;
    }

    /** Reads a SubjectPublicKeyInfo. */
    public static PublicKeyImpl x509(byte[] encoded, SetRegistry sets) throws InvalidKeyException {
        try (Der der = new Der()) {
            KeyDecoder decoder = new KeyDecoder(der, sets);
            ASN1Sequence info = decoder.outer(encoded, 2, 2, "an X.509 SubjectPublicKeyInfo");
            return decoder.publicKey(AlgorithmIds.read(info.getObjectAt(0)), Der.bits(info.getObjectAt(1)));
        }
    }

    /** Reads a PrivateKeyInfo, or the version of RFC 5958 that has the public key attached. */
    public static PrivateKeyImpl pkcs8(byte[] encoded, SetRegistry sets) throws InvalidKeyException {
        try (Der der = new Der()) {
            KeyDecoder decoder = new KeyDecoder(der, sets);
            ASN1Sequence info = decoder.outer(encoded, 3, 5, "an unencrypted PKCS#8 PrivateKeyInfo");
            Identified id = AlgorithmIds.read(info.getObjectAt(1));
            int afterAttributes = info.size() > 3 && areAttributes(info.getObjectAt(3)) ? 4 : 3;
            boolean attached = info.size() > afterAttributes;
            if (info.size() > afterAttributes + 1
                    || !(info.getObjectAt(0) instanceof ASN1Integer version && version.hasValue(attached ? 1 : 0))) {
                throw Der.malformed("PKCS#8 version 1, or version 2 with the public key");
            }
            PublicKeyImpl claimed =
                    attached ? decoder.publicKey(id, attachedKey(info.getObjectAt(afterAttributes))) : null;
            PrivateKeyImpl key = decoder.privateKey(id, Der.octets(info.getObjectAt(2), "the private key"));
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

    private ASN1Sequence outer(byte[] encoded, int min, int max, String what) throws InvalidKeyException {
        if (encoded.length > 0 && encoded[0] != (BERTags.SEQUENCE | BERTags.CONSTRUCTED)) {
            throw Der.malformed(what + " in DER, not PEM text or a raw key");
        }
        return Der.sequence(der.parse(encoded), min, max, what);
    }

    private PublicKeyImpl publicKey(Identified id, byte[] content) throws InvalidKeyException {
        NamedSet set = id.set();
        if (set == null) {
            ASN1Sequence named = Der.sequence(der.parse(content), 2, 3, "the set's name and the key");
            return setOf(named, id.form()).rawPublicKey(Der.octets(named.getObjectAt(1), "the key"));
        }
        if (id.form() == KeyForm.DESIGNERS) {
            return new PublicKeyImpl(set, sves(set).decodeRing(Der.octets(der.parse(content), "h")));
        }
        // Bouncy Castle also reads a KEM key that is inside an OCTET STRING.
        boolean wrapped = content.length == set.publicKeyBytes() + STRING_HEADER_BYTES;
        return set.rawPublicKey(wrapped ? Der.octets(der.parse(content), "the key") : content);
    }

    private PrivateKeyImpl privateKey(Identified id, byte[] content) throws InvalidKeyException {
        NamedSet set = id.set();
        if (set != null) {
            return set.rawPrivateKey(Der.octets(der.parse(content), "the key"));
        }
        if (id.form() == KeyForm.NAMED) {
            ASN1Sequence named = Der.sequence(der.parse(content), 2, 3, "the set's name and the key");
            return setOf(named, KeyForm.NAMED).rawPrivateKey(Der.octets(named.getObjectAt(1), "the key"));
        }
        ASN1Sequence sparse = Der.sequence(der.parse(content), 3, 3, "the set's name, F and g");
        set = AlgorithmIds.readName(sparse.getObjectAt(0), KeyForm.PAPER, sets);
        byte[] sparseF = Der.octets(sparse.getObjectAt(1), "F");
        return new PrivateKeyImpl(set, sves(set).decodeSparse(sparseF, Der.octets(sparse.getObjectAt(2), "g")));
    }

    /** Reads the name, and checks the fingerprint so that editing a file cannot change what a stored key means. */
    private NamedSet setOf(ASN1Sequence named, KeyForm form) throws InvalidKeyException {
        NamedSet set = AlgorithmIds.readName(named.getObjectAt(0), form, sets);
        byte[] fingerprint = set.fingerprint();
        if (named.size() != (fingerprint.length == 0 ? 2 : 3)) {
            throw Der.malformed((fingerprint.length == 0 ? "no" : "a") + " fingerprint in a key of " + set);
        }
        if (named.size() == 3 && !Arrays.equals(fingerprint, Der.octets(named.getObjectAt(2), "the fingerprint"))) {
            throw new InvalidKeyException(
                    "The key's fingerprint shows that it was made with other numbers than " + set + " has now");
        }
        return set;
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

    private static Sves sves(NamedSet set) {
        return (Sves) set.scheme();
    }
}
