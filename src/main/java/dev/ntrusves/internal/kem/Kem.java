package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;
import java.security.InvalidKeyException;
import java.security.ProviderException;

/**
 * The NTRU KEM with one parameter set. This class has what round 3 and the 2017 KEM share: the checks on keys, and
 * private keys that start with f and fp = 1/f modulo (3, Phi). docs/kem.md describes both. Safe to share between
 * threads.
 */
public abstract sealed class Kem implements KemScheme permits Round3Kem, Kem2017 {
    final KemParameters set;
    final WorkspacePool workspaces;
    final Encoding encoding;
    final KeyChecks checks;
    final Dpke dpke;

    Kem(KemParameters set) {
        this.set = set;
        workspaces = WorkspacePool.of(set.n());
        encoding = new Encoding(set);
        checks = new KeyChecks(set.name());
        dpke = new Dpke(set);
    }

    /** Plans a set's operations. Make one for each set, and keep it. */
    public static Kem of(KemParameters set) {
        return set.family() == KemParameters.Family.HRSS_2017 ? new Kem2017(set) : new Round3Kem(set);
    }

    @Override
    public abstract DecapsulationKey generate(RandomSource random, Shuffle shuffle);

    /** Writes a fresh secret, which the caller wipes even after a failure, and returns its ciphertext. */
    abstract byte[] encapsulate(EncapsulationKey key, RandomSource random, Shuffle shuffle, byte[] secret);

    /** Writes the secret, and returns the mask of "the caller may have it". */
    abstract int decapsulate(DecapsulationKey key, byte[] ciphertext, byte[] secret, Workspace w);

    /** Returns h, from the polynomial that a private key has after f and fp. */
    abstract int[] recoverH(int[] hOrHq, Workspace w) throws InvalidKeyException;

    /** Plans the products with that polynomial. */
    abstract Convolution byHOrHq();

    /**
     * Recovers the secret from a ciphertext whose length the caller has checked. Round 3 answers a bad ciphertext with
     * an unrelated secret and calls that valid. Timing: hides the key, the secret and the verdict.
     */
    final void decapsulate(DecapsulationKey key, byte[] ciphertext, Opened opened) {
        try (Workspace w = workspaces.borrow()) {
            // A caller's other thread must not be able to change the ciphertext between its uses.
            byte[] received = w.bytes(set.ciphertextBytes());
            System.arraycopy(ciphertext, 0, received, 0, received.length);
            opened.conclude(KemParameters.SECRET_BYTES, decapsulate(key, received, opened.room(), w));
            key.checkAlive();
        }
    }

    @Override
    public final EncapsulationKey readPublic(byte[] raw) throws InvalidKeyException {
        checks.requireLength(raw, set.publicKeyBytes(), "public");
        byte[] key = raw.clone();
        checks.require(encoding.hasZeroSpareBits(key, 0), "public", "its spare bits are not zero");
        int[] h = encoding.unpackSumZero(key, new int[set.n()]);
        checkH(h, "public");
        return new EncapsulationKey(this, key, dpke.modQByTernary().prepare(h));
    }

    @Override
    public final DecapsulationKey readPrivate(byte[] raw) throws InvalidKeyException {
        checks.requireLength(raw, set.privateKeyBytes(), "private");
        try (Workspace w = workspaces.borrow()) {
            byte[] key = w.bytes(raw.length);
            System.arraycopy(raw, 0, key, 0, key.length);
            int[] f = w.polynomial();
            int[] fp = w.polynomial();
            int canonical = encoding.unpackTernary(key, 0, f) & encoding.unpackTernary(key, set.tritBytes(), fp);
            checks.require(canonical, "private", "f or its inverse is not packed as trits");
            checks.require(encoding.hasZeroSpareBits(key, afterF()), "private", "its spare bits are not zero");
            checks.require(areInverses(f, fp, w), "private", "the inverse of f does not belong to f");
            int[] hOrHq = encoding.unpackModQ(key, afterF(), w.polynomial());
            int[] h = recoverH(hOrHq, w);
            checkH(h, "private");
            checks.require(dpke.isPair(f, h, w), "private", "its public part does not belong to f");
            return keep(key, f, fp, hOrHq, h, w);
        }
    }

    /** Packs new polynomials into a raw key, whose bytes after them the caller has written, and keeps them. */
    final DecapsulationKey pack(byte[] raw, int[] f, int[] fp, int[] hOrHq, int[] h, Workspace w) {
        encoding.packTernary(f, raw, 0, w);
        encoding.packTernary(fp, raw, set.tritBytes(), w);
        encoding.packModQ(hOrHq, raw, afterF());
        return keep(raw, f, fp, hOrHq, h, w);
    }

    private DecapsulationKey keep(byte[] raw, int[] f, int[] fp, int[] hOrHq, int[] h, Workspace w) {
        byte[] publicKey = new byte[set.publicKeyBytes()];
        encoding.packModQ(h, publicKey, 0);
        DecapsulationKey key = new DecapsulationKey(
                w.copyOut(raw),
                dpke.ternaryByModQ().prepare(w.copyOut(f)),
                dpke.ternaryByTernary().prepare(w.copyOut(fp)),
                byHOrHq().prepare(w.copyOut(hOrHq)),
                new EncapsulationKey(this, publicKey, dpke.modQByTernary().prepare(h.clone())));
        w.keepCopies();
        return key;
    }

    /** Phi is irreducible modulo 2 and 3, so only a zero f or g has no inverse: a chance below 2^-790. */
    static void requireInvertible(int invertible) {
        if (invertible == 0) {
            throw new ProviderException("The random source is broken: it gave a zero polynomial");
        }
    }

    private void checkH(int[] h, String half) throws InvalidKeyException {
        checks.require(~Coefficients.isZero(h), half, "h is zero, which would hide nothing");
        checks.require(Masks.zero(Coefficients.sum(h) & (set.q() - 1)), half, "h does not add up to zero");
    }

    private int areInverses(int[] f, int[] fp, Workspace w) {
        int[] product = w.polynomial();
        dpke.ternaryByTernary().multiply(fp, f, product, w);
        product[0]--;
        Coefficients.reduceModPhi(product);
        Coefficients.centreMod3(product);
        return Coefficients.isZero(product);
    }

    /** Returns the offset in a private key of what follows f and fp. */
    private int afterF() {
        return 2 * set.tritBytes();
    }
}
