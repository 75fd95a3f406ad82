package dev.ntrusves.internal.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.ct.Digests;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1IA5String;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;

/** {@link KeyForm#NAMED}: the content is the set's name, the raw key and, in a user's set, the hash of its numbers. */
class NamedCodec implements KeyCodec<SvesSet, SvesPublicKey, SvesPrivateKey> {
    private final KeyForm form;

    NamedCodec(KeyForm form) {
        this.form = form;
    }

    /** Returns the set's name as its keys spell it. */
    String writtenName(SvesSet set) {
        return set.name();
    }

    @Override
    public final ASN1Sequence algorithmId(SvesSet set) {
        return AlgorithmId.write(form.algorithmOid);
    }

    @Override
    public final byte[] writePublic(SvesPublicKey key) {
        return Der.encode(named(key.getParameterSet(), new DEROctetString(key.getRaw())));
    }

    @Override
    public ASN1Primitive writePrivate(SvesPrivateKey key, Der der) {
        return named(key.getParameterSet(), der.rawKey(key));
    }

    @Override
    public final SvesPublicKey readPublic(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        ASN1Sequence named = parse(id, content, der);
        return checkedSet(named, sets).rawPublicKey(Der.octets(named.getObjectAt(1), "the key"));
    }

    @Override
    public SvesPrivateKey readPrivate(AlgorithmId id, byte[] content, SetRegistry sets, Der der)
            throws InvalidKeyException {
        ASN1Sequence named = parse(id, content, der);
        return checkedSet(named, sets).rawPrivateKey(Der.octets(named.getObjectAt(1), "the key"));
    }

    private ASN1Primitive named(SvesSet set, ASN1OctetString raw) {
        ASN1Encodable name = new DERIA5String(writtenName(set));
        return set.definition().isEmpty()
                ? new DERSequence(name, raw)
                : Der.sequenceOf(name, raw, new DEROctetString(setDigest(set)));
    }

    private static ASN1Sequence parse(AlgorithmId id, byte[] content, Der der) throws InvalidKeyException {
        id.requireNoParameters();
        return Der.sequence(der.parse(content), 2, 3, "the set's name and the key");
    }

    /** Reads the name, and checks the set digest so that editing a file cannot change what a stored key means. */
    private SvesSet checkedSet(ASN1Sequence named, SetRegistry sets) throws InvalidKeyException {
        SvesSet set = set(named.getObjectAt(0), sets);
        boolean builtIn = set.definition().isEmpty();
        if (named.size() != (builtIn ? 2 : 3)) {
            throw Der.malformed((builtIn ? "no" : "a") + " set digest in a key of " + set);
        }
        if (!builtIn && !Arrays.equals(setDigest(set), Der.octets(named.getObjectAt(2), "the set digest"))) {
            throw new InvalidKeyException(
                    "The key's set digest shows that it was made with other numbers than " + set + " has now");
        }
        return set;
    }

    final SvesSet set(ASN1Encodable value, SetRegistry sets) throws InvalidKeyException {
        if (!(value instanceof ASN1IA5String string)) {
            throw Der.malformed("the set's name in an IA5String");
        }
        String name = string.getString();
        for (SvesSet set : sets.svesSets()) {
            if (set.form == form && writtenName(set).equals(name)) {
                return set;
            }
        }
        if (!SetRegistry.isName(name)) {
            throw Der.malformed("the name of a set");
        }
        String advice = name.regionMatches(true, 0, "x-", 0, 2)
                ? "; first load the parameter file that defines it, in this spelling"
                : " for this form of key";
        throw new InvalidKeyException("Unknown parameter set " + name + advice);
    }

    private static byte[] setDigest(SvesSet set) {
        return Digests.get("SHA-256").digest(set.definition().getBytes(US_ASCII));
    }
}
