package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.poly.KeptSpectrum;

/** A valid private key of NTRU alone: its bytes, and its polynomials ready to multiply. */
public final class DecapsulationKey extends ReceivingKey {
    final byte[] raw;
    final KeptSpectrum f;
    final KeptSpectrum fp;

    /** What the key has after f and fp, with which it checks a ciphertext: hq in round 3, and h in 2017. */
    final KeptSpectrum hOrHq;

    private final EncapsulationKey publicKey;

    DecapsulationKey(byte[] raw, KeptSpectrum f, KeptSpectrum fp, KeptSpectrum hOrHq, EncapsulationKey publicKey) {
        this.raw = raw;
        this.f = f;
        this.fp = fp;
        this.hOrHq = hOrHq;
        this.publicKey = publicKey;
    }

    @Override
    public EncapsulationKey publicKey() {
        return publicKey;
    }

    @Override
    public void decapsulate(byte[] ciphertext, Opened opened) {
        publicKey.kem.decapsulate(this, ciphertext, opened);
    }

    @Override
    public void writeRaw(byte[] out) {
        System.arraycopy(raw, 0, out, 0, raw.length);
        checkAlive();
    }

    @Override
    protected void wipe() {
        Wipe.wipe(raw);
        f.wipe();
        fp.wipe();
        hOrHq.wipe();
    }
}
