package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Scheme;
import java.security.InvalidKeyException;
import java.security.ProviderException;

/**
 * The NTRU KEM with one parameter set. This class has what round 3 and the 2017 KEM share: the checks on keys, and
 * private keys that start with f and fp = 1/f modulo (3, Phi). docs/kem.md describes both.
 */
public abstract sealed class Kem implements Scheme permits Round3Kem, Kem2017 {
    final KemParameters set;
    final Ring ring;
    final Encoding encoding;
    final Trapdoor trapdoor;

    Kem(KemParameters set) {
        this.set = set;
        ring = Ring.of(set.n());
        encoding = new Encoding(set);
        trapdoor = new Trapdoor(set);
    }

    /** Plans a set's operations. Make one for each set, and keep it. */
    public static Kem of(KemParameters set) {
        return set.family() == KemParameters.Family.HRSS_2017 ? new Kem2017(set) : new Round3Kem(set);
    }

    /** Writes the two keys, and returns the mask of "f and g were invertible". */
    abstract int generate(RandomSource random, byte[] publicKey, byte[] privateKey, Workspace w);

    /** Writes the secret, and returns its ciphertext. */
    abstract byte[] encapsulate(KeptSpectrum h, RandomSource random, byte[] secret, Workspace w);

    /** Returns h, from what a private key has after f and fp. */
    abstract int[] recoverH(byte[] privateKey, Workspace w) throws InvalidKeyException;

    /** Transforms what a private key has after f and fp. */
    abstract KeptSpectrum prepareCheck(byte[] privateKey, Workspace w);

    /** Writes the secret, and returns the mask of "the caller may have it". */
    abstract int decapsulate(
            KemPrivateKey.Spectra key, byte[] privateKey, byte[] ciphertext, byte[] secret, Workspace w);

    @Override
    public KemPrivateKey generate(RandomSource random) {
        byte[] publicKey = new byte[set.publicKeyBytes()];
        try (Workspace w = ring.borrow()) {
            byte[] privateKey = w.bytes(set.privateKeyBytes());
            // Phi is irreducible modulo 2 and 3, so only a zero f or g has no inverse: a chance below 2^-790.
            if (generate(random, publicKey, privateKey, w) == 0) {
                throw new ProviderException("The random source is broken: it gave a zero polynomial");
            }
            return new KemPrivateKey(this, privateKey, new KemPublicKey(this, publicKey), w);
        }
    }

    @Override
    public KemPublicKey decodePublic(byte[] raw) throws InvalidKeyException {
        requireLength(raw, set.publicKeyBytes(), "public");
        byte[] key = raw.clone();
        encoding.require(encoding.hasZeroSpareBits(key, 0), "public", "its spare bits are not zero");
        try (Workspace w = ring.borrow()) {
            checkH(encoding.unpackSumZero(key, w), "public");
        }
        return new KemPublicKey(this, key);
    }

    @Override
    public KemPrivateKey decodePrivate(byte[] raw) throws InvalidKeyException {
        requireLength(raw, set.privateKeyBytes(), "private");
        try (Workspace w = ring.borrow()) {
            byte[] key = w.bytes(raw.length);
            System.arraycopy(raw, 0, key, 0, key.length);
            int[] f = w.polynomial();
            int[] fp = w.polynomial();
            encoding.require(unpackF(key, f, fp), "private", "f or its inverse is not packed as trits");
            encoding.require(encoding.hasZeroSpareBits(key, afterF()), "private", "its spare bits are not zero");
            encoding.require(areInverses(f, fp, w), "private", "the inverse of f does not belong to f");
            int[] h = recoverH(key, w);
            checkH(h, "private");
            encoding.require(trapdoor.isPair(f, h, w), "private", "its public part does not belong to f");
            byte[] publicKey = new byte[set.publicKeyBytes()];
            encoding.packModQ(h, publicKey, 0);
            return new KemPrivateKey(this, key, new KemPublicKey(this, publicKey), w);
        }
    }

    private void requireLength(byte[] raw, int length, String half) throws InvalidKeyException {
        if (raw.length != length) {
            encoding.require(0, half, "it has " + raw.length + " bytes, not " + length);
        }
    }

    private void checkH(int[] h, String half) throws InvalidKeyException {
        encoding.require(~Coefficients.isZero(h), half, "h is zero, which would hide nothing");
        encoding.require(Masks.zero(Coefficients.sum(h) & (set.q() - 1)), half, "h does not add up to zero");
    }

    private int areInverses(int[] f, int[] fp, Workspace w) {
        int[] product = w.polynomial();
        trapdoor.ternaryByTernary().multiply(fp, f, product, w);
        product[0]--;
        Coefficients.reduceModPhi(product);
        Coefficients.centreMod3(product);
        return Coefficients.isZero(product);
    }

    /** Writes the start of a private key. */
    final void packF(int[] f, int[] fp, byte[] privateKey, Workspace w) {
        encoding.packTernary(f, privateKey, 0, w);
        encoding.packTernary(fp, privateKey, set.tritBytes(), w);
    }

    /** Reads the start of a private key, and returns the mask of "{@link #packF} writes these bytes". */
    final int unpackF(byte[] privateKey, int[] f, int[] fp) {
        return encoding.unpackTernary(privateKey, 0, f) & encoding.unpackTernary(privateKey, set.tritBytes(), fp);
    }

    /** Returns the offset in a private key of what follows f and fp. */
    final int afterF() {
        return 2 * set.tritBytes();
    }
}
