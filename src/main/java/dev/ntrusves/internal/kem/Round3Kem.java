package dev.ntrusves.internal.kem;

import static dev.ntrusves.internal.params.KemParameters.SECRET_BYTES;

import dev.ntrusves.internal.hash.Sha3;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.FixedWeight;
import dev.ntrusves.internal.poly.InverseMod3;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Spectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import java.security.InvalidKeyException;

/**
 * NTRU-HPS and NTRU-HRSS as submitted to round 3 of NIST's process. A private key is f, fp, hq = 1/h modulo (q, Phi),
 * and the rejection key.
 *
 * <p>Timing: no branch, array index or division depends on a secret or on whether a ciphertext is valid.
 */
final class Round3Kem extends Kem {
    private final boolean hps;

    Round3Kem(KemParameters set) {
        super(set);
        hps = set.family() == KemParameters.Family.HPS;
    }

    @Override
    int generate(RandomSource random, byte[] publicKey, byte[] privateKey, Workspace w) {
        int[] f = w.polynomial();
        int[] g = w.polynomial();
        samplePair(random, f, g, w);
        if (!hps) {
            Sampler.correlate(f, 0);
            Sampler.correlate(g, 0);
        }
        byte[] rejectionKey = w.bytes(SECRET_BYTES);
        random.fill(rejectionKey);
        System.arraycopy(rejectionKey, 0, privateKey, privateKey.length - SECRET_BYTES, SECRET_BYTES);

        int[] fp = w.polynomial();
        int invertible = InverseMod3.invert(f, fp, w);
        Coefficients.centreMod3(fp);
        packF(f, fp, privateKey, w);

        // One inversion serves both quotients: with z = 1 / (G * f), h = z * G * G and hq = z * f * f.
        Spectrum byF = trapdoor.ternaryByModQ().lend(f, w);
        Spectrum byG = trapdoor.ternaryByModQ().lend(g, w);
        int[] z = w.polynomial();
        trapdoor.multiplyByG(byG, f, w);
        invertible &= trapdoor.invert(f, z, w);

        int[] hq = w.polynomial();
        byF.multiply(z, hq, w);
        Coefficients.centre(hq, set.logQ());
        byF.multiply(hq, hq, w);
        Coefficients.reduceModPhi(hq);
        encoding.packModQ(hq, privateKey, afterF());

        trapdoor.multiplyByG(byG, z, w);
        trapdoor.multiplyByG(byG, z, w);
        encoding.packModQ(z, publicKey, 0);
        return invertible;
    }

    @Override
    byte[] encapsulate(KeptSpectrum h, RandomSource random, byte[] secret, Workspace w) {
        int[] r = w.polynomial();
        int[] m = w.polynomial();
        samplePair(random, r, m, w);
        Sha3.digest(message(r, m, w), secret, w);
        byte[] ciphertext = new byte[set.ciphertextBytes()];
        encoding.packModQ(trapdoor.encrypt(h, r, m, w), ciphertext, 0);
        return ciphertext;
    }

    @Override
    int decapsulate(KemPrivateKey.Spectra key, byte[] privateKey, byte[] ciphertext, byte[] secret, Workspace w) {
        int[] c = encoding.unpackSumZero(ciphertext, w);
        int[] m = trapdoor.decrypt(key.f(), key.fp(), c, w);

        // r = (c - lift(m)) / h modulo (q, Phi).
        int[] r = w.polynomial();
        System.arraycopy(m, 0, r, 0, r.length);
        trapdoor.lift(r);
        Coefficients.subtract(c, r);
        Coefficients.centre(c, set.logQ());
        key.check().multiply(c, r, w);
        Coefficients.reduceModPhi(r);

        // These tests stand in for encrypting again. By construction c = r * h + lift(m) modulo Phi, and for a valid m
        // both sides vanish at X = 1. So if a sender could have drawn r and m, they give this very ciphertext.
        int valid = encoding.hasZeroSpareBits(ciphertext, 0) & Coefficients.isTernary(r, set.logQ());
        if (hps) {
            valid &= Coefficients.isBalanced(m, set.weight());
        }

        // secret = valid ? H(r, m) : H(rejection key, ciphertext)
        byte[] rejection = Sha3.message(SECRET_BYTES + ciphertext.length, w);
        System.arraycopy(privateKey, privateKey.length - SECRET_BYTES, rejection, 0, SECRET_BYTES);
        System.arraycopy(ciphertext, 0, rejection, SECRET_BYTES, ciphertext.length);
        Sha3.digestEither(valid, message(r, m, w), rejection, secret, w);
        return -1;
    }

    @Override
    int[] recoverH(byte[] privateKey, Workspace w) throws InvalidKeyException {
        int[] h = w.polynomial();
        int invertible = trapdoor.invert(encoding.unpackModQ(privateKey, afterF(), w), h, w);
        encoding.require(invertible, "private", "the inverse of h is not invertible");
        return h;
    }

    @Override
    KeptSpectrum prepareCheck(byte[] privateKey, Workspace w) {
        return trapdoor.modQByModQ().prepare(w.copyOut(encoding.unpackModQ(privateKey, afterF(), w)));
    }

    /** Draws (f, g) or (r, m), with one call to the source. */
    private void samplePair(RandomSource random, int[] first, int[] second, Workspace w) {
        int count = set.n() - 1;
        // Sorting is the specified way to shuffle, but the slowest part of encapsulation. It is kept for the
        // callers who can tell: those who supply the random bytes.
        boolean sorts = random.isReproducible();
        int bitsEach = !hps ? Byte.SIZE : sorts ? Sampler.SORT_KEY_BITS : Byte.SIZE * FixedWeight.BYTES_EACH;
        byte[] bytes = w.bytes(count + Packing.length(count, bitsEach));
        random.fill(bytes);
        Sampler.independent(bytes, 0, first);
        if (!hps) {
            Sampler.independent(bytes, count, second);
        } else if (sorts) {
            Sampler.bySorting(bytes, count, set.weight(), second, w);
        } else {
            FixedWeight.sample(bytes, count, set.weight() / 2, set.weight() / 2, second, count);
        }
    }

    /** Returns what the secret is the hash of. */
    private byte[] message(int[] r, int[] m, Workspace w) {
        byte[] message = Sha3.message(2 * set.tritBytes(), w);
        encoding.packTernary(r, message, 0, w);
        encoding.packTernary(m, message, set.tritBytes(), w);
        return message;
    }
}
