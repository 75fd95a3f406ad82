package dev.ntrusves.internal.keys;

import java.security.InvalidKeyException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERSequence;
import org.jspecify.annotations.Nullable;

/** The AlgorithmIdentifier of a key that is being read. */
record AlgorithmId(String oid, @Nullable ASN1Encodable parameters) {
    static AlgorithmId read(ASN1Encodable value) throws InvalidKeyException {
        ASN1Sequence id = Der.sequence(value, 1, 2, "an AlgorithmIdentifier");
        if (!(id.getObjectAt(0) instanceof ASN1ObjectIdentifier oid)) {
            throw Der.malformed("an AlgorithmIdentifier");
        }
        return new AlgorithmId(Oids.text(oid), id.size() > 1 ? id.getObjectAt(1) : null);
    }

    /** Writes the identifier of an algorithm that has no parameters. */
    static ASN1Sequence write(String oid) {
        return new DERSequence(Oids.of(oid));
    }

    void requireNoParameters() throws InvalidKeyException {
        if (parameters != null && !(parameters instanceof ASN1Null)) { // JDK 17 adds a NULL to keys that it passes on
            throw Der.malformed("no algorithm parameters");
        }
    }
}
