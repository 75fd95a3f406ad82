package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Igf;
import dev.ntrusves.internal.sves.padding.Mgf;
import dev.ntrusves.internal.sves.padding.MgfTp1;
import dev.ntrusves.internal.sves.padding.TernaryDigits;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;

/**
 * Bouncy Castle's NTRUEngine, up to release 1.81: the ternary scheme in other bit orders, and with a plain f in most
 * sets. A raw key is RE2OSP(h), and in a private key then the secret. A simple one is a {@link Base3Number}, and a
 * product is six lists of positions, each padded to a whole byte.
 */
final class BcDialect extends Dialect {
    private static final int POSITION_BITS = 11;

    private final boolean plainF;
    private final int minCallsR;
    private final int secretBytes;

    private BcDialect(SvesParameters set, boolean plainF, int minCallsR) {
        super(set, set.qBits(), BitOrder.LSB);
        this.plainF = plainF;
        this.minCallsR = minCallsR;
        int listBytes = 0;
        for (int d : set.dF()) {
            listBytes += 2 * Packing.length(d, POSITION_BITS);
        }
        secretBytes = set.productForm() ? listBytes : Base3Number.length(set.n());
    }

    static Dialect of(Fields fields) throws InvalidAlgorithmParameterException {
        SvesParameters set = SvesFile.read(fields, 3, List.of("f", "minCallsR"));
        return new BcDialect(
                set, fields.choice("f", List.of("1+3F", "F")).equals("F"), fields.number("minCallsR", 1, set.n()));
    }

    @Override
    public boolean hasPlainF() {
        return plainF;
    }

    @Override
    public Bpgm bpgm() {
        return new Bpgm(new BackwardIgf(set, minCallsR), shapeR(), -1);
    }

    @Override
    public Mgf mgf() {
        return new MgfTp1(set.n(), BitOrder.LSB, 2); // a digit x stands for x - 1
    }

    @Override
    public Digits digits() {
        return new TernaryDigits(set, BitOrder.LSB);
    }

    @Override
    public int privateKeyBytes() {
        return codec.length() + secretBytes;
    }

    @Override
    public PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        checkLength("A raw private key", raw, privateKeyBytes());
        SmallPolynomial bigF =
                set.productForm() ? readLists(raw, w) : Base3Number.read(raw, codec.length(), shapeF(), w);
        return new PrivateParts(bigF, Arrays.copyOf(raw, codec.length()));
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w) {
        System.arraycopy(packedH, 0, raw, 0, packedH.length);
        if (set.productForm()) {
            writeLists(bigF.ascendingPositions(w), raw, w);
        } else {
            Base3Number.write(bigF, raw, codec.length(), w);
        }
    }

    private SmallPolynomial readLists(byte[] raw, Workspace w) throws InvalidKeyException {
        int[] positions = w.ints(shapeF().positions());
        int[] list = w.ints(positions.length);
        int spare = 0;
        for (int group = 0, from = 0, at = codec.length(); from < positions.length; group++) {
            int count = set.dF().get(group / 2);
            Packing.unpackLsb(raw, at, POSITION_BITS, list, count);
            System.arraycopy(list, 0, positions, from, count);
            from += count;
            spare |= BitOrder.LSB.spareBits(raw, at, POSITION_BITS, count);
            at += Packing.length(count, POSITION_BITS);
        }
        if (spare != 0) {
            throw new InvalidKeyException("F has spare bits that are not zero");
        }
        return SmallPolynomial.fromPositions(positions, shapeF(), "F", w);
    }

    private void writeLists(int[] positions, byte[] raw, Workspace w) {
        int[] list = w.ints(positions.length);
        for (int group = 0, from = 0, at = codec.length(); from < positions.length; group++) {
            int count = set.dF().get(group / 2);
            System.arraycopy(positions, from, list, 0, count);
            Packing.packLsb(list, count, POSITION_BITS, raw, at);
            from += count;
            at += Packing.length(count, POSITION_BITS);
        }
    }

    /**
     * Takes minCallsR blocks of stream(sData) as one little-endian number, and reads it from the top. When fewer than c
     * bits are left, it takes the top c bits of the next block, but counts the bits that were left as part of them.
     */
    private static final class BackwardIgf extends Igf {
        private final int minCallsR;

        BackwardIgf(SvesParameters set, int minCallsR) {
            super(set);
            this.minCallsR = minCallsR;
        }

        @Override
        protected void read(Seed sData, int[] numbers, Workspace w) {
            int c = set.c();
            int blockBits = 8 * sData.blockBytes();
            int top = minCallsR * blockBits;
            int beyond = Math.max(0, numbers.length * c - top);
            byte[] stream = sData.stream((top + beyond + 7) / 8, w);
            for (int i = 0, bottom = 0, left = top; i < numbers.length; i++) {
                if (left >= c) {
                    left -= c;
                    numbers[i] = bitsFrom(stream, bottom + left);
                } else {
                    bottom = top;
                    top += blockBits;
                    left += blockBits - c;
                    numbers[i] = bitsFrom(stream, top - c);
                }
            }
        }

        /** Returns at least 16 bits of a little-endian number, from this one up. */
        private static int bitsFrom(byte[] number, int bit) {
            int value = 0;
            for (int i = Math.min(bit / 8 + 2, number.length - 1); i >= bit / 8; i--) {
                value = value << 8 | (number[i] & 0xff);
            }
            return value >>> (bit % 8);
        }
    }
}
