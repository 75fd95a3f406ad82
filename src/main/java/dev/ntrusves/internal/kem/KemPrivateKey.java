package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.internal.scheme.PrivateMaterial;

/** A valid private key of the KEM. It holds only its bytes and those of its public key until it is first used. */
public final class KemPrivateKey extends PrivateMaterial {
    private final Kem kem;
    private final byte[] raw;
    private final KemPublicKey publicKey;

    private final Precomputed<Spectra> spectra = new Precomputed<>(this) {
        @Override
        protected Spectra compute(Workspace w) {
            int[] f = w.polynomial();
            int[] fp = w.polynomial();
            kem.unpackF(raw, f, fp);
            return new Spectra(
                    kem.trapdoor.ternaryByModQ().prepare(w.copyOut(f)),
                    kem.trapdoor.ternaryByTernary().prepare(w.copyOut(fp)),
                    kem.prepareCheck(raw, w));
        }
    };

    /** The key's polynomials, ready to multiply. The one that checks a ciphertext is 1/h in round 3, and h in 2017. */
    record Spectra(KeptSpectrum f, KeptSpectrum fp, KeptSpectrum check) {}

    KemPrivateKey(Kem kem, byte[] raw, KemPublicKey publicKey, Workspace w) {
        this.kem = kem;
        this.raw = w.copyOut(raw);
        this.publicKey = publicKey;
        w.keepCopies();
    }

    @Override
    public int rawBytes() {
        return raw.length;
    }

    @Override
    public void writeRaw(byte[] out) {
        System.arraycopy(raw, 0, out, 0, raw.length);
        checkAlive();
    }

    @Override
    public KemPublicKey publicMaterial() {
        return publicKey;
    }

    /**
     * Recovers the secret from a ciphertext whose length the caller has checked. Round 3 answers a bad ciphertext with
     * an unrelated secret and calls that valid. Timing: hides the key, the secret and the verdict.
     */
    public void decapsulate(byte[] ciphertext, Opened opened) {
        try (Workspace w = kem.ring.borrow()) {
            // A caller's other thread must not be able to change the ciphertext between its uses.
            byte[] received = w.bytes(kem.set.ciphertextBytes());
            System.arraycopy(ciphertext, 0, received, 0, received.length);
            int valid = kem.decapsulate(spectra.get(w), raw, received, opened.room(), w);
            opened.conclude(KemParameters.SECRET_BYTES, valid);
            checkAlive();
        }
    }

    @Override
    protected void wipe() {
        Wipe.wipe(raw);
        Spectra key = spectra.ifMade();
        if (key != null) {
            key.f().wipe();
            key.fp().wipe();
            key.check().wipe();
        }
    }
}
