package dev.ntrusves.internal.params;

import java.util.List;

/**
 * A set of NTRUEncrypt SVES-3, whose numbers are named as in its file, dg and oid aside. Lengths are in bytes.
 *
 * @param p the small modulus: 2 in a binary set, and 3 in a ternary one
 * @param id the three bytes of {@link #oid}, as a big-endian number
 * @param dF the number of +1s in F, or in each of F1, F2, F3 where F = F1 * F2 + F3; a ternary factor has as many -1s
 * @param dr the same for the blinding polynomial r, which has the form of F
 * @param gPlus the number of +1s in g
 * @param gMinus the number of -1s in g, none in a binary set
 * @param dm0 how often each of the p values must occur in the masked message
 * @param bLen the length of the random string b
 * @param hTruncLen how much of the packed public key goes into the seed of r
 * @param hash the JCA name of the hash behind the IGF and the MGF
 * @param c the bits in one candidate for a position of r, at most 16
 */
public record SvesParameters(
        String name,
        int p,
        int id,
        int n,
        int q,
        List<Integer> dF,
        List<Integer> dr,
        int gPlus,
        int gMinus,
        int dm0,
        int bLen,
        int hTruncLen,
        int maxMsgLen,
        String hash,
        int c) {
    /** Returns the three bytes that name the set inside the scheme. They are not an ASN.1 object identifier. */
    public byte[] oid() {
        return new byte[] {(byte) (id >> 16), (byte) (id >> 8), (byte) id};
    }

    /** Tells whether F and r have three factors. */
    public boolean productForm() {
        return dF.size() > 1;
    }

    /** Returns the bits of q - 1, which are log2 q in a ternary set. */
    public int qBits() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(q - 1);
    }
}
