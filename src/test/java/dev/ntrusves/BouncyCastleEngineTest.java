package dev.ntrusves;

import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.rawPrivate;
import static dev.ntrusves.support.Jca.rawPublic;
import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.SeededRandom;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PublicKey;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bc- sets against the live NTRUEngine of Bouncy Castle 1.81, which cannot share a class path with 1.87. */
class BouncyCastleEngineTest {
    private static final String NTRU = "org.bouncycastle.pqc.legacy.crypto.ntru.";

    private static URLClassLoader release;

    @BeforeAll
    static void load() throws IOException {
        Path jar = Path.of(System.getProperty("ntrusves.bc181", ""));
        assumeTrue(Files.isRegularFile(jar), "the build passes the jar's path as ntrusves.bc181");
        release = new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    @AfterAll
    static void unload() throws IOException {
        if (release != null) {
            release.close();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "EES1087EP2",
                "EES1171EP1",
                "EES1499EP1",
                "APR2011_439",
                "APR2011_439_FAST",
                "APR2011_743",
                "APR2011_743_FAST"
            })
    void itsKeysAndCiphertextsWorkInBothDirections(String name) throws Exception {
        Object generator = release.loadClass(NTRU + "NTRUEncryptionKeyPairGenerator")
                .getConstructor()
                .newInstance();
        call(
                generator,
                "init",
                release.loadClass(NTRU + "NTRUEncryptionKeyGenerationParameters")
                        .getField(name)
                        .get(null));
        Object theirPair = call(generator, "generateKeyPair");
        Object theirPublic = call(theirPair, "getPublic");
        Object theirPrivate = call(theirPair, "getPrivate");
        byte[] privateBytes = (byte[]) call(theirPrivate, "getEncoded");

        PublicKey publicKey = rawPublic("bc-" + name, (byte[]) call(theirPublic, "getEncoded"));
        NtruPrivateKey privateKey = (NtruPrivateKey) rawPrivate("bc-" + name, privateBytes);
        assertEquals(publicKey, privateKey.getPublicKey());
        assertArrayEquals(privateBytes, privateKey.getRaw());

        for (int length : new int[] {0, 17, privateKey.getParameterSet().maxMessageBytes()}) {
            byte[] message = new SeededRandom(name).bytes(length);
            byte[] ours = cipher("NTRUSVES", ENCRYPT_MODE, publicKey).doFinal(message);
            assertArrayEquals(message, engine(false, theirPrivate, ours));
            byte[] theirs = engine(true, theirPublic, message);
            assertArrayEquals(
                    message, cipher("NTRUSVES", DECRYPT_MODE, privateKey).doFinal(theirs));
        }
    }

    private static byte[] engine(boolean encrypting, Object key, byte[] input) throws ReflectiveOperationException {
        Object engine = release.loadClass(NTRU + "NTRUEngine").getConstructor().newInstance();
        call(engine, "init", encrypting, key);
        return (byte[]) call(engine, "processBlock", input, 0, input.length);
    }

    private static Object call(Object target, String name, Object... arguments) throws ReflectiveOperationException {
        Method method = Stream.of(target.getClass().getMethods())
                .filter(found -> found.getName().equals(name) && found.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        return method.invoke(target, arguments);
    }
}
