package dev.ntrusves.cli.keyfile;

import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes128_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes192_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_GCM;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.support.StoredKeys;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.io.IOException;
import java.security.Provider;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.EncryptionScheme;
import org.bouncycastle.asn1.pkcs.KeyDerivationFunc;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.crypto.util.PBKDF2Config;
import org.bouncycastle.crypto.util.PBKDFConfig;
import org.bouncycastle.crypto.util.ScryptConfig;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that Bouncy Castle and OpenSSL have protected. */
class Pbes2Test {
    private static final char[] PASSWORD = "pässwörd 密".toCharArray();
    private static final Provider PEER = new BouncyCastleProvider();
    private static final byte[] PKCS8 = StoredKeys.of("ees251ep6").bytes("pkcs8");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.2.840.113549.2.7", // SHA-1, the default, which is therefore left out of the file
                "1.2.840.113549.2.8", // SHA-224 to SHA-512
                "1.2.840.113549.2.9",
                "1.2.840.113549.2.10",
                "1.2.840.113549.2.11",
                "2.16.840.1.101.3.4.2.13", // SHA3-224 to SHA3-512
                "2.16.840.1.101.3.4.2.14",
                "2.16.840.1.101.3.4.2.15",
                "2.16.840.1.101.3.4.2.16"
            })
    void everyHashOpensWithEveryAesSize(String hash) throws Exception {
        for (ASN1ObjectIdentifier aes : List.of(id_aes128_CBC, id_aes192_CBC, id_aes256_CBC)) {
            assertArrayEquals(PKCS8, Pbes2.decrypt(protect(pbkdf2(hash), aes), PASSWORD), aes.getId());
        }
    }

    @Test
    void openSslsKeysOpen() throws Exception {
        List<VectorRecord> records = VectorFile.resource("/known-answers/pbes2-openssl.txt");
        assertEquals(4, records.size());
        for (VectorRecord record : records) {
            char[] password = record.text("password").replace("\"", "").toCharArray();
            assertArrayEquals(record.bytes("pkcs8"), Pbes2.decrypt(record.bytes("protected"), password));
        }
    }

    @Test
    void aWrongPasswordIsCalledWrongEvenIfThePaddingFits() throws Exception {
        byte[] locked = protect(pbkdf2("1.2.840.113549.2.9"), id_aes192_CBC);
        for (int guess = 0; guess < 2000; guess++) {
            char[] wrong = Integer.toString(guess).toCharArray();
            assertEquals(
                    "the password is wrong, or the key is damaged",
                    assertThrows(Failure.class, () -> Pbes2.decrypt(locked, wrong))
                            .getMessage());
        }
    }

    @Test
    void whatIsNotSupportedIsNamed() throws Exception {
        assertRefused(protect(pbkdf2("1.2.840.113549.2.9"), id_aes256_GCM), "cipher 2.16.840.1.101.3.4.1.46");
        assertRefused(protect(pbkdf2("1.2.643.2.2.10"), id_aes256_CBC), "hash 1.2.643.2.2.10");
        assertRefused(
                protect(new ScryptConfig.Builder(2, 1, 1).build(), id_aes256_CBC),
                "key derivation 1.3.6.1.4.1.11591.4.11");
    }

    @Test
    void impossibleParametersAreCalledDamaged() throws IOException {
        byte[] salt = new byte[8];
        ASN1Encodable iv = new DEROctetString(new byte[16]);
        for (byte[] locked : List.of(
                assemble(new PBKDF2Params(salt, 0), iv),
                assemble(new PBKDF2Params(salt, -1), iv),
                assemble(new PBKDF2Params(salt, 1, 16), iv),
                assemble(new PBKDF2Params(salt, 1), new DEROctetString(new byte[8])),
                assemble(new PBKDF2Params(salt, 1), DERNull.INSTANCE),
                assemble(new DERSequence(), iv),
                assemble(DERNull.INSTANCE, iv))) {
            assertRefused(locked, "the parameters of its protection are damaged");
        }
    }

    private static void assertRefused(byte[] locked, String cause) {
        String message = assertThrows(Failure.class, () -> Pbes2.decrypt(locked, PASSWORD))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private static PBKDFConfig pbkdf2(String hash) {
        return new PBKDF2Config.Builder()
                .withPRF(new AlgorithmIdentifier(new ASN1ObjectIdentifier(hash), DERNull.INSTANCE))
                .withIterationCount(3)
                .build();
    }

    private static byte[] protect(PBKDFConfig derivation, ASN1ObjectIdentifier cipher) throws Exception {
        var encryptor = new JcePKCSPBEOutputEncryptorBuilder(derivation, cipher).setProvider(PEER);
        return new PKCS8EncryptedPrivateKeyInfoBuilder(PKCS8)
                .build(encryptor.build(PASSWORD))
                .getEncoded();
    }

    private static byte[] assemble(ASN1Encodable derivation, ASN1Encodable iv) throws IOException {
        var scheme = new PBES2Parameters(
                new KeyDerivationFunc(PKCSObjectIdentifiers.id_PBKDF2, derivation),
                new EncryptionScheme(id_aes256_CBC, iv));
        return new EncryptedPrivateKeyInfo(
                        new AlgorithmIdentifier(PKCSObjectIdentifiers.id_PBES2, scheme), new byte[16])
                .getEncoded();
    }
}
