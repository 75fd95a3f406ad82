package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.sves.FAndG;
import java.security.InvalidKeyException;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;

/** {@link KeyForm#BINARY}: a public key is as in {@link NamedCodec}, and a private key is the name, F and g. */
final class BinaryCodec extends NamedCodec {
    BinaryCodec() {
        super(KeyForm.BINARY);
    }

    /** The suffix tells apart two sets that were published under one name. These keys have only the published name. */
    @Override
    String writtenName(SvesSet set) {
        return set.name().replace("-binary", "");
    }

    @Override
    public ASN1Primitive writePrivate(SvesPrivateKey key, Der der) {
        FAndG form = new FAndG(key.getParameterSet().sves().keys);
        ASN1OctetString bigF = der.secretString(form.bytesOfF());
        ASN1OctetString g = der.secretString(form.bytesOfG());
        form.write(key.key, bigF.getOctets(), g.getOctets());
        return Der.sequenceOf(new DERIA5String(writtenName(key.getParameterSet())), bigF, g);
    }

    @Override
    public SvesPrivateKey readPrivate(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        id.requireNoParameters();
        ASN1Sequence parts = Der.sequence(der.parse(content), 3, 3, "the set's name, F and g");
        SvesSet set = set(parts.getObjectAt(0), sets);
        byte[] bigF = Der.octets(parts.getObjectAt(1), "F");
        byte[] g = Der.octets(parts.getObjectAt(2), "g");
        return new SvesPrivateKey(set, new FAndG(set.sves().keys).read(bigF, g));
    }
}
