import dev.ntrusves.NtruProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PEMDecoder;
import java.security.PEMEncoder;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.util.List;

/** Uses a preview API of JDK 25, so KeytoolIT runs it from source. */
class PemRoundTrip {
    public static void main(String[] args) throws Exception {
        NtruProvider provider = new NtruProvider();
        PublicKey key = provider.ntru().generateKeyPair("ees787ep1").getPublic();
        String text = PEMEncoder.of().encodeToString(key);
        same(key, PEMDecoder.of().withFactory(provider).decode(text, PublicKey.class));

        Security.addProvider(provider);
        char[] password = "changeit".toCharArray();
        for (String algorithm : List.of("NTRUSVES", "NTRU")) {
            KeyPair pair = KeyPairGenerator.getInstance(algorithm).generateKeyPair();
            PEMEncoder encoder = PEMEncoder.of();
            PEMDecoder decoder = PEMDecoder.of();
            same(pair.getPublic(), decoder.decode(encoder.encodeToString(pair.getPublic()), PublicKey.class));
            same(pair.getPrivate(), decoder.decode(encoder.encodeToString(pair.getPrivate()), PrivateKey.class));

            String locked = encoder.withEncryption(password).encodeToString(pair.getPrivate());
            same(pair.getPrivate(), decoder.withDecryption(password).decode(locked, PrivateKey.class));
            Files.writeString(Path.of(algorithm + "-protected.pem"), locked);

            String both = encoder.encodeToString(pair);
            same(pair.getPublic(), decoder.decode(both, KeyPair.class).getPublic());
            same(pair.getPrivate(), decoder.decode(both, KeyPair.class).getPrivate());
            Files.writeString(Path.of(algorithm + "-pair.pem"), both);
        }
    }

    private static void same(Key expected, Key actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError(expected + " came back as " + actual);
        }
    }
}
