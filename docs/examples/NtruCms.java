import dev.ntrusves.Encapsulation;
import dev.ntrusves.Ntru;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Map;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.cms.CMSORIforKEMOtherInfo;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.cms.IssuerAndSerialNumber;
import org.bouncycastle.asn1.cms.KEMRecipientInfo;
import org.bouncycastle.asn1.cms.OtherRecipientInfo;
import org.bouncycastle.asn1.cms.RecipientIdentifier;
import org.bouncycastle.asn1.cms.RecipientInfo;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.Recipient;
import org.bouncycastle.cms.RecipientInfoGenerator;
import org.bouncycastle.cms.jcajce.JceKEMAuthEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKEMEnvelopedRecipient;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.jcajce.provider.asymmetric.util.WrapUtil;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.bouncycastle.operator.GenericKey;

/** KEMRecipientInfo (RFC 9629) for bcpkix 1.87, with the NTRU KEM of ntrusves. See docs/keytool.md. */
public final class NtruCms {
    private static final AlgorithmIdentifier KDF =
            new AlgorithmIdentifier(PKCSObjectIdentifiers.id_alg_hkdf_with_sha256);
    private static final AlgorithmIdentifier WRAP = new AlgorithmIdentifier(CMSAlgorithm.AES256_WRAP);
    private static final Map<ASN1ObjectIdentifier, Integer> KEK_BYTES =
            Map.of(CMSAlgorithm.AES128_WRAP, 16, CMSAlgorithm.AES192_WRAP, 24, CMSAlgorithm.AES256_WRAP, 32);

    private NtruCms() {}

    /** Addresses a message to the holder of a certificate, which the caller has validated. */
    public static RecipientInfoGenerator recipientInfo(X509Certificate certificate)
            throws CertificateEncodingException {
        Certificate holder = Certificate.getInstance(certificate.getEncoded());
        return contentKey -> new RecipientInfo(new OtherRecipientInfo(
                CMSObjectIdentifiers.id_ori_kem, wrap(holder, certificate.getPublicKey(), contentKey)));
    }

    /** Opens enveloped data. */
    public static Recipient envelopedRecipient(PrivateKey key) {
        return new JceKEMEnvelopedRecipient(key) {
            @Override
            protected Key extractSecretKey(AlgorithmIdentifier kem, AlgorithmIdentifier content, byte[] wrapped)
                    throws CMSException {
                return helper.getJceKey(content, new GenericKey(content, unwrap(key, kem, wrapped)));
            }
        };
    }

    /** Opens authenticated enveloped data, whose content the given provider decrypts. */
    public static Recipient authEnvelopedRecipient(PrivateKey key, Provider contentProvider) {
        return new JceKEMAuthEnvelopedRecipient(key) {
            @Override
            protected Key extractSecretKey(AlgorithmIdentifier kem, AlgorithmIdentifier content, byte[] wrapped)
                    throws CMSException {
                return helper.getJceKey(content, new GenericKey(content, unwrap(key, kem, wrapped)));
            }
        }.setContentProvider(contentProvider);
    }

    private static KEMRecipientInfo wrap(Certificate holder, PublicKey key, GenericKey contentKey) throws CMSException {
        byte[] secret = {};
        try {
            Encapsulation sent = Ntru.standard().encapsulate(key);
            secret = sent.secret();
            sent.destroy();
            byte[] plain = (byte[]) contentKey.getRepresentation();
            byte[] wrapped =
                    WrapUtil.getKeyWrapper(derivation(KDF, WRAP, null), secret).wrap(plain, 0, plain.length);
            return new KEMRecipientInfo(
                    new RecipientIdentifier(new IssuerAndSerialNumber(holder)),
                    holder.getSubjectPublicKeyInfo().getAlgorithm(),
                    new DEROctetString(sent.ciphertext()),
                    KDF,
                    new ASN1Integer(KEK_BYTES.get(WRAP.getAlgorithm())),
                    null,
                    WRAP,
                    new DEROctetString(wrapped));
        } catch (GeneralSecurityException | IOException e) {
            throw new CMSException("Cannot wrap the content key: " + e.getMessage(), e);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** bcpkix passes the whole KEMRecipientInfo as the parameters of the KEM's identifier. */
    private static byte[] unwrap(PrivateKey key, AlgorithmIdentifier kem, byte[] wrapped) throws CMSException {
        KEMRecipientInfo info = KEMRecipientInfo.getInstance(kem.getParameters());
        byte[] secret = {};
        try {
            KTSParameterSpec derivation = derivation(info.getKdf(), info.getWrap(), info.getUkm());
            // The RFC requires this check, and the field has no getter.
            ASN1Integer kekLength =
                    ASN1Integer.getInstance(ASN1Sequence.getInstance(info).getObjectAt(5));
            if (!kekLength.hasValue(derivation.getKeySize() / 8)) {
                throw new CMSException("The kekLength " + kekLength + " does not fit the key wrap");
            }
            secret = Ntru.standard().decapsulate(key, info.getKemct().getOctets());
            return WrapUtil.getKeyUnwrapper(derivation, secret).unwrap(wrapped, 0, wrapped.length);
        } catch (GeneralSecurityException | IOException | InvalidCipherTextException | RuntimeException e) {
            // Bouncy Castle refuses an unknown KDF with an unchecked exception.
            throw new CMSException("Cannot unwrap the content key: " + e.getMessage(), e);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** Says how the KEM's secret becomes the key that wraps the content key. */
    private static KTSParameterSpec derivation(AlgorithmIdentifier kdf, AlgorithmIdentifier wrap, byte[] ukm)
            throws CMSException, IOException {
        Integer bytes = KEK_BYTES.get(wrap.getAlgorithm());
        if (bytes == null) {
            throw new CMSException("The key wrap " + wrap.getAlgorithm() + " is not AES key wrap");
        }
        byte[] context = new CMSORIforKEMOtherInfo(wrap, bytes, ukm).getEncoded("DER");
        return new KTSParameterSpec.Builder("AESWRAP", 8 * bytes, context)
                .withKdfAlgorithm(kdf)
                .build();
    }
}
