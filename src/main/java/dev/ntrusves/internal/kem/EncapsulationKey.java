package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.poly.KeptSpectrum;

/** A valid public key of the KEM. Safe to share between threads. */
public final class EncapsulationKey {
    final KeptSpectrum h;

    private final byte[] raw;

    EncapsulationKey(byte[] raw, KeptSpectrum h) {
        this.raw = raw;
        this.h = h;
    }

    /** Returns a new copy of the raw key. */
    public byte[] raw() {
        return raw.clone();
    }
}
