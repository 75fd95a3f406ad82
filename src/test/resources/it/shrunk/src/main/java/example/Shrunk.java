package example;

import dev.ntrusves.Ntru;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.KEM;

/** Uses each part that a shrinker could lose. Only java.security names the provider. */
public final class Shrunk {
    private static final byte[] MESSAGE = {1, 2, 3};

    private Shrunk() {}

    /** Takes a file with a serialized key pair, which it makes if there is none. */
    public static void main(String[] args) throws Exception {
        Provider provider = Security.getProvider("NTRU");
        Ntru ntru = Ntru.standard();
        Path stored = Path.of(args[0]);
        if (!Files.exists(stored)) {
            try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(stored))) {
                out.writeObject(ntru.generateKeyPair("ntruhps2048677x25519"));
            }
        }
        KeyPair pair;
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(stored))) {
            pair = (KeyPair) in.readObject();
        }
        check(pair.getPrivate().equals(ntru.decodePrivateKey(pair.getPrivate().getEncoded())));

        encrypt("NTRUwithAES-GCM", pair);
        encrypt("NTRUSVES", KeyPairGenerator.getInstance("NTRUSVES").generateKeyPair());

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ntru.sealStream(List.of(pair.getPublic()), file, out -> out.write(MESSAGE));
        ByteArrayInputStream in = new ByteArrayInputStream(file.toByteArray());
        check(Arrays.equals(
                MESSAGE, ntru.openStream(List.of(pair.getPrivate()), in).readAllBytes()));

        for (Provider.Service service : provider.getServices()) {
            Class.forName(service.getClassName());
        }
        if (Boolean.getBoolean("busy")) {
            // Only against a hang. A busy machine may need the third trial, which comes after minutes of work.
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(20);
            while (!Ntru.usesVectorApi() && System.nanoTime() - deadline < 0) {
                ntru.generateKeyPair("ees677ep1");
            }
        }
        String kem = provider.getService("KEM", "NTRU") == null ? "no KEM" : Kem.exchange(pair);
        System.out.println(kem + "; " + provider.getInfo());
    }

    private static void encrypt(String algorithm, KeyPair pair) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(algorithm);
        cipher.init(Cipher.ENCRYPT_MODE, pair.getPublic());
        byte[] sealed = cipher.doFinal(MESSAGE);
        cipher.init(Cipher.DECRYPT_MODE, pair.getPrivate());
        check(Arrays.equals(MESSAGE, cipher.doFinal(sealed)));
    }

    private static void check(boolean same) {
        if (!same) {
            throw new AssertionError("What came back differs");
        }
    }

    private static final class Kem {
        static String exchange(KeyPair pair) throws GeneralSecurityException {
            KEM kem = KEM.getInstance("NTRU");
            KEM.Encapsulated sent = kem.newEncapsulator(pair.getPublic()).encapsulate();
            check(sent.key().equals(kem.newDecapsulator(pair.getPrivate()).decapsulate(sent.encapsulation())));
            return "encapsulated";
        }
    }
}
