package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.PublicMaterial;
import org.jspecify.annotations.Nullable;

/** A valid public key of the KEM. It holds only its bytes until it is first used. */
public final class KemPublicKey implements PublicMaterial {
    private final Kem kem;
    private final byte[] raw;
    private volatile @Nullable Spectrum spectrum;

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
            Spectrum h = spectrum;
            return kem.encapsulate(h == null ? prepare(w) : h, random, w);
        }
    }

    private synchronized Spectrum prepare(Workspace w) {
        Spectrum h = spectrum;
        if (h == null) {
            h = kem.trapdoor.modQByTernary().prepare(kem.encoding.unpackSumZero(raw, w), w);
            spectrum = h;
        }
        return h;
    }
}
