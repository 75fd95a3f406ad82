package dev.ntrusves.bench.timing;

import static dev.ntrusves.bench.timing.Experiment.USUAL_COST;

import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.message.LongMessage;
import dev.ntrusves.internal.random.Randomness;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.Callable;
import javax.crypto.AEADBadTagException;

/** The experiments on NTRUwithAES-GCM. They time the whole call, with the JDK's GCM and the exception. */
final class MessageExperiments {
    private static final int MESSAGE_BYTES = 32;
    private static final int TAG_BYTES = 16;
    private static final byte[] NO_AAD = {};

    private final Draws random = new Draws();

    /** Both classes end in the same exception, so only the time could tell whether NTRU accepted its part. */
    Experiment<byte[]> opening(NtruSet set) {
        PrivateKeyImpl key =
                (PrivateKeyImpl) set.derive(random.bytes(Randomness.SEED_BYTES)).getPrivate();
        Callable<byte[]> badTag = () -> {
            byte[] message = seal(key);
            return random.damage(message, message.length - TAG_BYTES, message.length);
        };
        // This spares the version, and the encapsulation's last byte, whose spare bits are checked in public.
        Callable<byte[]> badEncapsulation = () -> random.damage(seal(key), 1, set.ciphertextBytes());
        return new Experiment<>(
                "open NTRUwithAES-GCM with " + set.name(),
                USUAL_COST,
                message -> refusal(key, message),
                List.of(new Pair<>("bad tag / bad encapsulation", badTag, badEncapsulation)),
                false);
    }

    private byte[] seal(PrivateKeyImpl key) throws GeneralSecurityException {
        return LongMessage.seal(key.getPublicKey(), random.bytes(MESSAGE_BYTES), NO_AAD);
    }

    private static AEADBadTagException refusal(PrivateKeyImpl key, byte[] message) throws GeneralSecurityException {
        try {
            LongMessage.open(key, message, NO_AAD);
        } catch (AEADBadTagException e) {
            return e;
        }
        throw new IllegalStateException("A damaged message was opened");
    }
}
