package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.ct.Wipe;
import java.io.Serial;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.ProviderException;
import java.security.interfaces.XECKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Optional;
import javax.crypto.KeyAgreement;
import org.jspecify.annotations.Nullable;

/**
 * The function of RFC 7748, computed by the JDK. It is given key objects of ours, since its own keep copies of the
 * scalar that nobody can wipe.
 *
 * <p>Timing: branches on the point, which is public. The JDK's ladder is written to hide the scalar.
 */
final class X25519 {
    /** The length of a scalar and of a point. */
    static final int BYTES = 32;

    private static final BigInteger P = BigInteger.ONE.shiftLeft(255).subtract(BigInteger.valueOf(19));
    private static final BigInteger BASE_POINT = BigInteger.valueOf(9);

    /** Every u below p of a point of order 2, 4 or 8, on the curve or its twist. */
    private static final List<BigInteger> SMALL_ORDER = List.of(
            BigInteger.ZERO,
            BigInteger.ONE,
            P.subtract(BigInteger.ONE),
            new BigInteger("325606250916557431795983626356110631294008115727848805560023387167927233504"),
            new BigInteger("39382357235489614581723060781553021112529911719440698176882885853963445705823"));

    private X25519() {}

    /** Returns why a point cannot be a public key, or null. */
    static @Nullable String fault(byte[] point) {
        BigInteger u = number(point);
        if (u.compareTo(P) >= 0) {
            return "is not below 2^255 - 19";
        }
        return SMALL_ORDER.contains(u) ? "has small order, which would hide nothing" : null;
    }

    /** Returns X25519(scalar, 9). */
    static byte[] publicPoint(byte[] scalar) {
        byte[] point = new byte[BYTES];
        multiply(scalar, BASE_POINT, point);
        return point;
    }

    /** Writes X25519(scalar, point), for any 32 bytes of point. The caller wipes it even after a failure. */
    static void agree(byte[] scalar, byte[] point, byte[] shared) {
        BigInteger u = number(point).clearBit(255).mod(P);
        if (SMALL_ORDER.contains(u)) {
            Wipe.wipe(shared); // the function's value, which the JDK refuses to return
        } else {
            multiply(scalar, u, shared);
        }
    }

    private static void multiply(byte[] scalar, BigInteger u, byte[] out) {
        byte[] lent = new byte[BYTES]; // the JDK clamps the array that it is given
        try {
            System.arraycopy(scalar, 0, lent, 0, BYTES);
            byte[] product = Platform.ANDROID ? ConscryptX25519.multiply(lent, u) : multiplyInJdk(lent, u);
            System.arraycopy(product, 0, out, 0, BYTES);
            Wipe.wipe(product);
        } catch (GeneralSecurityException e) {
            throw new ProviderException(
                    Platform.ANDROID
                            ? "A composite set needs XDH from the provider " + Platform.X25519_PROVIDER
                            : "A composite set needs X25519 from the JDK's provider SunEC, which up to JDK 21"
                                    + " is in the module jdk.crypto.ec",
                    e);
        } finally {
            Wipe.wipe(lent);
        }
    }

    private static byte[] multiplyInJdk(byte[] scalar, BigInteger u) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("X25519", Platform.X25519_PROVIDER);
        agreement.init(new Scalar(scalar));
        agreement.doPhase(new Point(u), true);
        return agreement.generateSecret(); // the JDK's own array, so wiping it leaves no copy
    }

    /** Reads a little-endian number. */
    private static BigInteger number(byte[] point) {
        byte[] bigEndian = new byte[BYTES];
        for (int i = 0; i < BYTES; i++) {
            bigEndian[i] = point[BYTES - 1 - i];
        }
        return new BigInteger(1, bigEndian);
    }

    /** A key that lives for one call, and so has no encoding. */
    private abstract static class Operand implements Key, XECKey {
        @Serial
        private static final long serialVersionUID = 1L;

        @Override
        public AlgorithmParameterSpec getParams() {
            return NamedParameterSpec.X25519;
        }

        @Override
        public String getAlgorithm() {
            return "XDH";
        }

        @Override
        public @Nullable String getFormat() {
            return null;
        }

        @Override
        public byte @Nullable [] getEncoded() {
            return null;
        }
    }

    private static final class Scalar extends Operand implements XECPrivateKey {
        @Serial
        private static final long serialVersionUID = 1L;

        private final transient byte[] k;

        Scalar(byte[] k) {
            this.k = k;
        }

        @Override
        public Optional<byte[]> getScalar() {
            return Optional.of(k);
        }
    }

    private static final class Point extends Operand implements XECPublicKey {
        @Serial
        private static final long serialVersionUID = 1L;

        private final BigInteger u;

        Point(BigInteger u) {
            this.u = u;
        }

        @Override
        public BigInteger getU() {
            return u;
        }
    }
}
