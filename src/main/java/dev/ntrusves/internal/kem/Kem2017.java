package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.hash.Shake128;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.InverseMod3;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;

/**
 * The KEM of Hülsing, Rijneveld, Schanck and Schwabe, "High-speed key encapsulation from NTRU" (CHES 2017), as the
 * authors' code computes it. A private key is f, fp and the public key.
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
    int generate(RandomSource random, byte[] publicKey, byte[] privateKey, Workspace w) {
        byte[] seed = w.bytes(SEED_BYTES);
        random.fill(seed);
        int[] f = Sampler.binomial(seed, DOMAIN_OF_F, w);
        int[] g = Sampler.binomial(seed, DOMAIN_OF_G, w);
        Sampler.correlate(f, 1);
        Sampler.correlate(g, 1);

        int[] fp = w.polynomial();
        int invertible = InverseMod3.almostInvert(f, fp, w);
        Coefficients.centreMod3(fp);
        packF(f, fp, privateKey, w);

        int[] h = w.polynomial();
        invertible &= trapdoor.invert(f, h, w);
        trapdoor.multiplyByG(trapdoor.ternaryByModQ().lend(g, w), h, w);
        encoding.packModQ(h, publicKey, 0);
        System.arraycopy(publicKey, 0, privateKey, afterF(), publicKey.length);
        return invertible;
    }

    @Override
    byte[] encapsulate(KeptSpectrum h, RandomSource random, byte[] secret, Workspace w) {
        byte[] seed = w.bytes(SEED_BYTES);
        random.fill(seed);
        byte[] ciphertext = new byte[set.ciphertextBytes()];
        seal(h, Sampler.binomial(seed, DOMAIN_OF_M_AND_R, w), ciphertext, secret, w);
        return ciphertext;
    }

    @Override
    int decapsulate(KemPrivateKey.Spectra key, byte[] privateKey, byte[] ciphertext, byte[] secret, Workspace w) {
        int[] m = trapdoor.decrypt(key.f(), key.fp(), encoding.unpackModQ(ciphertext, 0, w), w);
        byte[] expected = w.bytes(ciphertext.length);
        seal(key.check(), m, expected, secret, w);
        return Masks.equal(ciphertext, expected); // which covers the spare bits and the tag
    }

    @Override
    int[] recoverH(byte[] privateKey, Workspace w) {
        return encoding.unpackModQ(privateKey, afterF(), w);
    }

    @Override
    KeptSpectrum prepareCheck(byte[] privateKey, Workspace w) {
        return trapdoor.modQByTernary().prepare(w.copyOut(recoverH(privateKey, w)));
    }

    /** Derives everything from m, which it overwrites: SHAKE128(m) gives the seed of r, the secret and a tag. */
    private void seal(KeptSpectrum h, int[] m, byte[] ciphertext, byte[] secret, Workspace w) {
        byte[] packed = w.bytes(set.tritBytes());
        encoding.packTernary(m, packed, 0, w);
        byte[] coins = w.bytes(SEED_BYTES);
        byte[] tag = w.bytes(set.tritBytes());
        try (Shake128 stream = new Shake128(packed)) {
            stream.squeeze(coins);
            stream.squeeze(secret);
            stream.squeeze(tag);
        }
        int[] r = Sampler.binomial(coins, DOMAIN_OF_M_AND_R, w);
        encoding.packModQ(trapdoor.encrypt(h, r, m, w), ciphertext, 0);
        System.arraycopy(tag, 0, ciphertext, set.publicKeyBytes(), tag.length);
    }
}
