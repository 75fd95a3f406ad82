package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.SeededRandom;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.Security;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;
import javax.crypto.spec.SecretKeySpec;
import org.conscrypt.Conscrypt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A JVM that poses as Android, with Conscrypt in place of the JDK's ciphers, exchanges data with an ordinary one. */
class ConscryptIT {
    private static final int LONG_BYTES = (1 << 20) + 77;

    @Test
    void eachOpensWhatTheOtherSealed(@TempDir Path folder) throws Exception {
        new Party(folder).write();
        String loaded = ChildJvm.run(List.of("-verbose:class"), Party.class, folder.toString());
        new Party(folder).read();
        for (String absent : List.of("random.KeyStream ", "ChaCha20ParameterSpec", "poly.vector.")) {
            assertFalse(loaded.contains(absent), absent);
        }
    }

    static final class Party {
        private final Ntru ntru = Ntru.standard();
        private final KeyPair composite = ntru.keyPairFromSeed("ntruhps2048677x25519", new byte[32]);
        private final KeyPair kem = ntru.keyPairFromSeed("ntruhps2048677", new byte[32]);
        private final byte[] message = new byte[LONG_BYTES];
        private final byte[] aad = {1, 2, 3};
        private final Key secret;
        private final Path folder;

        Party(Path folder) throws GeneralSecurityException {
            this.folder = folder;
            new SeededRandom("Conscrypt").nextBytes(message);
            secret = new SecretKeySpec(message, 0, 21, "HmacSHA256");
        }

        public static void main(String[] args) throws GeneralSecurityException, IOException {
            Security.addProvider(
                    Conscrypt.newProviderBuilder().setName("AndroidOpenSSL").build());
            Security.removeProvider("SunJCE");
            Security.removeProvider("SunEC");
            System.setProperty("java.vm.name", "Dalvik");
            Party android = new Party(Path.of(args[0]));
            android.read();
            android.write();
        }

        void write() throws GeneralSecurityException, IOException {
            Files.write(folder.resolve("whole"), ntru.seal(composite.getPublic(), message, aad));
            Files.write(
                    folder.resolve("wrapped"),
                    cipher("NTRU", Cipher.WRAP_MODE, kem.getPublic()).wrap(secret));

            Cipher cipher = cipher("NTRUwithAES-GCM", Cipher.ENCRYPT_MODE, composite.getPublic());
            cipher.updateAAD(aad);
            try (OutputStream out = new CipherOutputStream(Files.newOutputStream(folder.resolve("pieces")), cipher)) {
                for (int start = 0; start < LONG_BYTES; start += 100_001) {
                    out.write(message, start, Math.min(100_001, LONG_BYTES - start));
                }
            }

            ByteArrayOutputStream file = new ByteArrayOutputStream();
            ntru.sealArmoredStream(List.of(composite.getPublic()), file, out -> out.write(message));
            Files.write(folder.resolve("stream"), file.toByteArray());
        }

        void read() throws GeneralSecurityException, IOException {
            for (String name : List.of("whole", "pieces")) {
                byte[] sealed = Files.readAllBytes(folder.resolve(name));
                assertArrayEquals(message, ntru.open(composite.getPrivate(), sealed, aad));
                sealed[LONG_BYTES] ^= 1;
                assertThrows(AEADBadTagException.class, () -> ntru.open(composite.getPrivate(), sealed, aad));
            }
            Cipher cipher = cipher("NTRU", Cipher.UNWRAP_MODE, kem.getPrivate());
            byte[] wrapped = Files.readAllBytes(folder.resolve("wrapped"));
            assertEquals(secret, cipher.unwrap(wrapped, "HmacSHA256", Cipher.SECRET_KEY));
            try (InputStream in =
                    ntru.openStream(List.of(composite.getPrivate()), Files.newInputStream(folder.resolve("stream")))) {
                assertArrayEquals(message, in.readAllBytes());
            }
        }

        private static Cipher cipher(String name, int mode, Key key) throws GeneralSecurityException {
            Cipher cipher = Cipher.getInstance(name, new NtruProvider());
            cipher.init(mode, key);
            return cipher;
        }
    }
}
