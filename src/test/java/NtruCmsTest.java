import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.newPair;
import static dev.ntrusves.support.Jca.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.it.Authority;
import dev.ntrusves.support.SeededRandom;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.cms.OtherRecipientInfo;
import org.bouncycastle.asn1.cms.RecipientInfo;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSAuthEnvelopedData;
import org.bouncycastle.cms.CMSAuthEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.Recipient;
import org.bouncycastle.cms.RecipientInfoGenerator;
import org.bouncycastle.cms.RecipientInformation;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKEMAuthEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKEMEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKEMRecipientId;
import org.bouncycastle.cms.jcajce.JceKEMRecipientInfoGenerator;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OutputAEADEncryptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The example's KEMRecipientInfo, against the stock classes of bcpkix on Bouncy Castle's own provider. */
class NtruCmsTest {
    private static final Provider THEIRS = new BouncyCastleProvider();
    private static final String SET = "ntruhps2048677";
    private static final byte[] MESSAGE = new SeededRandom("message").bytes(1000);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ntruhps2048509",
                "ntruhps2048677",
                "ntruhps4096821",
                "ntruhps40961229",
                "ntruhrss701",
                "ntruhrss1373"
            })
    void messagesCrossBothWays(String set) throws Exception {
        PrivateKey key = pair(set).getPrivate();
        PrivateKey theirKey = theirPrivate(set);
        RecipientInfoGenerator ours = NtruCms.recipientInfo(certificate(set));
        RecipientInfoGenerator theirs = theirSender(set, CMSAlgorithm.AES256_WRAP);

        assertArrayEquals(MESSAGE, enveloped(ours, new JceKEMEnvelopedRecipient(theirKey).setProvider(THEIRS)));
        assertArrayEquals(MESSAGE, enveloped(theirs, NtruCms.envelopedRecipient(key)));
        assertArrayEquals(MESSAGE, authEnveloped(ours, new JceKEMAuthEnvelopedRecipient(theirKey).setProvider(THEIRS)));
        assertArrayEquals(MESSAGE, authEnveloped(theirs, NtruCms.authEnvelopedRecipient(key, THEIRS)));
    }

    static Stream<Arguments> choices() {
        return Stream.of(
                Arguments.of(PKCSObjectIdentifiers.id_alg_hkdf_with_sha512, CMSAlgorithm.AES128_WRAP),
                Arguments.of(NISTObjectIdentifiers.id_shake256, CMSAlgorithm.AES192_WRAP),
                Arguments.of(NISTObjectIdentifiers.id_Kmac256, CMSAlgorithm.AES256_WRAP));
    }

    @ParameterizedTest
    @MethodSource("choices")
    void theSenderChoosesTheKdfTheWrapAndKeyingMaterial(ASN1ObjectIdentifier kdf, ASN1ObjectIdentifier wrap)
            throws Exception {
        RecipientInfoGenerator sender =
                theirSender(SET, wrap).setKDF(new AlgorithmIdentifier(kdf)).setUserKeyingMaterial(new byte[] {1, 2, 3});
        assertArrayEquals(
                MESSAGE, enveloped(sender, NtruCms.envelopedRecipient(pair(SET).getPrivate())));
    }

    @Test
    void onlyTheCertifiedKeyOpensAMessageInACompositeSet() throws Exception {
        String set = "ntruhps2048677x25519";
        X509Certificate certificate = certificate(set);
        RecipientInformation message = envelope(NtruCms.recipientInfo(certificate))
                .getRecipientInfos()
                .get(new JceKEMRecipientId(certificate));
        assertArrayEquals(
                MESSAGE, message.getContent(NtruCms.envelopedRecipient(pair(set).getPrivate())));
        Recipient stranger = NtruCms.envelopedRecipient(newPair(set, "stranger").getPrivate());
        assertRefused(CMSException.class, () -> message.getContent(stranger), "Cannot unwrap");
    }

    @Test
    void anSvesKeyIsRefused() throws Exception {
        RecipientInfoGenerator sender = NtruCms.recipientInfo(certificate("ees677ep1"));
        assertRefused(CMSException.class, () -> envelope(sender), "Cannot wrap", "NTRUSVES");
    }

    static Stream<Arguments> badFields() {
        AlgorithmIdentifier unknown = new AlgorithmIdentifier(new ASN1ObjectIdentifier("1.2.3"));
        return Stream.of(
                Arguments.of(3, new DEROctetString(new byte[929]), "930"),
                Arguments.of(4, unknown, "KDF: 1.2.3"),
                Arguments.of(5, new ASN1Integer(16), "kekLength 16"),
                Arguments.of(6, unknown, "key wrap 1.2.3"),
                Arguments.of(7, new DEROctetString(new byte[0]), "Cannot unwrap"));
    }

    @ParameterizedTest
    @MethodSource("badFields")
    void aBadFieldIsRefused(int field, ASN1Encodable value, String cause) throws Exception {
        RecipientInfoGenerator honest = NtruCms.recipientInfo(certificate(SET));
        RecipientInfoGenerator sender = contentKey -> {
            var other =
                    OtherRecipientInfo.getInstance(honest.generate(contentKey).getInfo());
            ASN1Encodable[] fields = ASN1Sequence.getInstance(other.getValue()).toArray();
            fields[field] = value;
            return new RecipientInfo(new OtherRecipientInfo(other.getType(), new DERSequence(fields)));
        };
        Recipient recipient = NtruCms.envelopedRecipient(pair(SET).getPrivate());
        assertRefused(CMSException.class, () -> enveloped(sender, recipient), cause);
    }

    private static X509Certificate certificate(String set) throws Exception {
        return new Authority().certify(pair(set).getPublic());
    }

    private static JceKEMRecipientInfoGenerator theirSender(String set, ASN1ObjectIdentifier wrap) throws Exception {
        PublicKey key = KeyFactory.getInstance("NTRU", THEIRS)
                .generatePublic(new X509EncodedKeySpec(pair(set).getPublic().getEncoded()));
        return new JceKEMRecipientInfoGenerator(new byte[] {1}, key, wrap).setProvider(THEIRS);
    }

    private static PrivateKey theirPrivate(String set) throws Exception {
        return KeyFactory.getInstance("NTRU", THEIRS)
                .generatePrivate(new PKCS8EncodedKeySpec(pair(set).getPrivate().getEncoded()));
    }

    private static CMSEnvelopedData envelope(RecipientInfoGenerator sender) throws Exception {
        var generator = new CMSEnvelopedDataGenerator();
        generator.addRecipientInfoGenerator(sender);
        var encryptor = new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_CBC).build();
        return new CMSEnvelopedData(generator
                .generate(new CMSProcessableByteArray(MESSAGE), encryptor)
                .getEncoded());
    }

    private static byte[] enveloped(RecipientInfoGenerator sender, Recipient recipient) throws Exception {
        return envelope(sender).getRecipientInfos().iterator().next().getContent(recipient);
    }

    private static byte[] authEnveloped(RecipientInfoGenerator sender, Recipient recipient) throws Exception {
        var generator = new CMSAuthEnvelopedDataGenerator();
        generator.addRecipientInfoGenerator(sender);
        var encryptor = (OutputAEADEncryptor) new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_GCM)
                .setProvider(THEIRS)
                .build();
        byte[] sent = generator
                .generate(new CMSProcessableByteArray(MESSAGE), encryptor)
                .getEncoded();
        return new CMSAuthEnvelopedData(sent)
                .getRecipientInfos()
                .iterator()
                .next()
                .getContent(recipient);
    }
}
