package dev.ntrusves.bench;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Ordinary two-prime RSA keys, for timing only: anyone can compute them. Finding the largest takes minutes, so each
 * prime is the first after a seeded random number, and only the distance to it is written down.
 */
public final class RsaKeys {
    /** By the bits of the modulus, what {@link BigInteger#nextProbablePrime} adds to each starting point. */
    private static final Map<Integer, List<Integer>> DISTANCES = Map.of(
            1024, List.of(345, 105),
            2048, List.of(41, 935),
            3072, List.of(739, 1060),
            4096, List.of(357, 687),
            7680, List.of(10_002, 7516),
            15360, List.of(4858, 293));

    private RsaKeys() {}

    public static KeyPair pair(int bits) throws GeneralSecurityException {
        if (!DISTANCES.containsKey(bits)) {
            throw new IllegalArgumentException("The sizes of RSA key are " + new TreeMap<>(DISTANCES).keySet());
        }
        Random random = new Random(bits);
        BigInteger p = prime(bits / 2, random, DISTANCES.get(bits).get(0));
        BigInteger q = prime(bits / 2, random, DISTANCES.get(bits).get(1));
        BigInteger n = p.multiply(q);
        BigInteger e = RSAKeyGenParameterSpec.F4;
        BigInteger d = e.modInverse(p.subtract(ONE).multiply(q.subtract(ONE)));
        KeyFactory factory = KeyFactory.getInstance("RSA");
        return new KeyPair(
                factory.generatePublic(new RSAPublicKeySpec(n, e)),
                factory.generatePrivate(new RSAPrivateCrtKeySpec(
                        n, e, d, p, q, d.mod(p.subtract(ONE)), d.mod(q.subtract(ONE)), q.modInverse(p))));
    }

    /** With the top two bits of each prime set, the modulus has its full length. */
    private static BigInteger prime(int bits, Random random, int distance) {
        return new BigInteger(bits, random).setBit(bits - 1).setBit(bits - 2).add(BigInteger.valueOf(distance));
    }
}
