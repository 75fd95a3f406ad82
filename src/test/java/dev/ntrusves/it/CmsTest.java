package dev.ntrusves.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.NtruProvider;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.RecipientInformation;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** CMS enveloped data by key transport, through Bouncy Castle's stock classes. */
class CmsTest {
    private final NtruProvider provider = new NtruProvider();

    @ParameterizedTest
    @ValueSource(strings = {"ees677ep1", "ees787ep1", "ntruhps2048677", "ntruhrss701-2017"})
    void onlyTheCertifiedKeyOpensTheEnvelope(String set) throws Exception {
        KeyPair pair = provider.ntru().generateKeyPair(set);
        X509Certificate certificate = new Authority().certify(pair.getPublic());
        byte[] message = "enveloped".repeat(100).getBytes(UTF_8);

        var generator = new CMSEnvelopedDataGenerator();
        generator.addRecipientInfoGenerator(new JceKeyTransRecipientInfoGenerator(certificate).setProvider(provider));
        byte[] envelope = generator
                .generate(
                        new CMSProcessableByteArray(message),
                        new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_CBC).build())
                .getEncoded();

        RecipientInformation recipient =
                new CMSEnvelopedData(envelope).getRecipientInfos().get(new JceKeyTransRecipientId(certificate));
        assertArrayEquals(message, open(recipient, pair.getPrivate()));
        PrivateKey stranger = provider.ntru().generateKeyPair(set).getPrivate();
        assertThrows(CMSException.class, () -> open(recipient, stranger));
    }

    private byte[] open(RecipientInformation recipient, PrivateKey key) throws CMSException {
        return recipient.getContent(
                new JceKeyTransEnvelopedRecipient(key).setProvider(provider).setContentProvider("SunJCE"));
    }
}
