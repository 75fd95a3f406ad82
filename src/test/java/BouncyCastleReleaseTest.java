import static dev.ntrusves.support.Jca.assertRefused;
import static dev.ntrusves.support.Jca.cipher;
import static dev.ntrusves.support.Jca.flip;
import static dev.ntrusves.support.Jca.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.SeededRandom;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each recipe of the example, against a real release of its range. */
class BouncyCastleReleaseTest {
    private static final List<String> SETS = List.of(
            "ntruhps2048509", "ntruhps2048677", "ntruhps4096821", "ntruhrss701", "ntruhps40961229", "ntruhrss1373");
    private static final SecretKey PAYLOAD = new SecretKeySpec(new SeededRandom("payload").bytes(20), "HmacSHA1");

    @ParameterizedTest
    @CsvSource({"V1_72_TO_1_76, 1.76, 4", "V1_77_TO_1_86, 1.81, 6", "V1_87, 1.87, 6"})
    void itRecoversWhatTheReleaseMade(BouncyCastleRelease recipe, String version, int sets) throws Exception {
        URL[] jar = {
            Path.of("target/peers/bcprov-jdk18on-" + version + ".jar").toUri().toURL()
        };
        try (URLClassLoader release = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            Provider theirs =
                    (Provider) release.loadClass("org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider")
                            .getConstructor()
                            .newInstance();
            for (String set : SETS.subList(0, sets)) {
                recover(recipe, theirs, set);
            }
        }
    }

    private static void recover(BouncyCastleRelease recipe, Provider theirs, String set) throws Exception {
        SeededRandom random = new SeededRandom(set);
        KeyPairGenerator pairs = KeyPairGenerator.getInstance("NTRU", theirs);
        pairs.initialize(new NamedParameterSpec(set), random);
        KeyPair pair = pairs.generateKeyPair();
        var key = (NtruPrivateKey)
                Ntru.standard().decodePrivateKey(pair.getPrivate().getEncoded());

        KeyGenerator keys = KeyGenerator.getInstance("NTRU", theirs);
        keys.init(
                (AlgorithmParameterSpec) theirs.getClass()
                        .getClassLoader()
                        .loadClass("org.bouncycastle.jcajce.spec.KEMGenerateSpec")
                        .getConstructor(PublicKey.class, String.class)
                        .newInstance(pair.getPublic(), "AES"),
                random);
        SecretKey made = keys.generateKey();
        byte[] encapsulation =
                (byte[]) made.getClass().getMethod("getEncapsulation").invoke(made);
        assertArrayEquals(made.getEncoded(), recipe.aesKey(key, encapsulation).getEncoded(), set);

        Cipher wrapper = Cipher.getInstance("NTRU", theirs);
        wrapper.init(Cipher.WRAP_MODE, pair.getPublic(), random);
        byte[] wrapped = wrapper.wrap(PAYLOAD);
        assertEquals(PAYLOAD, recipe.unwrap(key, wrapped, "HmacSHA1"), set);
        assertThrows(GeneralSecurityException.class, () -> recipe.unwrap(key, flip(wrapped, 0), "HmacSHA1"));

        Cipher ours = cipher("NTRU", Cipher.UNWRAP_MODE, key);
        if (recipe == BouncyCastleRelease.V1_72_TO_1_76 && !set.equals("ntruhps4096821")) {
            assertThrows(InvalidKeyException.class, () -> ours.unwrap(wrapped, "HmacSHA1", Cipher.SECRET_KEY));
        } else {
            assertEquals(PAYLOAD, ours.unwrap(wrapped, "HmacSHA1", Cipher.SECRET_KEY), set);
        }
    }

    @Test
    void itRefusesWhatNoReleaseMade() {
        var key = (NtruPrivateKey) pair("ntruhrss1373").getPrivate();
        assertRefused(
                InvalidKeyException.class,
                () -> BouncyCastleRelease.V1_72_TO_1_76.aesKey(key, new byte[2401]),
                "did not have ntruhrss1373");
        assertRefused(
                InvalidKeyException.class,
                () -> BouncyCastleRelease.V1_87.unwrap(key, new byte[2401], "AES"),
                "at least 2417 bytes");
    }
}
