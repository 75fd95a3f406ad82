package dev.ntrusves.cli.keystore;

import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.certBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.crlBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.encryptedData;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.keyBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs8ShroudedKeyBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs_9_at_friendlyName;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs_9_at_localKeyId;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.secretBag;

import dev.ntrusves.cli.io.Failure;
import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.bouncycastle.asn1.ASN1BMPString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.pkcs.Attribute;
import org.bouncycastle.asn1.pkcs.AuthenticatedSafe;
import org.bouncycastle.asn1.pkcs.ContentInfo;
import org.bouncycastle.asn1.pkcs.EncryptedData;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.bouncycastle.asn1.pkcs.SafeBag;

/**
 * One thing in a PKCS12 file (RFC 7292), whether or not the JDK knows its type.
 *
 * @param traits what the file says about it: its attributes, and the encryption around it
 */
record Pkcs12Bag(ASN1ObjectIdentifier type, ASN1Primitive value, List<Trait> traits) {
    private static final Map<ASN1ObjectIdentifier, String> KINDS = Map.of(
            keyBag, "an unencrypted private key",
            pkcs8ShroudedKeyBag, "a private key",
            certBag, "a certificate",
            crlBag, "a revocation list",
            secretBag, "a secret");

    /** Something about a bag that must not change. */
    sealed interface Trait {
        String describe();
    }

    /** In lower case, as the JDK compares and writes names. */
    private record Name(String text) implements Trait {
        @Override
        public String describe() {
            return "the name " + text;
        }
    }

    private record OtherAttribute(ASN1ObjectIdentifier type, ASN1Primitive value) implements Trait {
        @Override
        public String describe() {
            return "the attribute " + type;
        }
    }

    private record Encryption(String scheme, int iterations) implements Trait {
        @Override
        public String describe() {
            return "the encryption (" + scheme + ", " + iterations + " iterations)";
        }
    }

    /** Lists the bags of a file that the JDK has loaded, and so has checked the password and its costs. */
    static List<Pkcs12Bag> readAll(byte[] file, char[] password) throws Failure {
        List<Pkcs12Bag> bags = new ArrayList<>();
        try {
            byte[] safes = octets(Pfx.getInstance(file).getAuthSafe());
            for (ContentInfo safe : AuthenticatedSafe.getInstance(safes).getContentInfo()) {
                if (safe.getContentType().equals(encryptedData)) {
                    bags.addAll(decrypt(EncryptedData.getInstance(safe.getContent()), password));
                } else {
                    bags.addAll(parse(octets(safe), List.of()));
                }
            }
            return bags;
        } catch (IOException | GeneralSecurityException | IllegalArgumentException | IllegalStateException e) {
            throw new Failure("cannot make sure that rewriting the keystore would lose nothing", e);
        }
    }

    /** Describes what is missing of this bag among {@code others}: all of it, a trait, or nothing. */
    Optional<String> lossIn(List<Pkcs12Bag> others) {
        String kind = KINDS.getOrDefault(type, "a bag of type " + type);
        // A certificate stands once in each chain that it is part of.
        return others.stream()
                .filter(other -> other.type.equals(type) && other.value.equals(value))
                .map(copy -> traits.stream()
                        .filter(trait -> !copy.traits.contains(trait))
                        .toList())
                .min(Comparator.comparingInt(List::size))
                .map(lost -> lost.stream().findFirst().map(trait -> trait.describe() + " of " + kind))
                .orElse(Optional.of(kind + name()));
    }

    private String name() {
        return traits.stream()
                .filter(Name.class::isInstance)
                .map(name -> " with " + name.describe())
                .findFirst()
                .orElse("");
    }

    private static byte[] octets(ContentInfo data) {
        return ASN1OctetString.getInstance(data.getContent()).getOctets();
    }

    private static List<Pkcs12Bag> decrypt(EncryptedData safe, char[] password)
            throws IOException, GeneralSecurityException {
        // This class is the JDK's only public way from an algorithm identifier to its name and parameters.
        EncryptedPrivateKeyInfo info =
                new EncryptedPrivateKeyInfo(new org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo(
                                safe.getEncryptionAlgorithm(), safe.getContent().getOctets())
                        .getEncoded(ASN1Encoding.DER));
        AlgorithmParameters parameters = info.getAlgParameters();
        // The JDK's keystore names a PBES2 cipher in the same way, so this opens all that the keystore has opened.
        String scheme = info.getAlgName().equals("PBES2") ? parameters.toString() : info.getAlgName();
        Cipher cipher = Cipher.getInstance(scheme);
        PBEKeySpec secret = new PBEKeySpec(password);
        try {
            cipher.init(Cipher.DECRYPT_MODE, SecretKeyFactory.getInstance("PBE").generateSecret(secret), parameters);
        } finally {
            secret.clearPassword();
        }
        int iterations = parameters.getParameterSpec(PBEParameterSpec.class).getIterationCount();
        return parse(cipher.doFinal(info.getEncryptedData()), List.of(new Encryption(scheme, iterations)));
    }

    private static List<Pkcs12Bag> parse(byte[] safe, List<Trait> shared) {
        List<Pkcs12Bag> bags = new ArrayList<>();
        for (ASN1Encodable element : ASN1Sequence.getInstance(safe)) {
            SafeBag bag = SafeBag.getInstance(element);
            List<Trait> traits = new ArrayList<>(shared);
            if (bag.getBagAttributes() != null) {
                bag.getBagAttributes().forEach(attribute -> traits.addAll(traits(Attribute.getInstance(attribute))));
            }
            bags.add(new Pkcs12Bag(bag.getBagId(), bag.getBagValue().toASN1Primitive(), traits));
        }
        return bags;
    }

    private static List<Trait> traits(Attribute attribute) {
        ASN1ObjectIdentifier type = attribute.getAttrType();
        List<Trait> traits = new ArrayList<>();
        for (ASN1Encodable value : attribute.getAttrValues()) {
            if (type.equals(pkcs_9_at_friendlyName)) {
                traits.add(new Name(ASN1BMPString.getInstance(value).getString().toLowerCase(Locale.ENGLISH)));
            } else if (!type.equals(pkcs_9_at_localKeyId)) {
                // That one only ties a key to its certificate within the file, and the JDK ties them anew.
                traits.add(new OtherAttribute(type, value.toASN1Primitive()));
            }
        }
        return traits;
    }
}
