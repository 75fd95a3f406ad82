package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Masks;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.hash.HiddenLengthDigest;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.internal.sves.format.PolynomialCodec;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Mgf;
import dev.ntrusves.spec.Multiplication;
import java.security.MessageDigest;
import java.security.ProviderException;

/**
 * NTRUEncrypt SVES-3 with one parameter set: Buchmann, Döring and Lindner, Appendix A. The step numbers are those of
 * docs/sves.md. Safe to share between threads.
 */
public final class Sves {
    /** An attempt of a valid set succeeds at least every other time, so only a broken source uses up this many. */
    static final int MAX_ATTEMPTS = 256;

    /** The maker and reader of this set's keys. */
    public final SvesKeys keys;

    private final SvesParameters set;
    private final int maxDecryptedLen;
    private final byte[] oid;
    private final WorkspacePool workspaces;
    private final Modulus modulus;
    private final PolynomialCodec codec;
    private final Digits digits;
    private final Bpgm bpgm;
    private final Mgf mgf;

    /** Plans a set. */
    public Sves(Dialect dialect) {
        keys = new SvesKeys(dialect);
        set = dialect.set;
        maxDecryptedLen = dialect.maxDecryptedLen();
        oid = set.oid();
        workspaces = keys.workspaces;
        modulus = keys.modulus;
        codec = dialect.codec;
        digits = dialect.digits();
        bpgm = dialect.bpgm();
        mgf = dialect.mgf();
    }

    /**
     * Encrypts at most maxMsgLen bytes, asking the source once for each attempt.
     *
     * <p>Timing: shows the message's length, and the number of attempts, each of which has a fresh b.
     */
    public byte[] encrypt(EncryptionKey key, byte[] m, RandomSource random, Multiplication multiplication) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try (Workspace w = workspaces.borrow()) {
                MessageDigest hash = w.digest(set.hash());

                // Step 1: draw b.
                byte[] b = w.bytes(set.bLen());
                random.fill(b);

                // Step 2: M = b || len(m) || m || zeros.
                byte[] bigM = pad(b, m, w);

                // Step 3: sData = oid || m || b || hTrunc.
                Seed sData = sData(m, b, key, hash, w);

                // Step 4: r from sData, and R = r * h.
                SmallPolynomial r = bpgm.generate(sData, w);
                int[] bigR = key.timesH(r, multiplication, w);

                // Step 5: m' = M + MGF(R) mod p.
                int[] mask = mgf.mask(bigR, hash, w);
                int[] mPrime = w.polynomial();
                digits.conceal(bigM, mask, mPrime, w);

                // Step 6: start again unless each value occurs dm0 times in m'.
                if (digits.meetsDm0(mPrime) == 0) {
                    continue;
                }

                // Step 7: e = R + m', in the place of R.
                int[] e = bigR;
                modulus.addSmall(e, 1, mPrime);
                return codec.pack(e);
            }
        }
        throw new ProviderException("The random source is broken: " + MAX_ATTEMPTS + " draws in a row were unusable");
    }

    /**
     * Decrypts a ciphertext of the right length, into an outcome that has room for the longest message.
     *
     * <p>Timing: after the public step 1, hides the key, the message, its length and which checks held.
     */
    public void decrypt(DecryptionKey key, byte[] ciphertext, Multiplication multiplication, Opened opened) {
        key.checkAlive();
        try (Workspace w = workspaces.borrow()) {
            MessageDigest hash = w.digest(set.hash());

            // Step 1: decode e.
            int[] e = w.polynomial();
            if (!codec.unpack(ciphertext, e)) {
                return;
            }

            // Step 2: a = f * e mod q, and in its place m' = a / f mod p.
            int[] a = key.timesF(e, multiplication, w);
            int[] mPrime = a;
            digits.reduce(mPrime);
            key.divideByF(mPrime, w);

            // Step 3: each value must occur dm0 times in m'.
            int valid = digits.meetsDm0(mPrime);

            // Step 4: R = e - m', in the place of e.
            int[] bigR = e;
            modulus.addSmall(bigR, -1, mPrime);

            // Step 5: M = m' - MGF(R) mod p.
            int[] mask = mgf.mask(bigR, hash, w);
            byte[] bigM = w.bytes(digits.paddedBytes());
            valid &= digits.unmask(mPrime, mask, bigM, w);

            // Step 6: take M apart. A length out of range gives way to the greatest.
            int claimed = bigM[set.bLen()] & 0xff;
            int fits = ~Masks.less(maxDecryptedLen, claimed);
            int length = Masks.select(fits, claimed, maxDecryptedLen);
            byte[] m = opened.room();
            valid &= fits & unpad(bigM, length, m);

            // Step 7: the same message must give the same R.
            Seed sData = sDataOfHiddenLength(m, length, bigM, key.publicKey(), hash, w);
            SmallPolynomial r = bpgm.generate(sData, w);
            valid &= Coefficients.equal(key.publicKey().timesH(r, multiplication, w), bigR);

            // Step 8: m is the result if every check held.
            for (int i = 0; i < m.length; i++) {
                m[i] = (byte) (m[i] & valid);
            }
            opened.conclude(length, valid);
            key.checkAlive();
        }
    }

    private byte[] pad(byte[] b, byte[] m, Workspace w) {
        byte[] bigM = w.bytes(digits.paddedBytes());
        System.arraycopy(b, 0, bigM, 0, b.length);
        bigM[b.length] = (byte) m.length;
        System.arraycopy(m, 0, bigM, b.length + 1, m.length);
        return bigM;
    }

    /** Sets m to the message and then zeros, and returns the mask of M being zero after the message. */
    private int unpad(byte[] bigM, int length, byte[] m) {
        int start = set.bLen() + 1;
        int rest = 0;
        for (int i = 0; i < m.length; i++) {
            int inside = Masks.less(i, length);
            m[i] = (byte) (bigM[start + i] & inside);
            rest |= bigM[start + i] & ~inside;
        }
        for (int i = start + m.length; i < bigM.length; i++) {
            rest |= bigM[i];
        }
        return Masks.zero(rest);
    }

    private Seed sData(byte[] m, byte[] b, EncryptionKey key, MessageDigest hash, Workspace w) {
        byte[] bytes = w.bytes(oid.length + set.maxMsgLen() + tailBytes() + Seed.COUNTER_BYTES);
        writeHead(m, bytes);
        writeTail(b, key, bytes, oid.length + m.length);
        return Seed.of(hash, bytes, oid.length + m.length + tailBytes());
    }

    /** The same string, where m is the first {@code length} bytes of an array that is zero after them. */
    private Seed sDataOfHiddenLength(
            byte[] m, int length, byte[] b, EncryptionKey key, MessageDigest hash, Workspace w) {
        byte[] head = w.bytes(oid.length + m.length);
        writeHead(m, head);
        byte[] tail = w.bytes(tailBytes() + Seed.COUNTER_BYTES);
        writeTail(b, key, tail, 0);
        return Seed.ofHiddenLength(
                hash, new HiddenLengthDigest(set.hash(), head, oid.length + length, tail.length, w), tail);
    }

    /** Writes oid || m. */
    private void writeHead(byte[] m, byte[] out) {
        System.arraycopy(oid, 0, out, 0, oid.length);
        System.arraycopy(m, 0, out, oid.length, m.length);
    }

    /** Writes b || hTrunc, from an array that starts with b. */
    private void writeTail(byte[] b, EncryptionKey key, byte[] out, int at) {
        System.arraycopy(b, 0, out, at, set.bLen());
        System.arraycopy(key.packedH, 0, out, at + set.bLen(), set.hTruncLen());
    }

    private int tailBytes() {
        return set.bLen() + set.hTruncLen();
    }
}
