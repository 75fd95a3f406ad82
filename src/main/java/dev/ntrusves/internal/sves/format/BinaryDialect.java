package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.padding.BinaryDigits;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Igf;
import dev.ntrusves.internal.sves.padding.Mgf;
import dev.ntrusves.internal.sves.padding.Mgf1;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;

/**
 * IEEE P1363.1 draft 9, as NTRU Cryptosystems' code of 2006 has it: p = 2 and a prime q. The public key is RE2OSP(h),
 * and the private key has the positions of F before it.
 */
final class BinaryDialect extends Dialect {
    private final PositionList positions;

    private BinaryDialect(SvesParameters set) {
        super(set, wholeBytes(set.qBits()), BitOrder.MSB);
        positions = PositionList.ofBinarySet(set, shapeF());
    }

    static Dialect of(Fields fields) throws InvalidAlgorithmParameterException {
        return new BinaryDialect(SvesFile.read(fields, 2, List.of()));
    }

    private static int wholeBytes(int bits) {
        return Byte.SIZE * Packing.length(1, bits);
    }

    @Override
    public Bpgm bpgm() {
        return new Bpgm(new IgfMgf1(set), shapeR(), 1);
    }

    @Override
    public Mgf mgf() {
        return new Mgf1();
    }

    @Override
    public Digits digits() {
        return new BinaryDigits(set);
    }

    @Override
    public int privateKeyBytes() {
        return positions.length() + codec.length();
    }

    @Override
    public PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        checkLength("A raw private key", raw, privateKeyBytes());
        return new PrivateParts(
                positions.read(raw, 0, "F", w), Arrays.copyOfRange(raw, positions.length(), raw.length));
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w) {
        positions.write(bigF, raw, 0, w);
        System.arraycopy(packedH, 0, raw, positions.length(), packedH.length);
    }

    /** IGF-MGF1: a candidate is the low c bits of each one or two bytes of stream(sData). */
    private static final class IgfMgf1 extends Igf {
        IgfMgf1(SvesParameters set) {
            super(set);
        }

        @Override
        protected void read(Seed sData, int[] numbers, Workspace w) {
            readForwards(sData, wholeBytes(set.c()), numbers, w);
        }
    }
}
