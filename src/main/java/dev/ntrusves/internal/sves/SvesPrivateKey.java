package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.poly.sparse.Patterns;
import dev.ntrusves.internal.poly.sparse.SparseOperand;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.scheme.Precomputed;
import dev.ntrusves.internal.scheme.PrivateMaterial;
import org.jspecify.annotations.Nullable;

/** The polynomial F and its public key, with what each multiplier has precomputed from F on first use. */
public final class SvesPrivateKey extends PrivateMaterial {
    private final Sves sves;
    private final SvesPublicKey publicKey;
    private final SmallPolynomial bigF;
    /** The inverse of f modulo 3; null where f = 1 + pF, which is 1 modulo p. */
    private final @Nullable KeptSpectrum fp;

    private final Precomputed<KeptSpectrum> spectrum = new Precomputed<>(this) {
        @Override
        protected KeptSpectrum compute(Workspace w) {
            return sves.opening.prepare(bigF.coefficients());
        }
    };

    private final Precomputed<SparseOperand> degrees = new Precomputed<>(this) {
        @Override
        protected SparseOperand compute(Workspace w) {
            return bigF.sparse(w).copy(w);
        }
    };

    private final Precomputed<Patterns> patterns = new Precomputed<>(this) {
        @Override
        protected Patterns compute(Workspace w) {
            return Patterns.find(bigF.sparse(w), sves.set.n(), w).copy(w);
        }
    };

    /** Copies F out of the scratch space, and takes over fp. */
    SvesPrivateKey(Sves sves, SvesPublicKey publicKey, SmallPolynomial bigF, @Nullable KeptSpectrum fp, Workspace w) {
        this.sves = sves;
        this.publicKey = publicKey;
        this.bigF = bigF.copy(w);
        this.fp = fp;
        w.keepCopies();
    }

    @Override
    public SvesPublicKey publicMaterial() {
        return publicKey;
    }

    /** Returns the room that {@link #decrypt} needs. */
    public int maxMessageBytes() {
        return sves.set.maxMsgLen();
    }

    @Override
    public int rawBytes() {
        return sves.set.privateKeyBytes();
    }

    @Override
    public void writeRaw(byte[] out) {
        try (Workspace w = sves.ring.borrow()) {
            sves.rawKeys.writePrivate(bigF, publicKey.ring(), out, w);
            checkAlive();
        }
    }

    /** Returns the length of the F of a binary key in the form of Buchmann et al. */
    public int sparseFBytes() {
        return SparseForm.length(sves.set, sves.shapeF);
    }

    /** Returns the length of its g. */
    public int sparseGBytes() {
        return SparseForm.length(sves.set, sves.shapeG);
    }

    /** Writes the two. */
    public void writeSparse(byte[] sparseF, byte[] sparseG) {
        try (Workspace w = sves.ring.borrow()) {
            SparseForm.writeDescending(bigF.ascendingPositions(w), sves.shapeF, sves.set, sparseF, w);
            int[] positions = w.ints(sves.shapeG.positions());
            SmallPolynomial.list(sves.algebra.recoverG(bigF, publicKey.centred(w), w), sves.shapeG, 0, positions, w);
            SparseForm.writeDescending(positions, sves.shapeG, sves.set, sparseG, w);
            checkAlive();
        }
    }

    /** Decrypts ringLen bytes into an outcome that has room for the longest message. */
    public void decrypt(byte[] ciphertext, Multiplier multiplier, Opened opened) {
        if (ciphertext.length != sves.set.ringLen()) {
            throw new IllegalArgumentException("A ciphertext has " + sves.set.ringLen() + " bytes");
        }
        checkAlive();
        sves.naep.decrypt(this, ciphertext, multiplier, opened);
        checkAlive();
    }

    /** Returns a polynomial that is f * e modulo q, in scratch space. The coefficients of e are in 0 .. q - 1. */
    int[] timesF(int[] e, Multiplier multiplier, Workspace w) {
        int[] a = w.polynomial();
        switch (multiplier) {
            case CONSTANT_TIME -> {
                System.arraycopy(e, 0, a, 0, a.length);
                sves.modulus.centre(a);
                spectrum.get(w).multiply(a, a, w);
            }
            case HYBRID -> patterns.get(w).multiply(e, sves.modulus, a, w);
            default -> multiplier.multiplySparse(e, degrees.get(w), sves.modulus, a, w);
        }
        sves.algebra.finishProduct(e, a);
        return a;
    }

    /** Divides a centred polynomial by f modulo p. */
    void divideByF(int[] a, Workspace w) {
        if (fp != null) {
            fp.multiply(a, a, w);
            Coefficients.centreMod3(a);
        }
    }

    @Override
    protected void wipe() {
        bigF.wipe();
        if (fp != null) {
            fp.wipe();
        }
        KeptSpectrum madeSpectrum = spectrum.ifMade();
        if (madeSpectrum != null) {
            madeSpectrum.wipe();
        }
        SparseOperand madeDegrees = degrees.ifMade();
        if (madeDegrees != null) {
            madeDegrees.wipe();
        }
        Patterns madePatterns = patterns.ifMade();
        if (madePatterns != null) {
            madePatterns.wipe();
        }
    }
}
