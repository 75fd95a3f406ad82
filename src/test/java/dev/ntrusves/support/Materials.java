package dev.ntrusves.support;

import dev.ntrusves.internal.kem.KemPrivateKey;
import dev.ntrusves.internal.kem.KemPublicKey;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.scheme.PrivateMaterial;
import dev.ntrusves.internal.sves.Multiplier;
import dev.ntrusves.internal.sves.SvesPrivateKey;

/** Calls the schemes' keys in the form that suits a test: they return their results, and nothing is wiped. */
public final class Materials {
    /** What the sender of an encapsulation gets. */
    public record Sent(byte[] ciphertext, byte[] secret) {}

    private Materials() {}

    public static byte[] raw(PrivateMaterial key) {
        byte[] raw = new byte[key.rawBytes()];
        key.writeRaw(raw);
        return raw;
    }

    public static Sent encapsulate(KemPublicKey key, RandomSource random) {
        byte[] secret = new byte[KemParameters.SECRET_BYTES];
        return new Sent(key.encapsulate(random, secret), secret);
    }

    public static Opened decapsulate(KemPrivateKey key, byte[] ciphertext) {
        Opened opened = new Opened(KemParameters.SECRET_BYTES);
        key.decapsulate(ciphertext, opened);
        return opened;
    }

    public static Opened decrypt(SvesPrivateKey key, byte[] ciphertext, Multiplier multiplier) {
        Opened opened = new Opened(key.maxMessageBytes());
        key.decrypt(ciphertext, multiplier, opened);
        return opened;
    }
}
