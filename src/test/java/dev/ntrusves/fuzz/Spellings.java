package dev.ntrusves.fuzz;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERTaggedObject;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** Every encoding of a key that docs/formats.md says is read: the written one, and its allowances. */
final class Spellings {
    private Spellings() {}

    /** Returns the raw key in a PKCS#8 encoding, or the key's own if the form is Priv, which has none. */
    static byte[] rawIn(byte[] pkcs8, NtruPrivateKey key) throws IOException {
        ASN1Encodable content = PrivateKeyInfo.getInstance(pkcs8).parsePrivateKey();
        if (content instanceof ASN1Sequence named) {
            return isNamed(key)
                    ? ASN1OctetString.getInstance(named.getObjectAt(1)).getOctets()
                    : key.getRaw();
        }
        return ASN1OctetString.getInstance(content).getOctets();
    }

    static List<byte[]> of(NtruPublicKey key) throws IOException {
        List<byte[]> spellings = new ArrayList<>();
        for (SubjectPublicKeyInfo info : infos(key)) {
            spellings.add(info.getEncoded());
        }
        return spellings;
    }

    /** Returns the encodings that have {@code raw} in place of the key's written raw form. */
    static List<byte[]> of(NtruPrivateKey key, byte[] raw) throws IOException {
        ASN1Encodable written = PrivateKeyInfo.getInstance(key.getEncoded()).parsePrivateKey();
        if (isNamed(key)) {
            ASN1Encodable[] fields = ASN1Sequence.getInstance(written).toArray();
            fields[1] = new DEROctetString(raw);
            written = new DERSequence(fields);
        } else if (written instanceof ASN1OctetString) {
            written = new DEROctetString(raw);
        }
        ASN1Encodable content = new DEROctetString(written);
        List<byte[]> spellings = new ArrayList<>();
        for (SubjectPublicKeyInfo info : infos(key.getPublicKey())) {
            ASN1Encodable attached = new DERTaggedObject(false, 1, info.getPublicKeyData());
            spellings.add(sequence(new ASN1Integer(0), info.getAlgorithm(), content));
            spellings.add(sequence(new ASN1Integer(1), info.getAlgorithm(), content, attached));
        }
        return spellings;
    }

    /** Returns a PKCS#8 encoding less its attributes, which may be any; or the same bytes if it has none. */
    static byte[] withoutAttributes(byte[] pkcs8) throws IOException {
        if (PrivateKeyInfo.getInstance(pkcs8).getAttributes() == null) {
            return pkcs8;
        }
        List<ASN1Encodable> fields =
                new ArrayList<>(List.of(ASN1Sequence.getInstance(pkcs8).toArray()));
        fields.remove(3);
        return sequence(fields.toArray(ASN1Encodable[]::new));
    }

    private static boolean isNamed(NtruPrivateKey key) {
        return key.getParameterSet().name().matches("(bc|x)-.*");
    }

    private static List<SubjectPublicKeyInfo> infos(NtruPublicKey key) throws IOException {
        SubjectPublicKeyInfo written = SubjectPublicKeyInfo.getInstance(key.getEncoded());
        List<AlgorithmIdentifier> ids = new ArrayList<>(List.of(written.getAlgorithm()));
        if (written.getAlgorithm().getParameters() == null) {
            ids.add(new AlgorithmIdentifier(written.getAlgorithm().getAlgorithm(), DERNull.INSTANCE));
        }
        List<SubjectPublicKeyInfo> infos = new ArrayList<>();
        for (AlgorithmIdentifier id : ids) {
            infos.add(new SubjectPublicKeyInfo(id, written.getPublicKeyData()));
            if (key.getAlgorithm().equals("NTRU")) {
                infos.add(new SubjectPublicKeyInfo(id, new DEROctetString(key.getRaw())));
            }
        }
        return infos;
    }

    private static byte[] sequence(ASN1Encodable... elements) throws IOException {
        return new DERSequence(elements).getEncoded();
    }
}
