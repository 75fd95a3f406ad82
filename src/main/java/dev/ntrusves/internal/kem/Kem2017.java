package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Shake128;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.inverse.InverseMod3;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;

/**
 * The KEM of Hülsing, Rijneveld, Schanck and Schwabe, "High-speed key encapsulation from NTRU" (CHES 2017), as the
 * authors' code computes it. The step numbers are those of docs/kem.md. It has nothing of fixed weight to shuffle.
 *
 * <p>Timing: no branch, array index or division depends on a secret or on whether a ciphertext is valid.
 */
final class Kem2017 extends Kem {
    private static final int SEED_BYTES = 32;
    private static final int DOMAIN_OF_M_AND_R = 0;
    private static final int DOMAIN_OF_F = 1;
    private static final int DOMAIN_OF_G = 2;

    Kem2017(KemParameters set) {
        super(set);
    }

    @Override
    public DecapsulationKey generate(RandomSource random, Shuffle shuffle) {
        try (Workspace w = workspaces.borrow()) {
            // Step 1: f and g from one seed.
            byte[] seed = w.bytes(SEED_BYTES);
            random.fill(seed);
            int[] f = Sampler.binomial(seed, DOMAIN_OF_F, w);
            int[] g = Sampler.binomial(seed, DOMAIN_OF_G, w);
            Sampler.correlate(f, 1);
            Sampler.correlate(g, 1);

            // Step 2: fp = 1 / f modulo (3, Phi).
            int[] fp = w.polynomial();
            int invertible = InverseMod3.almostInvert(f, fp, w);
            Coefficients.centreMod3(fp);

            // Step 3: h = G / f.
            int[] h = w.polynomial();
            requireInvertible(invertible & dpke.invert(f, h, w));
            dpke.multiplyByG(dpke.ternaryByModQ().lend(g, w), h, w);

            // Step 4: the private key is f || fp || h.
            return pack(w.bytes(set.privateKeyBytes()), f, fp, h, h, w);
        }
    }

    @Override
    byte[] encapsulate(EncapsulationKey key, RandomSource random, Shuffle shuffle, byte[] secret) {
        try (Workspace w = workspaces.borrow()) {
            byte[] seed = w.bytes(SEED_BYTES);
            random.fill(seed);
            int[] m = Sampler.binomial(seed, DOMAIN_OF_M_AND_R, w);
            byte[] ciphertext = new byte[set.ciphertextBytes()];
            seal(key.h, m, ciphertext, secret, w);
            return ciphertext;
        }
    }

    @Override
    int decapsulate(DecapsulationKey key, byte[] ciphertext, byte[] secret, Workspace w) {
        // Recover m as round 3 does, and seal it again.
        int[] m = dpke.decrypt(key.f, key.fp, encoding.unpackModQ(ciphertext, 0, w.polynomial()), w);
        byte[] expected = w.bytes(ciphertext.length);
        KeptSpectrum h = key.hOrHq;
        seal(h, m, expected, secret, w);
        return Masks.equal(ciphertext, expected); // which covers the spare bits and the tag
    }

    @Override
    int[] recoverH(int[] h, Workspace w) {
        return h;
    }

    @Override
    Convolution byHOrHq() {
        return dpke.modQByTernary();
    }

    /** Derives everything from m, which it overwrites. */
    private void seal(KeptSpectrum h, int[] m, byte[] ciphertext, byte[] secret, Workspace w) {
        // Step 1: coins || secret || tag = SHAKE128(m).
        byte[] packed = w.bytes(set.tritBytes());
        encoding.packTernary(m, packed, 0, w);
        byte[] coins = w.bytes(SEED_BYTES);
        byte[] tag = w.bytes(set.tritBytes());
        try (Shake128 stream = new Shake128(packed)) {
            stream.squeeze(coins);
            stream.squeeze(secret);
            stream.squeeze(tag);
        }

        // Step 2: r from the coins.
        int[] r = Sampler.binomial(coins, DOMAIN_OF_M_AND_R, w);

        // Step 3: the ciphertext is r * h + lift(m), then the tag.
        encoding.packModQ(dpke.encrypt(h, r, m, w), ciphertext, 0);
        System.arraycopy(tag, 0, ciphertext, set.publicKeyBytes(), tag.length);
    }
}
