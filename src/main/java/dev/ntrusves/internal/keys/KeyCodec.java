package dev.ntrusves.internal.keys;

import java.security.InvalidKeyException;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;

/**
 * One {@link KeyForm}: how a key names its set, and what stands in the BIT STRING of its X.509 form and in the OCTET
 * STRING of its PKCS#8 form. The set's scheme validates what is read.
 *
 * @param <S> the sets that have this form
 * @param <P> their public keys
 * @param <Q> their private keys
 */
interface KeyCodec<S extends NtruSet, P extends PublicKeyImpl, Q extends PrivateKeyImpl> {
    ASN1Sequence algorithmId(S set);

    byte[] writePublic(P key);

    ASN1Primitive writePrivate(Q key, Der der);

    P readPublic(AlgorithmId id, byte[] content, SetRegistry sets, Der der) throws InvalidKeyException;

    Q readPrivate(AlgorithmId id, byte[] content, SetRegistry sets, Der der) throws InvalidKeyException;
}
