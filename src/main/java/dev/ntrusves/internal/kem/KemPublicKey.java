package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.internal.scheme.PublicMaterial;

/** A valid public key of the KEM. It holds only its bytes until it is first used. */
public final class KemPublicKey implements PublicMaterial {
    private final Kem kem;
    private final byte[] raw;

    private final Precomputed<Spectrum> spectrum = new Precomputed<>() {
        @Override
        protected Spectrum compute(Workspace w) {
            return kem.trapdoor.modQByTernary().prepare(kem.encoding.unpackSumZero(raw, w), w);
        }
    };

    KemPublicKey(Kem kem, byte[] raw) {
        this.kem = kem;
        this.raw = raw;
    }

    @Override
    public byte[] raw() {
        return raw.clone();
    }

    /** Makes a fresh secret and its ciphertext. The caller closes the source. Timing: hides the secret. */
    public Encapsulated encapsulate(RandomSource random) {
        try (Workspace w = kem.ring.borrow()) {
            return kem.encapsulate(spectrum.get(w), random, w);
        }
    }
}
