package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.params.KeyForm;
import java.security.InvalidKeyException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1IA5String;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERIA5String;
import org.bouncycastle.asn1.DERSequence;
import org.jspecify.annotations.Nullable;

/** How an encoded key names its set: by its AlgorithmIdentifier, and in two of the forms by a name inside. */
final class AlgorithmIds {
    private static final ASN1ObjectIdentifier DESIGNERS = new ASN1ObjectIdentifier(KeyOids.DESIGNERS);
    private static final ASN1ObjectIdentifier PAPER = new ASN1ObjectIdentifier(KeyOids.PAPER);
    private static final ASN1ObjectIdentifier NAMED = new ASN1ObjectIdentifier(KeyOids.NAMED);

    /** Tells apart two sets that were published under one name. The paper's keys have only the published name. */
    private static final String BINARY_SUFFIX = "-binary";

    private static final Map<ASN1ObjectIdentifier, NamedSet> SETS = new HashMap<>();
    private static final Map<NamedSet, ASN1ObjectIdentifier> OIDS = new HashMap<>();

    static {
        for (NamedSet set : SetRegistry.builtIn().sets()) {
            String dotted = set.setOid();
            if (dotted != null) {
                ASN1ObjectIdentifier oid = new ASN1ObjectIdentifier(dotted);
                SETS.put(oid, set);
                OIDS.put(set, oid);
            }
        }
    }

    /** What an AlgorithmIdentifier says; {@code set} is null where the name is inside the key. */
    record Identified(KeyForm form, @Nullable NamedSet set) {}

    private AlgorithmIds() {}

    static ASN1Sequence write(NamedSet set) {
        return switch (set.entry().keyForm()) {
            case KEM -> new DERSequence(Objects.requireNonNull(OIDS.get(set)));
            case DESIGNERS -> new DERSequence(DESIGNERS, Objects.requireNonNull(OIDS.get(set)));
            case PAPER -> new DERSequence(PAPER);
            case NAMED -> new DERSequence(NAMED);
        };
    }

    static Identified read(ASN1Encodable value) throws InvalidKeyException {
        ASN1Sequence id = Der.sequence(value, 1, 2, "an AlgorithmIdentifier");
        if (!(id.getObjectAt(0) instanceof ASN1ObjectIdentifier oid)) {
            throw Der.malformed("an AlgorithmIdentifier");
        }
        ASN1Encodable parameters = id.size() > 1 ? id.getObjectAt(1) : null;
        if (DESIGNERS.equals(oid)) {
            if (!(parameters instanceof ASN1ObjectIdentifier setOid)) {
                throw Der.malformed("the set's identifier as the algorithm's parameter");
            }
            return lookUp(setOid, KeyForm.DESIGNERS, "Unknown NTRUSVES parameter set ");
        }
        Identified identified;
        if (PAPER.equals(oid) || NAMED.equals(oid)) {
            identified = new Identified(PAPER.equals(oid) ? KeyForm.PAPER : KeyForm.NAMED, null);
        } else {
            identified = lookUp(oid, KeyForm.KEM, "Not an NTRU key: its algorithm is ");
        }
        if (parameters != null && !(parameters instanceof ASN1Null)) { // JDK 17 adds a NULL to keys that it passes on
            throw Der.malformed("no algorithm parameters");
        }
        return identified;
    }

    static ASN1IA5String writeName(NamedSet set) {
        return new DERIA5String(writtenName(set));
    }

    static NamedSet readName(ASN1Encodable value, KeyForm form, SetRegistry sets) throws InvalidKeyException {
        if (!(value instanceof ASN1IA5String string)) {
            throw Der.malformed("the set's name in an IA5String");
        }
        String name = string.getString();
        for (NamedSet set : sets.sets()) {
            if (set.entry().keyForm() == form && writtenName(set).equals(name)) {
                return set;
            }
        }
        if (!isName(name)) {
            throw Der.malformed("the name of a set");
        }
        String advice = name.regionMatches(true, 0, "x-", 0, 2)
                ? "; first load the parameter file that defines it, in this spelling"
                : " for this form of key";
        throw new InvalidKeyException("Unknown parameter set " + name + advice);
    }

    /** Tells whether text from a key could be a set's name, and so is fit to repeat in a message. */
    static boolean isName(String text) {
        return text.matches("[\\w-]{1,64}");
    }

    private static String writtenName(NamedSet set) {
        return set.entry().keyForm() == KeyForm.PAPER ? set.name().replace(BINARY_SUFFIX, "") : set.name();
    }

    private static Identified lookUp(ASN1ObjectIdentifier oid, KeyForm form, String refusal)
            throws InvalidKeyException {
        NamedSet set = SETS.get(oid);
        if (set == null || set.entry().keyForm() != form) {
            throw new InvalidKeyException(refusal + oid);
        }
        return new Identified(form, set);
    }
}
