package dev.ntrusves.support;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.spec.RawKeySpec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import org.junit.jupiter.api.function.Executable;

/** Short forms of the JCA calls that tests make again and again, on one provider that is not installed. */
public final class Jca {
    public static final NtruProvider PROVIDER = new NtruProvider();

    private static final Map<String, KeyPair> PAIRS = new ConcurrentHashMap<>();

    private Jca() {}

    /** Returns a pair that all tests share, and so must not destroy. */
    public static KeyPair pair(String set) {
        return PAIRS.computeIfAbsent(set, name -> newPair(name, "shared"));
    }

    public static KeyPair newPair(String set, String seed) {
        try {
            return PROVIDER.ntru().generateKeyPair(set, new SeededRandom(set + seed));
        } catch (GeneralSecurityException e) {
            throw new AssertionError(e);
        }
    }

    public static List<String> generatedSets() {
        return PROVIDER.parameterSets().stream()
                .filter(ParameterSet::canGenerate)
                .map(ParameterSet::name)
                .toList();
    }

    public static Cipher cipher(String name, int mode, Key key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(name, PROVIDER);
        cipher.init(mode, key);
        return cipher;
    }

    public static KeyFactory factory(String name) throws GeneralSecurityException {
        return KeyFactory.getInstance(name, PROVIDER);
    }

    public static PublicKey rawPublic(String set, byte[] raw) throws GeneralSecurityException {
        return factory(set).generatePublic(new RawKeySpec(raw));
    }

    public static PrivateKey rawPrivate(String set, byte[] raw) throws GeneralSecurityException {
        return factory(set).generatePrivate(new RawKeySpec(raw));
    }

    public static byte[] raw(Key key) {
        return ((NtruKey) key).getRaw();
    }

    /** Runs the body with these providers installed last, in this order. */
    public static void installed(List<Provider> providers, Executable body) throws Throwable {
        providers.forEach(provider -> assertTrue(Security.addProvider(provider) > 0, "already installed"));
        try {
            body.execute();
        } finally {
            providers.forEach(provider -> Security.removeProvider(provider.getName()));
        }
    }

    /** Asserts an exception whose message has all these words. */
    public static <T extends Throwable> T assertRefused(Class<T> type, Executable call, String... words) {
        T thrown = assertThrows(type, call);
        for (String word : words) {
            assertTrue(thrown.getMessage().contains(word), () -> "no " + word + " in: " + thrown.getMessage());
        }
        return thrown;
    }

    /** Returns all that an exception shows of why it was thrown, to compare with another's. */
    public static String appearance(Throwable thrown) {
        return thrown + " " + thrown.getCause() + " " + thrown.getSuppressed().length + " " + thrown.getStackTrace()[0];
    }

    /** Returns a copy with one bit inverted, counting from the low bit of the first byte. */
    public static byte[] flip(byte[] bytes, int bit) {
        byte[] flipped = bytes.clone();
        flipped[bit / 8] ^= (byte) (1 << bit % 8);
        return flipped;
    }

    public static String sha256(byte[] bytes) throws GeneralSecurityException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    public static byte[] serialize(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    public static <T> T deserialize(byte[] bytes, Class<T> type) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(in.readObject());
        }
    }
}
