package dev.ntrusves.support;

import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.SvesParameters;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** The pieces of SVES encryption, each as a plain loop that shares no arithmetic with the provider. */
public record PlainSves(SvesParameters set) {
    /** Returns the parts, one after another. */
    public static byte[] join(byte[]... parts) {
        var joined = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            joined.writeBytes(part);
        }
        return joined.toByteArray();
    }

    /** Tells whether the dialect is Bouncy Castle's, which only built-in sets have. */
    public boolean isBc() {
        return set.name().startsWith("bc-");
    }

    /** Tells whether the dialect is net.sf.ntru's. */
    public boolean isSf() {
        return set.name().startsWith("sf-");
    }

    /** Tells whether it is one of those two, which pack bottom bit first. */
    public boolean isLittleEndian() {
        return isBc() || isSf();
    }

    /** Returns the place of the trit that carries no message. At place 0 it is not masked either. */
    public int spareTrit() {
        return set.name().startsWith("sf-APR") ? 0 : set.n() - 1;
    }

    /** Tells whether the dialect is the designers' ternary one. */
    public boolean isTernary() {
        return set.p() == 3 && !isLittleEndian();
    }

    /** RE2OSP. */
    public byte[] encode(int[] a) {
        return Plain.pack(a, coefficientBits(), !isLittleEndian());
    }

    /** Undoes {@link #encode}. */
    public int[] decode(byte[] bytes) {
        return Plain.unpack(bytes, set.n(), coefficientBits(), !isLittleEndian());
    }

    /** Returns the n digits modulo p of the padded message M. */
    public int[] digits(byte[] padded) {
        if (set.p() == 2) {
            return Plain.unpack(padded, set.n(), 1, false);
        }
        int[] bits = Plain.unpack(padded, 3 * (set.n() / 2), 1, isTernary());
        int[] trits = new int[set.n()];
        int first = spareTrit() == 0 ? 1 : 0;
        for (int k = 0; k < set.n() / 2; k++) {
            int v = 4 * bits[3 * k] + 2 * bits[3 * k + 1] + bits[3 * k + 2];
            trits[first + 2 * k] = v / 3;
            trits[first + 2 * k + 1] = v % 3;
        }
        return trits;
    }

    /** The BPGM: returns r. */
    public int[] blinding(byte[] sData) {
        IntSupplier candidates = candidates(sData);
        int limit = (1 << set.c()) - (1 << set.c()) % set.n();
        int[] factor1 = factor(candidates, limit, set.dr().get(0));
        if (!set.productForm()) {
            return factor1;
        }
        int[] factor2 = factor(candidates, limit, set.dr().get(1));
        return Plain.multiplyAdd(
                factor1, factor2, factor(candidates, limit, set.dr().get(2)));
    }

    private int[] factor(IntSupplier candidates, int limit, int d) {
        int[] factor = new int[set.n()];
        int first = isBc() || set.name().equals("sf-APR2011_743") ? -1 : 1;
        for (int taken = 0; taken < (set.p() - 1) * d; ) {
            int v = candidates.getAsInt();
            if (v < limit && factor[v % set.n()] == 0) {
                factor[v % set.n()] = taken++ < d ? first : -first;
            }
        }
        return factor;
    }

    private IntSupplier candidates(byte[] sData) {
        if (isLittleEndian()) {
            return new Backwards(this, sData);
        }
        Bits bits = new Bits(isTernary() ? hash(sData) : sData);
        int width = isTernary() ? set.c() : wholeBytes(set.c());
        return () -> bits.next(width) % (1 << set.c());
    }

    private int coefficientBits() {
        int bits = BigInteger.valueOf(set.q() - 1).bitLength();
        return set.p() == 2 ? wholeBytes(bits) : bits;
    }

    private static int wholeBytes(int bits) {
        return (bits + 7) / 8 * 8;
    }

    private int minCallsR() {
        try {
            return BuiltInFiles.fields(set.name()).number("minCallsR", 1, Integer.MAX_VALUE);
        } catch (InvalidAlgorithmParameterException e) {
            throw new AssertionError(e);
        }
    }

    /** The MGF: returns n digits modulo p. */
    public int[] mask(int[] bigR) {
        byte[] seed = Plain.pack(bigR, set.p() - 1, isTernary());
        Bits stream = new Bits(set.p() == 2 ? seed : hash(seed));
        int[] mask = new int[set.n() + 7];
        for (int i = 0; i < set.n(); ) {
            int x = stream.next(8);
            if (set.p() == 2 || x < 243) {
                for (int k = 0; k < (set.p() == 2 ? 8 : 5); k++, x /= set.p()) {
                    mask[i++] = (x + (isBc() ? 2 : 0)) % set.p();
                }
            }
        }
        return Arrays.copyOf(mask, set.n());
    }

    /** Returns how often the rarest of the p digits occurs. */
    public int rarest(int[] digits) {
        return IntStream.range(0, set.p()).map(d -> count(digits, d)).min().orElseThrow();
    }

    /** Returns how often a digit occurs. */
    public static int count(int[] digits, int digit) {
        return (int) Arrays.stream(digits).filter(d -> d == digit).count();
    }

    private byte[] hash(byte[] bytes) {
        try {
            return MessageDigest.getInstance(set.hash()).digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    private byte[] block(byte[] seed, int counter) {
        return hash(join(seed, ByteBuffer.allocate(4).putInt(counter).array()));
    }

    /** The endless output of MGF1, top bit first. */
    private final class Bits {
        private final byte[] seed;
        private byte[] block = {};
        private int counter;
        private int used;

        Bits(byte[] seed) {
            this.seed = seed;
        }

        int next(int count) {
            int value = 0;
            for (int i = 0; i < count; i++, used++) {
                if (used == 8 * block.length) {
                    block = block(seed, counter++);
                    used = 0;
                }
                value = 2 * value + (block[used / 8] >> (7 - used % 8) & 1);
            }
            return value;
        }
    }

    /** Bouncy Castle's and net.sf.ntru's candidates: the top unused bits of a little-endian number. */
    private static final class Backwards implements IntSupplier {
        private final PlainSves sves;
        private final byte[] seed;
        private BigInteger number = BigInteger.ZERO;
        private int counter;
        private int left;

        Backwards(PlainSves sves, byte[] seed) {
            this.sves = sves;
            this.seed = seed;
            int calls = sves.minCallsR();
            while (counter < calls) {
                left += append(left);
            }
        }

        private int append(int at) {
            byte[] block = sves.block(seed, counter++);
            for (int i = 0; i < block.length; i++) {
                number = number.or(BigInteger.valueOf(block[i] & 0xff).shiftLeft(at + 8 * i));
            }
            return 8 * block.length;
        }

        @Override
        public int getAsInt() {
            int c = sves.set.c();
            if (left < c && sves.isSf()) {
                number = number.mod(BigInteger.ONE.shiftLeft(left));
                left += append(left);
            }
            int from = left - c;
            left -= c;
            if (left < 0) {
                number = BigInteger.ZERO;
                int size = append(0);
                from = size - c;
                left += size;
            }
            return number.shiftRight(from).intValue() & ((1 << c) - 1);
        }
    }
}
