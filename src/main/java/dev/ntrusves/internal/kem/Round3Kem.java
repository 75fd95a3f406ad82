package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.params.KemParameters.SECRET_BYTES;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Sha3;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.inverse.InverseMod3;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.FixedWeight;
import dev.ntrusves.internal.sample.Shuffle;
import java.security.InvalidKeyException;

/**
 * NTRU-HPS and NTRU-HRSS as submitted to round 3 of NIST's process. The step numbers are those of docs/kem.md.
 *
 * <p>Timing: no branch, array index or division depends on a secret or on whether a ciphertext is valid.
 */
final class Round3Kem extends Kem {
    private final boolean hps;
    private final Modulus modulus;

    Round3Kem(KemParameters set) {
        super(set);
        hps = set.family() == KemParameters.Family.HPS;
        modulus = new Modulus(set.q());
    }

    @Override
    public DecapsulationKey generate(RandomSource random, Shuffle shuffle) {
        try (Workspace w = workspaces.borrow()) {
            // Step 1: draw (f, g).
            int[] f = w.polynomial();
            int[] g = w.polynomial();
            samplePair(random, shuffle, f, g, w);
            if (!hps) {
                Sampler.correlate(f, 0);
                Sampler.correlate(g, 0);
            }

            // Step 2: draw the rejection key s.
            byte[] s = w.bytes(SECRET_BYTES);
            random.fill(s);

            // Step 3: fp = 1 / f modulo (3, Phi).
            int[] fp = w.polynomial();
            int invertible = InverseMod3.invert(f, fp, w);
            Coefficients.centreMod3(fp);

            // Step 4: z = 1 / (G * f), one inversion for both quotients.
            Spectrum byF = dpke.ternaryByModQ().lend(f, w);
            Spectrum byG = dpke.ternaryByModQ().lend(g, w);
            int[] bigGf = Coefficients.copy(f, w);
            dpke.multiplyByG(byG, bigGf, w);
            int[] z = w.polynomial();
            requireInvertible(invertible & dpke.invert(bigGf, z, w));

            // Step 5: hq = z * f * f modulo (q, Phi).
            int[] hq = w.polynomial();
            byF.multiply(z, hq, w);
            modulus.centre(hq);
            byF.multiply(hq, hq, w);
            Coefficients.reduceModPhi(hq);
            modulus.centre(hq);

            // Step 6: h = z * G * G, in the place of z.
            int[] h = z;
            dpke.multiplyByG(byG, h, w);
            dpke.multiplyByG(byG, h, w);

            // Step 7: the private key is f || fp || hq || s.
            byte[] raw = w.bytes(set.privateKeyBytes());
            System.arraycopy(s, 0, raw, raw.length - SECRET_BYTES, SECRET_BYTES);
            return pack(raw, f, fp, hq, h, w);
        }
    }

    @Override
    byte[] encapsulate(EncapsulationKey key, RandomSource random, Shuffle shuffle, byte[] secret) {
        try (Workspace w = workspaces.borrow()) {
            // Step 1: draw (r, m).
            int[] r = w.polynomial();
            int[] m = w.polynomial();
            samplePair(random, shuffle, r, m, w);

            // Step 2: the secret is H(r || m).
            Sha3.digest(packRm(r, m, w), secret, w);

            // Step 3: c = r * h + lift(m).
            int[] c = dpke.encrypt(key.h, r, m, w);
            byte[] ciphertext = new byte[set.ciphertextBytes()];
            encoding.packModQ(c, ciphertext, 0);
            return ciphertext;
        }
    }

    @Override
    int decapsulate(DecapsulationKey key, byte[] ciphertext, byte[] secret, Workspace w) {
        // Step 1: m = (c * f mod q) * fp modulo (3, Phi).
        int[] c = encoding.unpackSumZero(ciphertext, w.polynomial());
        int[] m = dpke.decrypt(key.f, key.fp, c, w);

        // Step 2: r = (c - lift(m)) * hq modulo (q, Phi).
        KeptSpectrum hq = key.hOrHq;
        int[] r = dpke.recoverR(hq, c, m, w);

        // Step 3 stands in for encrypting again. By construction c = r * h + lift(m) modulo Phi, and for a valid m
        // both sides vanish at X = 1. So if a sender could have drawn r and m, they give this very ciphertext.
        int valid = encoding.hasZeroSpareBits(ciphertext, 0) & Coefficients.isTernary(r, set.q());
        if (hps) {
            valid &= Coefficients.isBalanced(m, set.weight());
        }

        // Step 4: secret = valid ? H(r || m) : H(s || ciphertext).
        byte[] rejection = Sha3.message(SECRET_BYTES + ciphertext.length, w);
        System.arraycopy(key.raw, key.raw.length - SECRET_BYTES, rejection, 0, SECRET_BYTES);
        System.arraycopy(ciphertext, 0, rejection, SECRET_BYTES, ciphertext.length);
        Sha3.digestEither(valid, packRm(r, m, w), rejection, secret, w);
        return -1;
    }

    @Override
    int[] recoverH(int[] hq, Workspace w) throws InvalidKeyException {
        int[] h = w.polynomial();
        checks.require(dpke.invert(hq, h, w), "private", "the inverse of h is not invertible");
        return h;
    }

    @Override
    Convolution byHOrHq() {
        return dpke.modQByModQ();
    }

    /** Draws (f, g) or (r, m), with one call to the source. */
    private void samplePair(RandomSource random, Shuffle shuffle, int[] first, int[] second, Workspace w) {
        int count = set.n() - 1;
        if (!hps) {
            Sampler.independent(drawFirst(random, Byte.SIZE, first, w), count, second);
        } else if (shuffle == Shuffle.SORTING) {
            Sampler.bySorting(drawFirst(random, Sampler.SORT_KEY_BITS, first, w), count, set.weight(), second, w);
        } else {
            byte[] bytes = drawFirst(random, Byte.SIZE * FixedWeight.BYTES_EACH, first, w);
            FixedWeight.sample(bytes, count, set.weight() / 2, set.weight() / 2, second, count);
        }
    }

    /** Draws a byte for each coefficient of the first polynomial, then so many bits for each of the second. */
    private byte[] drawFirst(RandomSource random, int bitsOfSecond, int[] first, Workspace w) {
        int count = set.n() - 1;
        byte[] bytes = w.bytes(count + Packing.length(count, bitsOfSecond));
        random.fill(bytes);
        Sampler.independent(bytes, 0, first);
        return bytes;
    }

    /** Returns what the secret is the hash of. */
    private byte[] packRm(int[] r, int[] m, Workspace w) {
        byte[] message = Sha3.message(2 * set.tritBytes(), w);
        encoding.packTernary(r, message, 0, w);
        encoding.packTernary(m, message, set.tritBytes(), w);
        return message;
    }
}
