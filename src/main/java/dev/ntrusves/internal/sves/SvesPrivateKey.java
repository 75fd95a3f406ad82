package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.scheme.PrivateMaterial;
import org.jspecify.annotations.Nullable;

/** The polynomial F and its public key, with what each multiplier has precomputed from F on first use. */
public final class SvesPrivateKey extends PrivateMaterial {
    private final Sves sves;
    private final SvesPublicKey publicKey;
    private final SmallPolynomial bigF;
    /** The inverse of f modulo 3; null where f = 1 + pF, which is 1 modulo p. */
    private final @Nullable Spectrum fp;

    private volatile @Nullable Spectrum spectrum;

    /** Copies F and takes over fp. */
    SvesPrivateKey(Sves sves, SvesPublicKey publicKey, SmallPolynomial bigF, @Nullable Spectrum fp) {
        this.sves = sves;
        this.publicKey = publicKey;
        this.bigF = bigF.copy();
        this.fp = fp;
    }

    @Override
    public SvesPublicKey publicMaterial() {
        return publicKey;
    }

    @Override
    public byte[] raw() {
        try (Workspace w = sves.ring.borrow()) {
            return release(sves.rawKeys.writePrivate(bigF, publicKey.ring(), w));
        }
    }

    /** Returns the F of a binary key in the form of Buchmann et al. */
    public byte[] sparseF() {
        try (Workspace w = sves.ring.borrow()) {
            return release(SparseForm.writeDescending(bigF.ascendingPositions(w), sves.shapeF, sves.set, w));
        }
    }

    /** Returns the g of a binary key in the form of Buchmann et al. */
    public byte[] sparseG() {
        try (Workspace w = sves.ring.borrow()) {
            int[] positions = w.ints(sves.shapeG.positions());
            SmallPolynomial.list(sves.algebra.recoverG(bigF, publicKey.centred(w), w), sves.shapeG, 0, positions, w);
            return release(SparseForm.writeDescending(positions, sves.shapeG, sves.set, w));
        }
    }

    /** Decrypts ringLen bytes. The outcome has room for the longest message, whatever the verdict. */
    public Opened decrypt(byte[] ciphertext, Multiplier multiplier) {
        if (ciphertext.length != sves.set.ringLen()) {
            throw new IllegalArgumentException("A ciphertext has " + sves.set.ringLen() + " bytes");
        }
        checkAlive();
        byte[] message = new byte[sves.set.maxMsgLen()];
        Opened opened = sves.naep.decrypt(this, ciphertext, message, multiplier);
        release(message);
        return opened;
    }

    /** Returns a polynomial that is f * e modulo q, in scratch space. The coefficients of e are in 0 .. q - 1. */
    int[] timesF(int[] e, Multiplier multiplier, Workspace w) {
        int[] a = w.polynomial();
        System.arraycopy(e, 0, a, 0, a.length);
        sves.modulus.centre(a);
        spectrum(w).multiply(a, a, w);
        sves.algebra.finishProduct(e, a);
        return a;
    }

    /** Divides a centred polynomial by f modulo p. */
    void divideByF(int[] a, Workspace w) {
        if (fp != null) {
            fp.multiply(a, a, w);
            TernaryDigits.centreMod3(a);
        }
    }

    private Spectrum spectrum(Workspace w) {
        Spectrum known = spectrum;
        return known != null ? known : makeSpectrum(w);
    }

    private synchronized Spectrum makeSpectrum(Workspace w) {
        checkAlive();
        Spectrum known = spectrum;
        if (known == null) {
            known = sves.opening.prepare(bigF.coefficients(), w);
            spectrum = known;
        }
        return known;
    }

    @Override
    protected void wipe() {
        bigF.wipe();
        if (fp != null) {
            fp.wipe();
        }
        Spectrum known = spectrum;
        if (known != null) {
            known.wipe();
        }
    }
}
