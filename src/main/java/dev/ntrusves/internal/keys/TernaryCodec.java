package dev.ntrusves.internal.keys;

import java.security.InvalidKeyException;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;

/** {@link KeyForm#TERNARY}: the algorithm's parameter names the set, and the content is h or the raw private key. */
final class TernaryCodec implements KeyCodec<SvesSet, SvesPublicKey, SvesPrivateKey> {
    @Override
    public ASN1Sequence algorithmId(SvesSet set) {
        return new DERSequence(Oids.of(set.algorithmOid()), Oids.of(Objects.requireNonNull(set.oid())));
    }

    @Override
    public byte[] writePublic(SvesPublicKey key) {
        return Der.encode(new DEROctetString(key.key.packedH()));
    }

    @Override
    public ASN1Primitive writePrivate(SvesPrivateKey key, Der der) {
        return der.rawKey(key);
    }

    @Override
    public SvesPublicKey readPublic(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        SvesSet set = set(id, sets);
        return new SvesPublicKey(set, set.sves().keys.readPackedH(Der.octets(der.parse(content), "h")));
    }

    @Override
    public SvesPrivateKey readPrivate(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        return set(id, sets).rawPrivateKey(Der.octets(der.parse(content), "the key"));
    }

    private static SvesSet set(AlgorithmId id, SetRegistry sets) throws InvalidKeyException {
        if (!(id.parameters() instanceof ASN1ObjectIdentifier oid)) {
            throw Der.malformed("the set's identifier as the algorithm's parameter");
        }
        String text = Oids.text(oid);
        for (SvesSet set : sets.svesSets()) {
            if (text.equals(set.oid())) {
                return set;
            }
        }
        throw new InvalidKeyException("Unknown NTRUSVES parameter set " + oid);
    }
}
