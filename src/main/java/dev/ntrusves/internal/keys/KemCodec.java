package dev.ntrusves.internal.keys;

import java.security.InvalidKeyException;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;

/** {@link KeyForm#KEM}: the algorithm names the set, and the content is the raw key. */
final class KemCodec implements KeyCodec<KemSet, KemPublicKey, KemPrivateKey> {
    /** The tag and the long-form length of an OCTET STRING around a public key. */
    private static final int STRING_HEADER_BYTES = 4;

    @Override
    public ASN1Sequence algorithmId(KemSet set) {
        return AlgorithmId.write(set.algorithmOid());
    }

    @Override
    public byte[] writePublic(KemPublicKey key) {
        return key.getRaw();
    }

    @Override
    public ASN1Primitive writePrivate(KemPrivateKey key, Der der) {
        return der.rawKey(key);
    }

    @Override
    public KemPublicKey readPublic(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        KemSet set = set(id, sets);
        // Bouncy Castle also reads a key that is inside an OCTET STRING.
        boolean wrapped = content.length == set.publicKeyBytes() + STRING_HEADER_BYTES;
        return set.rawPublicKey(wrapped ? Der.octets(der.parse(content), "the key") : content);
    }

    @Override
    public KemPrivateKey readPrivate(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        return set(id, sets).rawPrivateKey(Der.octets(der.parse(content), "the key"));
    }

    private static KemSet set(AlgorithmId id, SetRegistry sets) throws InvalidKeyException {
        id.requireNoParameters();
        return Objects.requireNonNull(sets.kemSet(id.oid()));
    }
}
