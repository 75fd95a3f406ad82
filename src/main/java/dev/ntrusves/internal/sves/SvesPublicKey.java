package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.SlidingWindow;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.internal.scheme.PublicMaterial;

/** The polynomial h, with what each multiplier has precomputed from it on first use. */
public final class SvesPublicKey implements PublicMaterial {
    private final Sves sves;
    private final byte[] ring;

    private final Precomputed<KeptSpectrum> spectrum = new Precomputed<>() {
        @Override
        protected KeptSpectrum compute(Workspace w) {
            return sves.blinding.prepare(w.copyOut(centred(w)));
        }
    };

    private final Precomputed<int[]> coefficients = new Precomputed<>() {
        @Override
        protected int[] compute(Workspace w) {
            return decode(w).clone();
        }
    };

    private final Precomputed<SlidingWindow.Tables> tables = new Precomputed<>() {
        @Override
        protected SlidingWindow.Tables compute(Workspace w) {
            return SlidingWindow.DEFAULT.tables(decode(w), w);
        }
    };

    /** Takes over a valid RE2OSP(h). */
    SvesPublicKey(Sves sves, byte[] ring) {
        this.sves = sves;
        this.ring = ring;
    }

    @Override
    public byte[] raw() {
        return sves.rawKeys.writePublic(ring);
    }

    /** Returns a copy of RE2OSP(h). */
    public byte[] ring() {
        return ring.clone();
    }

    /** Encrypts at most maxMsgLen bytes, asking the source once for each attempt. */
    public byte[] encrypt(byte[] message, RandomSource random, Multiplier multiplier) {
        if (message.length > sves.set.maxMsgLen()) {
            throw new IllegalArgumentException("The message is longer than " + sves.set.maxMsgLen() + " bytes");
        }
        return sves.naep.encrypt(this, message, random, multiplier);
    }

    /** Returns R = r * h in 0 .. q - 1, in scratch space. */
    int[] blind(SmallPolynomial r, Multiplier multiplier, Workspace w) {
        int[] bigR = w.polynomial();
        switch (multiplier) {
            case CONSTANT_TIME -> {
                spectrum.get(w).multiply(r.coefficients(), bigR, w);
                sves.modulus.reduce(bigR);
            }
            case HYBRID -> tables.get(w).multiply(r.sparse(w), sves.modulus, bigR, w);
            default -> multiplier.multiplySparse(coefficients.get(w), r.sparse(w), sves.modulus, bigR, w);
        }
        return bigR;
    }

    /** Returns h in 0 .. q - 1, in scratch space. */
    private int[] decode(Workspace w) {
        int[] h = w.polynomial();
        sves.codec.decode(ring, h);
        return h;
    }

    /** Returns h centred, in scratch space. */
    int[] centred(Workspace w) {
        int[] h = decode(w);
        sves.modulus.centre(h);
        return h;
    }

    /** Copies the start of RE2OSP(h). */
    void copyRing(byte[] out, int at, int length) {
        System.arraycopy(ring, 0, out, at, length);
    }
}
