package dev.ntrusves.support;

import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.kem.ReceivingKey;
import dev.ntrusves.internal.kem.SendingKey;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.internal.sves.DecryptionKey;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.spec.Multiplication;

/** Calls the schemes in the form that suits a test: they return their results, and nothing is wiped. */
public final class Materials {
    /** What the sender of an encapsulation gets. */
    public record Sent(byte[] ciphertext, byte[] secret) {}

    private Materials() {}

    public static Sent encapsulate(SendingKey key, RandomSource random, Shuffle shuffle) {
        byte[] secret = new byte[KemParameters.SECRET_BYTES];
        return new Sent(key.encapsulate(random, shuffle, secret), secret);
    }

    public static Opened decapsulate(ReceivingKey key, byte[] ciphertext) {
        Opened opened = new Opened(KemParameters.SECRET_BYTES);
        key.decapsulate(ciphertext, opened);
        return opened;
    }

    public static Opened decrypt(
            Sves sves, SvesParameters set, DecryptionKey key, byte[] ciphertext, Multiplication multiplication) {
        Opened opened = new Opened(set.maxMsgLen());
        sves.decrypt(key, ciphertext, multiplication, opened);
        return opened;
    }
}
