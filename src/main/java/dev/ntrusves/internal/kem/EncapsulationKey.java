package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;

/** A valid public key of NTRU alone. Safe to share between threads. */
public final class EncapsulationKey implements SendingKey {
    final Kem kem;
    final KeptSpectrum h;

    private final byte[] raw;

    EncapsulationKey(Kem kem, byte[] raw, KeptSpectrum h) {
        this.kem = kem;
        this.raw = raw;
        this.h = h;
    }

    @Override
    public byte[] raw() {
        return raw.clone();
    }

    @Override
    public byte[] encapsulate(RandomSource random, Shuffle shuffle, byte[] secret) {
        return kem.encapsulate(this, random, shuffle, secret);
    }
}
