package dev.ntrusves.internal.params;

import java.math.BigInteger;
import java.util.List;

/**
 * A set of NTRUEncrypt SVES-3, whose numbers are named as in its file, dg and oid aside. Lengths are in bytes.
 *
 * @param id the three bytes of {@link #oid}, as a big-endian number
 * @param dF the number of +1s in F, or in each of F1, F2, F3 where F = F1 * F2 + F3; a ternary factor has as many -1s
 * @param dr the same for the blinding polynomial r, which has the form of F
 * @param plainF whether f is F itself, with one -1 fewer, and not 1 + p * F
 * @param gPlus the number of +1s in g
 * @param gMinus the number of -1s in g, none in a binary set
 * @param dm0 how often each of the p values must occur in the masked message
 * @param bLen the length of the random string b
 * @param hTruncLen how much of the packed public key goes into the seed of r
 * @param hash the JCA name of the hash behind the IGF and the MGF
 * @param c the bits in one candidate for a position of r, at most 16
 * @param minCallsR the hash blocks that Bouncy Castle's IGF reads backwards; 0 in the other dialects
 */
public record SvesParameters(
        String name,
        Dialect dialect,
        int id,
        int n,
        int q,
        List<Integer> dF,
        List<Integer> dr,
        boolean plainF,
        int gPlus,
        int gMinus,
        int dm0,
        int bLen,
        int hTruncLen,
        int maxMsgLen,
        String hash,
        int c,
        int minCallsR)
        implements Parameters {
    /** The tag, the length of {@link #oid} and its three bytes, which head the designers' ternary key blobs. */
    public static final int BLOB_HEADER_BYTES = 5;

    /** The wire formats that go by the name SVES. No two of them interoperate. */
    public enum Dialect {
        /** IEEE P1363.1 draft 9: p = 2 and a prime q. */
        BINARY,
        /** IEEE 1363.1-2008 and EESS #1: p = 3 and q a power of two. */
        EESS,
        /** Bouncy Castle's NTRUEngine, up to release 1.81: as EESS, in other bit orders. */
        BC
    }

    /** Returns the three bytes that name the set inside the scheme. They are not an ASN.1 object identifier. */
    public byte[] oid() {
        return new byte[] {(byte) (id >> 16), (byte) (id >> 8), (byte) id};
    }

    /** Returns the small modulus. */
    public int p() {
        return dialect == Dialect.BINARY ? 2 : 3;
    }

    /** Tells whether F and r have three factors. */
    public boolean productForm() {
        return dF.size() > 1;
    }

    /** Returns the bytes that the binary IGF takes for one candidate. */
    public int indexBytes() {
        return (c + 7) / 8;
    }

    /** Returns the bytes of one packed coefficient in a binary set. */
    public int coeffBytes() {
        return (bitLength(q - 1) + 7) / 8;
    }

    /** Returns the bits of one packed coefficient. */
    public int coeffBits() {
        return dialect == Dialect.BINARY ? 8 * coeffBytes() : bitLength(q - 1);
    }

    /** Returns the length of a packed polynomial modulo q. */
    public int ringLen() {
        return (n * coeffBits() + 7) / 8;
    }

    /** Returns the bits of one position of F in a raw private key. */
    public int positionBits() {
        return switch (dialect) {
            case BINARY -> n < 256 ? 8 : 16;
            case EESS -> bitLength(n);
            case BC -> 11;
        };
    }

    /** Returns the length of F as one unbroken list of positions. */
    public int positionListBytes() {
        int positions = 0;
        for (int d : dF) {
            positions += (p() - 1) * d;
        }
        return (positions * positionBits() + 7) / 8;
    }

    /** Returns the length of F packed five coefficients to a byte. */
    public int tritBytes() {
        return (n + 4) / 5;
    }

    /** Tells whether the designers' private blob holds F as trits, which it does where they are strictly shorter. */
    public boolean packsTrits() {
        return dialect == Dialect.EESS && !productForm() && tritBytes() < positionListBytes();
    }

    @Override
    public int publicKeyBytes() {
        return (dialect == Dialect.EESS ? BLOB_HEADER_BYTES : 0) + ringLen();
    }

    @Override
    public int privateKeyBytes() {
        if (dialect == Dialect.BC) {
            return publicKeyBytes() + bcSecretBytes();
        }
        return publicKeyBytes() + (packsTrits() ? tritBytes() : positionListBytes());
    }

    @Override
    public int ciphertextBytes() {
        return ringLen();
    }

    /** Bouncy Castle writes a simple f as one number in base 3, and pads each list of positions on its own. */
    private int bcSecretBytes() {
        if (!productForm()) {
            return (BigInteger.valueOf(3).pow(n).bitLength() + 7) / 8;
        }
        int bytes = 0;
        for (int d : dF) {
            bytes += 2 * ((d * positionBits() + 7) / 8);
        }
        return bytes;
    }

    private static int bitLength(int x) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(x);
    }
}
