package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.internal.scheme.PublicMaterial;

/** A valid public key of the KEM. It holds only its bytes until it is first used. */
public final class KemPublicKey implements PublicMaterial {
    private final Kem kem;
    private final byte[] raw;

    private final Precomputed<KeptSpectrum> spectrum = new Precomputed<>() {
        @Override
        protected KeptSpectrum compute(Workspace w) {
            return kem.trapdoor.modQByTernary().prepare(w.copyOut(kem.encoding.unpackSumZero(raw, w)));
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

    /** Writes a fresh secret, and returns its ciphertext. Timing: hides the secret. */
    public byte[] encapsulate(RandomSource random, byte[] secret) {
        try (Workspace w = kem.ring.borrow()) {
            return kem.encapsulate(spectrum.get(w), random, secret, w);
        }
    }
}
