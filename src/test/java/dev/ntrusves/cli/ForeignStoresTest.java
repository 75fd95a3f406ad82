package dev.ntrusves.cli;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.certBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.crlBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.keyBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd2_KeyTripleDES_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs8ShroudedKeyBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs_9_at_friendlyName;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pkcs_9_at_localKeyId;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.secretBag;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.x509Certificate;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.it.Authority;
import java.io.ByteArrayOutputStream;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERBMPString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.misc.MiscObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.Attribute;
import org.bouncycastle.asn1.pkcs.CertBag;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.SafeBag;
import org.bouncycastle.asn1.x509.KeyPurposeId;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OutputEncryptor;
import org.bouncycastle.pkcs.PKCS12PfxPduBuilder;
import org.bouncycastle.pkcs.PKCS12SafeBag;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keystores that other programs wrote: each is kept whole, or left alone with the true reason. */
class ForeignStoresTest extends ToolFixture {
    private static final String IMPORT = "import @a.key -k @store -a me --store-password-env STORE";
    private static final String EXPORT = "export -k @store -a old --store-password-env STORE";
    private static final Provider PEER = new BouncyCastleProvider();
    private static final ASN1ObjectIdentifier UNKNOWN = new ASN1ObjectIdentifier("2.999.1");
    private static final Attribute ID = attribute(pkcs_9_at_localKeyId, new DEROctetString(new byte[] {1}));
    private static final Attribute NOTE = attribute(UNKNOWN, new DERBMPString("note"));
    private static final Attribute TRUSTED =
            attribute(MiscObjectIdentifiers.id_oracle_pkcs12_trusted_key_usage, KeyPurposeId.anyExtendedKeyUsage);

    private char[] password;
    private KeyPair ours;
    private KeyPair theirs;
    private Authority authority;
    private X509Certificate leaf;

    @BeforeEach
    void makeKeys() throws Exception {
        ours = savePair("a", "ntruhps2048677");
        theirs = KeyPairGenerator.getInstance("EC").generateKeyPair();
        authority = new Authority();
        leaf = authority.certify(theirs.getPublic());
        usePassword("changeit");
    }

    @Test
    void aKeyWithItsChainAndAttributesIsKept() throws Exception {
        for (ASN1ObjectIdentifier scheme : List.of(id_aes256_CBC, pbeWithSHAAnd3_KeyTripleDES_CBC)) {
            save(new PKCS12PfxPduBuilder()
                    .addEncryptedData(encryptor(scheme), new PKCS12SafeBag[] {
                        certificate(leaf, ID, name("Old")), certificate(authority.certificate())
                    })
                    .addData(key(scheme, ID, name("Old"), NOTE)));
            ok(IMPORT);
            var entry = (KeyStore.PrivateKeyEntry) load().getEntry("old", new KeyStore.PasswordProtection(password));
            assertEquals(theirs.getPrivate(), entry.getPrivateKey());
            assertEquals(List.of(leaf, authority.certificate()), List.of(entry.getCertificateChain()));
            assertEquals(
                    1,
                    entry.getAttributes().stream()
                            .filter(attribute -> attribute.getName().equals(UNKNOWN.getId()))
                            .count());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"PKCS12", "JKS", "JCEKS"})
    void everyKindOfEntryThatTheJdkWritesIsKept(String type) throws Exception {
        KeyStore store = empty(type);
        store.setKeyEntry(
                "old", theirs.getPrivate(), "own".toCharArray(), new Certificate[] {leaf, authority.certificate()});
        store.setCertificateEntry("Root", authority.certificate());
        if (!type.equals("JKS")) {
            store.setKeyEntry("aes", new SecretKeySpec(noise(16), "AES"), password, null);
        }
        write("store", encode(store));
        ok(IMPORT);
        ok(IMPORT + " --force");
        KeyStore after = load();
        after.deleteEntry("me");
        assertEquals(Set.copyOf(Collections.list(store.aliases())), Set.copyOf(Collections.list(after.aliases())));
        assertEquals(theirs.getPrivate(), after.getKey("old", "own".toCharArray()));
    }

    @Test
    void bagsThatTheJdkPassesOverAreNotLost() throws Exception {
        PrivateKeyInfo plain = PrivateKeyInfo.getInstance(theirs.getPrivate().getEncoded());
        ASN1Encodable opaque = new CertBag(UNKNOWN, new DEROctetString(noise(200)));
        refuses("an unencrypted private key and a certificate", bag(keyBag, plain, ID), certificate(leaf, ID));
        refuses("a certificate with the name root", certificate(authority.certificate(), name("root")));
        refuses("a revocation list", bag(crlBag, opaque));
        refuses("a secret", bag(secretBag, opaque));
        refuses("a bag of type 2.999.1", bag(UNKNOWN, opaque));
        refuses("a private key", key(id_aes256_CBC), key(id_aes256_CBC));
    }

    @Test
    void entriesOfOneNameAreNotLost() throws Exception {
        refuses("a private key with the name", key(id_aes256_CBC, ID, name("x")), key(id_aes256_CBC, ID, name("X")));
        refuses(
                "a certificate with the name x",
                certificate(leaf, TRUSTED, name("x")),
                certificate(authority.certificate(), TRUSTED, name("x")));
    }

    @Test
    void theNamesAndAttributesOfAChainAreNotLost() throws Exception {
        PKCS12SafeBag key = key(id_aes256_CBC, ID);
        refuses("the attribute 2.999.1 of a certificate", key, certificate(leaf, ID, NOTE));
        refuses("the name root of", key, certificate(leaf, ID), certificate(authority.certificate(), name("root")));
    }

    @Test
    void encryptionIsNotWeakened() throws Exception {
        save(new PKCS12PfxPduBuilder()
                .addEncryptedData(encryptor(id_aes256_CBC), certificate(leaf, TRUSTED))
                .addEncryptedData(
                        encryptor(pbeWithSHAAnd3_KeyTripleDES_CBC), certificate(authority.certificate(), TRUSTED)));
        fails(IMPORT, "would lose the encryption");
    }

    @Test
    void anIssuerIsNotLostToAnotherOfItsName() throws Exception {
        KeyStore store = empty("PKCS12");
        store.setKeyEntry("old", theirs.getPrivate(), password, new Certificate[] {leaf, authority.certificate()});
        write("store", encode(store));
        Authority namesake = new Authority();
        write("own", namesake.certify(ours.getPublic()).getEncoded());
        write("issuer", namesake.certificate().getEncoded());
        fails(IMPORT + " -c @own -c @issuer", "would lose a certificate with the name cn=authority");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JKS", "JCEKS"})
    void theOlderTypesLoseNothingEither(String type) throws Exception {
        KeyStore store = empty(type);
        store.setCertificateEntry("first", leaf);
        store.setCertificateEntry("other", authority.certificate());
        byte[] file = encode(store);
        write("store", rename(file, "other", "first"));
        fails(IMPORT, "an entry that has the name of another");
        write("store", Arrays.copyOf(file, file.length + 9));
        fails(IMPORT, "9 bytes");
        write("store", rename(file, "other", "First"));
        fails("import @a.key -f -k @store -a First --store-password-env STORE", "capitals");
        ok(IMPORT);
        assertEquals(Set.of("first", "First", "me"), Set.copyOf(Collections.list(load().aliases())));
    }

    @Test
    @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "later JDKs take any password")
    void anAccentedPasswordThatThisJdkCannotUseIsNotCalledWrong() throws Exception {
        usePassword("pässword");
        save(new PKCS12PfxPduBuilder().addEncryptedData(encryptor(id_aes256_CBC), certificate(leaf, TRUSTED)));
        fails(EXPORT, "printable ASCII");
        fails(IMPORT, "printable ASCII");
    }

    @Test
    void whatTheJdkCannotReadIsNotCalledAWrongPassword() throws Exception {
        save(new PKCS12PfxPduBuilder()
                .addEncryptedData(
                        encryptor(id_aes256_CBC),
                        bag(certBag, new CertBag(x509Certificate, new DEROctetString(noise(200))))));
        fails(EXPORT, "cannot read one of its certificates");
        save(new PKCS12PfxPduBuilder()
                .addEncryptedData(encryptor(pbeWithSHAAnd2_KeyTripleDES_CBC), certificate(leaf, TRUSTED)));
        fails(EXPORT, "does not support its protection");
    }

    private void refuses(String lost, PKCS12SafeBag... bags) throws Exception {
        PKCS12PfxPduBuilder builder = new PKCS12PfxPduBuilder();
        for (PKCS12SafeBag bag : bags) {
            builder.addData(bag);
        }
        save(builder);
        fails(IMPORT + " --force", "would lose " + lost);
    }

    private void usePassword(String text) {
        password = text.toCharArray();
        terminal.variables.put("STORE", text);
    }

    private void save(PKCS12PfxPduBuilder builder) throws Exception {
        write(
                "store",
                builder.build(new BcPKCS12MacCalculatorBuilder(), password).getEncoded(ASN1Encoding.DL));
    }

    private OutputEncryptor encryptor(ASN1ObjectIdentifier scheme) throws Exception {
        return new JcePKCSPBEOutputEncryptorBuilder(scheme).setProvider(PEER).build(password);
    }

    private PKCS12SafeBag key(ASN1ObjectIdentifier scheme, Attribute... attributes) throws Exception {
        var locked = new PKCS8EncryptedPrivateKeyInfoBuilder(theirs.getPrivate().getEncoded()).build(encryptor(scheme));
        return bag(pkcs8ShroudedKeyBag, locked.toASN1Structure(), attributes);
    }

    private static PKCS12SafeBag certificate(X509Certificate certificate, Attribute... attributes) throws Exception {
        return bag(certBag, new CertBag(x509Certificate, new DEROctetString(certificate.getEncoded())), attributes);
    }

    private static PKCS12SafeBag bag(ASN1ObjectIdentifier type, ASN1Encodable value, Attribute... attributes) {
        return new PKCS12SafeBag(new SafeBag(type, value, new DERSet(attributes)));
    }

    private static Attribute name(String name) {
        return attribute(pkcs_9_at_friendlyName, new DERBMPString(name));
    }

    private static Attribute attribute(ASN1ObjectIdentifier type, ASN1Encodable value) {
        return new Attribute(type, new DERSet(value));
    }

    /** Changes an alias in a JKS or JCEKS file, and renews the digest that ends it. */
    private byte[] rename(byte[] file, String from, String to) throws Exception {
        byte[] renamed = new String(file, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
        MessageDigest digest = MessageDigest.getInstance("SHA-1");
        int end = renamed.length - digest.getDigestLength();
        digest.update(new String(password).getBytes(UTF_16BE));
        digest.update("Mighty Aphrodite".getBytes(UTF_8));
        digest.update(renamed, 0, end);
        digest.digest(renamed, end, digest.getDigestLength());
        return renamed;
    }

    private static KeyStore empty(String type) throws Exception {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        return store;
    }

    private byte[] encode(KeyStore store) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        store.store(out, password);
        return out.toByteArray();
    }

    private KeyStore load() throws Exception {
        return KeyStore.getInstance(file("store").toFile(), password);
    }
}
