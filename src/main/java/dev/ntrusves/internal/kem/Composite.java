package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.random.Randomness.SEED_BYTES;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Hkdf;
import dev.ntrusves.internal.hash.Sha3;
import dev.ntrusves.internal.pack.Bytes;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;

/**
 * A round-3 KEM and X25519 side by side, so that the secret holds as long as either does. The names are those of
 * docs/kem.md: N marks NTRU's half, and X the other.
 *
 * <p>Timing: as that of the two halves. Nothing here looks at a secret.
 */
public final class Composite implements KemScheme {
    /** What X25519 adds to the base set's public key and ciphertext. */
    public static final int POINT_BYTES = X25519.BYTES;

    private final KeyChecks checks;
    private final Kem base;
    private final byte[] keyLabel;
    private final byte[] secretLabel;

    /** Plans a set's operations. Make one for each set, and keep it. */
    public Composite(String name, Kem base) {
        checks = new KeyChecks(name);
        this.base = base;
        keyLabel = ("ntrusves/v1 composite " + name).getBytes(US_ASCII);
        secretLabel = ("ntrusves/v1 " + name).getBytes(US_ASCII);
    }

    @Override
    public ReceivingKey generate(RandomSource random, Shuffle shuffle) {
        byte[] seed = new byte[SEED_BYTES];
        try {
            random.fill(seed);
            return fromSeed(seed);
        } finally {
            Wipe.wipe(seed);
        }
    }

    @Override
    public SendingKey readPublic(byte[] raw) throws InvalidKeyException {
        int split = base.set.publicKeyBytes();
        checks.requireLength(raw, split + POINT_BYTES, "public");
        byte[] pkX = Arrays.copyOfRange(raw, split, raw.length);
        String fault = X25519.fault(pkX);
        if (fault != null) {
            throw new InvalidKeyException(checks.message("public", "its X25519 half " + fault));
        }
        try {
            return new Public(base.readPublic(Arrays.copyOf(raw, split)), pkX);
        } catch (InvalidKeyException e) {
            throw new InvalidKeyException(checks.message("public", "its NTRU half is refused. " + e.getMessage()), e);
        }
    }

    /** The raw private key is the seed, so any 32 bytes are one. */
    @Override
    public ReceivingKey readPrivate(byte[] raw) throws InvalidKeyException {
        checks.requireLength(raw, SEED_BYTES, "private");
        return fromSeed(raw);
    }

    /** Derives both halves from 32 bytes, which it copies. */
    public ReceivingKey fromSeed(byte[] given) {
        byte[] seed = new byte[SEED_BYTES];
        byte[] seedN = new byte[SEED_BYTES];
        byte[] skX = new byte[X25519.BYTES];
        DecapsulationKey skN = null;
        try {
            System.arraycopy(given, 0, seed, 0, SEED_BYTES);
            byte[] both = Hkdf.derive(seed, keyLabel, seedN.length + skX.length);
            try {
                System.arraycopy(both, 0, seedN, 0, seedN.length);
                System.arraycopy(both, seedN.length, skX, 0, skX.length);
            } finally {
                Wipe.wipe(both);
            }
            try (RandomSource source = Randomness.seeded(seedN, base.set.name())) {
                skN = base.generate(source, Shuffle.SORTING);
            }
            return new Private(seed, skN, skX, new Public(skN.publicKey(), X25519.publicPoint(skX)));
        } catch (Throwable failure) {
            Wipe.wipe(seed);
            Wipe.wipe(skX);
            if (skN != null) {
                skN.destroy();
            }
            throw failure;
        } finally {
            Wipe.wipe(seedN);
        }
    }

    private final class Public implements SendingKey {
        private final EncapsulationKey pkN;
        private final byte[] pkX;
        private final byte[] raw;

        Public(EncapsulationKey pkN, byte[] pkX) {
            this.pkN = pkN;
            this.pkX = pkX;
            raw = Bytes.join(pkN.raw(), pkX);
        }

        @Override
        public byte[] raw() {
            return raw.clone();
        }

        @Override
        public byte[] encapsulate(RandomSource random, Shuffle shuffle, byte[] secret) {
            byte[] ctN = base.encapsulate(pkN, random, shuffle, secret); // the secret is ssN so far
            try (Workspace w = base.workspaces.borrow()) {
                byte[] e = w.bytes(X25519.BYTES);
                byte[] ssX = w.bytes(X25519.BYTES);
                random.fill(e);
                byte[] ctX = X25519.publicPoint(e);
                X25519.agree(e, pkX, ssX);
                combine(secret, ssX, ctN, ctX, w);
                return Bytes.join(ctN, ctX);
            }
        }

        /** Replaces ssN by SHA3-256(ssN || ssX || ctN || ctX || pkN || pkX || label). */
        void combine(byte[] ssN, byte[] ssX, byte[] ctN, byte[] ctX, Workspace w) {
            List<byte[]> parts = List.of(ssN, ssX, ctN, ctX, raw, secretLabel);
            int length = 0;
            for (byte[] part : parts) {
                length += part.length;
            }
            byte[] message = Sha3.message(length, w);
            int at = 0;
            for (byte[] part : parts) {
                System.arraycopy(part, 0, message, at, part.length);
                at += part.length;
            }
            Sha3.digest(message, ssN, w);
        }
    }

    private final class Private extends ReceivingKey {
        private final byte[] seed;
        private final DecapsulationKey skN;
        private final byte[] skX;
        private final Public publicKey;

        Private(byte[] seed, DecapsulationKey skN, byte[] skX, Public publicKey) {
            this.seed = seed;
            this.skN = skN;
            this.skX = skX;
            this.publicKey = publicKey;
        }

        @Override
        public SendingKey publicKey() {
            return publicKey;
        }

        @Override
        public void writeRaw(byte[] out) {
            System.arraycopy(seed, 0, out, 0, seed.length);
            checkAlive();
        }

        @Override
        public void decapsulate(byte[] ciphertext, Opened opened) {
            try (Workspace w = base.workspaces.borrow()) {
                byte[] ctN = w.bytes(base.set.ciphertextBytes());
                byte[] ctX = w.bytes(POINT_BYTES);
                byte[] ssX = w.bytes(X25519.BYTES);
                System.arraycopy(ciphertext, 0, ctN, 0, ctN.length);
                System.arraycopy(ciphertext, ctN.length, ctX, 0, ctX.length);
                int valid = base.decapsulate(skN, ctN, opened.room(), w);
                X25519.agree(skX, ctX, ssX);
                publicKey.combine(opened.room(), ssX, ctN, ctX, w);
                opened.conclude(KemParameters.SECRET_BYTES, valid);
                checkAlive();
            }
        }

        @Override
        protected void wipe() {
            Wipe.wipe(seed);
            Wipe.wipe(skX);
            skN.destroy();
        }
    }
}
