package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import dev.ntrusves.support.VectorRecord;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens what releases wrote into src/test/resources/stored. If a test fails the code is wrong, not the file. */
class StoredDataTest {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final char[] PASSWORD = "changeit".toCharArray();

    @ParameterizedTest
    @MethodSource("dev.ntrusves.support.StoredKeys#sets")
    void everyFormGivesTheSameKeyAndIsStillWritten(String set) throws Exception {
        VectorRecord stored = StoredKeys.of(set);
        NtruPrivateKey key = StoredKeys.privateKey(set);
        assertEquals(key, NTRU.rawPrivateKey(set, stored.bytes("rawPrivate")));
        assertEquals(key, Jca.deserialize(stored.bytes("serialPrivate"), NtruPrivateKey.class));
        assertArrayEquals(stored.bytes("pkcs8"), key.getEncoded());
        assertArrayEquals(stored.bytes("rawPrivate"), key.getRaw());

        NtruPublicKey publicKey = key.getPublicKey();
        assertEquals(publicKey, NTRU.decodePublicKey(stored.bytes("x509")));
        assertEquals(publicKey, NTRU.rawPublicKey(set, stored.bytes("rawPublic")));
        assertEquals(publicKey, Jca.deserialize(stored.bytes("serialPublic"), NtruPublicKey.class));
        assertArrayEquals(stored.bytes("x509"), publicKey.getEncoded());
        assertArrayEquals(stored.bytes("rawPublic"), publicKey.getRaw());
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.support.StoredKeys#sets")
    void everyKindOfCiphertextOpens(String set) throws Exception {
        VectorRecord stored = StoredKeys.of(set);
        NtruPrivateKey key = StoredKeys.privateKey(set);
        for (Ciphertext.Kind kind : Ciphertext.Kind.of(key)) {
            Ciphertext ciphertext =
                    new Ciphertext(kind, key, stored.bytes(kind.name()), stored.bytes(kind + "_CONTENT"));
            assertArrayEquals(ciphertext.content(), ciphertext.open(), ciphertext::toString);
        }
    }

    @ParameterizedTest
    @CsvSource({"keytool.p12, sves kem", "keytool.jks, sves kem", "keytool.jceks, sves kem", "composite.p12, kem"})
    void keystoresGiveTheirKeysAndChains(String file, String aliases) throws Throwable {
        Jca.installed(List.of(Jca.PROVIDER), () -> {
            KeyStore store =
                    KeyStore.getInstance(Resources.path("/stored/" + file).toFile(), PASSWORD);
            for (String alias : aliases.split(" ", -1)) {
                NtruPrivateKey key = (NtruPrivateKey) Jca.factory(alias.equals("kem") ? "NTRU" : "NTRUSVES")
                        .translateKey(store.getKey(alias, PASSWORD));
                Certificate[] chain = store.getCertificateChain(alias);
                chain[0].verify(store.getCertificate("ca").getPublicKey());
                byte[] message = {1, 2, 3};
                assertArrayEquals(
                        message, NTRU.open(key, NTRU.seal(chain[0].getPublicKey(), message, message), message));
            }
        });
    }
}
