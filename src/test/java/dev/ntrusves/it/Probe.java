package dev.ntrusves.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.Ntru;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** Programs for a fresh JVM that has the packaged jar. */
public final class Probe {
    private static final char[] PASSWORD = "changeit".toCharArray();

    private Probe() {}

    /** With no argument, finds the provider as a service. Otherwise: a certificate, and the keystores with its key. */
    public static void main(String[] args) throws Exception {
        if (args.length == 0) {
            Provider provider = ServiceLoader.load(Provider.class).stream()
                    .filter(service -> service.type().getName().startsWith("dev.ntrusves."))
                    .findFirst()
                    .orElseThrow()
                    .get();
            Security.addProvider(provider);
            for (String algorithm : List.of("NTRUSVES", "NTRU")) {
                KeyPair pair = KeyPairGenerator.getInstance(algorithm).generateKeyPair();
                PublicKey decoded = KeyFactory.getInstance(algorithm)
                        .generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded()));
                Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM");
                cipher.init(Cipher.ENCRYPT_MODE, decoded);
                open(cipher, cipher.doFinal(algorithm.getBytes(UTF_8)), pair.getPrivate());
            }
            stream();
            if (Boolean.getBoolean("busy")) {
                holdTrialsUntilOneIsWon();
            }
            System.out.println("module " + provider.getClass().getModule().getName() + "; " + provider.getInfo());
            return;
        }
        Certificate certificate;
        try (InputStream in = Files.newInputStream(Path.of(args[0]))) {
            certificate = CertificateFactory.getInstance("X.509").generateCertificate(in);
        }
        for (String store : Arrays.asList(args).subList(1, args.length)) {
            Key key = KeyStore.getInstance(new File(store), PASSWORD).getKey("me", PASSWORD);
            Cipher cipher = Cipher.getInstance("NTRUwithAES-GCM");
            cipher.init(Cipher.ENCRYPT_MODE, certificate);
            open(cipher, cipher.doFinal(store.getBytes(UTF_8)), key);
            wrap(certificate, key);
        }
    }

    private static void stream() throws GeneralSecurityException, IOException {
        Ntru ntru = Ntru.standard();
        KeyPair pair = ntru.generateKeyPair("ntruhps2048677");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ntru.sealStream(List.of(pair.getPublic()), file, out -> out.write("a stream".getBytes(UTF_8)));
        InputStream opened = ntru.openStream(List.of(pair.getPrivate()), new ByteArrayInputStream(file.toByteArray()));
        System.out.println("opened " + new String(opened.readAllBytes(), UTF_8));
    }

    /** On a busy machine the JIT needs several trials, and the provider would leave minutes between them. */
    private static void holdTrialsUntilOneIsWon() {
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5); // against a hang
        boolean won = false;
        while (!won && System.nanoTime() - deadline < 0) {
            won = KernelSwitch.tryVectorApi();
        }
    }

    private static void open(Cipher cipher, byte[] sealed, Key key) throws GeneralSecurityException {
        cipher.init(Cipher.DECRYPT_MODE, key);
        System.out.println("opened " + new String(cipher.doFinal(sealed), UTF_8));
    }

    private static void wrap(Certificate certificate, Key key) throws GeneralSecurityException {
        SecretKey secret = new SecretKeySpec("sixteen byte key".getBytes(UTF_8), "AES");
        Cipher cipher = Cipher.getInstance(certificate.getPublicKey().getAlgorithm());
        cipher.init(Cipher.WRAP_MODE, certificate);
        byte[] wrapped = cipher.wrap(secret);
        cipher.init(Cipher.UNWRAP_MODE, key);
        if (!secret.equals(cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY))) {
            throw new AssertionError("The unwrapped key differs");
        }
    }
}
