package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Coefficients;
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
import java.util.HexFormat;
import java.util.List;

/**
 * IEEE 1363.1-2008 and EESS #1, as the designers' libntruencrypt has it: p = 3 and q a power of two. A raw key is
 * tag || 3 || oid || RE2OSP(h), and in a private key then F, as positions or as trits.
 */
final class TernaryDialect extends Dialect {
    private static final int HEADER_BYTES = 5;
    private static final byte PUBLIC = 0x01;

    /** F is packed in the shorter way. The only private tag that anyone writes. */
    private static final byte PRIVATE = 0x02;

    private static final byte PRIVATE_TRITS = (byte) 0xfe;
    private static final byte PRIVATE_POSITIONS = (byte) 0xff;

    private final PositionList positions;
    private final byte[] oid;

    private TernaryDialect(SvesParameters set) {
        super(set, set.qBits(), BitOrder.MSB);
        positions = new PositionList(shapeF(), Integer.SIZE - Integer.numberOfLeadingZeros(set.n()));
        oid = set.oid();
    }

    static Dialect of(Fields fields) throws InvalidAlgorithmParameterException {
        return new TernaryDialect(SvesFile.read(fields, 3, List.of()));
    }

    @Override
    public Bpgm bpgm() {
        return new Bpgm(new Igf2(set), shapeR(), 1);
    }

    @Override
    public Mgf mgf() {
        return new MgfTp1(set.n(), BitOrder.MSB, 0);
    }

    @Override
    public Digits digits() {
        return new TernaryDigits(set, BitOrder.MSB);
    }

    @Override
    public int publicKeyBytes() {
        return HEADER_BYTES + codec.length();
    }

    @Override
    public int privateKeyBytes() {
        return privateKeyBytes(packsTrits());
    }

    private int privateKeyBytes(boolean trits) {
        return publicKeyBytes() + (trits ? Trits.length(set.n()) : positions.length());
    }

    /** A simple F is written as trits where they are strictly shorter. */
    private boolean packsTrits() {
        return !set.productForm() && Trits.length(set.n()) < positions.length();
    }

    @Override
    public byte[] readPublic(byte[] raw) throws InvalidKeyException {
        if (raw[0] != PUBLIC) {
            throw wrongTag("public", raw[0]);
        }
        return packedH(raw);
    }

    @Override
    public byte[] writePublic(byte[] packedH) {
        byte[] raw = new byte[publicKeyBytes()];
        writeStart(PUBLIC, packedH, raw);
        return raw;
    }

    @Override
    public PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        byte tag = raw.length == 0 ? PRIVATE : raw[0];
        if (tag != PRIVATE && tag != PRIVATE_POSITIONS && (tag != PRIVATE_TRITS || set.productForm())) {
            throw wrongTag("private", tag);
        }
        boolean trits = tag == PRIVATE ? packsTrits() : tag == PRIVATE_TRITS;
        checkLength("A raw private key", raw, privateKeyBytes(trits));
        byte[] packedH = packedH(raw);
        int at = publicKeyBytes();
        return new PrivateParts(trits ? readTrits(raw, at, w) : positions.read(raw, at, "F", w), packedH);
    }

    private SmallPolynomial readTrits(byte[] raw, int at, Workspace w) throws InvalidKeyException {
        int[] coefficients = w.polynomial();
        if (Trits.unpack(raw, at, coefficients, set.n()) == 0) {
            throw new InvalidKeyException("F has a byte above 242, or trits beyond N that are not zero");
        }
        Coefficients.centreMod3(coefficients);
        return SmallPolynomial.fromCoefficients(coefficients, shapeF(), "F");
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w) {
        writeStart(PRIVATE, packedH, raw);
        if (packsTrits()) {
            int[] trits = w.polynomial();
            for (int i = 0; i < trits.length; i++) {
                trits[i] = Mod3.reduceSigned(bigF.coefficients()[i]);
            }
            Trits.pack(trits, set.n(), raw, publicKeyBytes());
        } else {
            positions.write(bigF, raw, publicKeyBytes(), w);
        }
    }

    private void writeStart(byte tag, byte[] packedH, byte[] raw) {
        raw[0] = tag;
        raw[1] = (byte) oid.length;
        System.arraycopy(oid, 0, raw, 2, oid.length);
        System.arraycopy(packedH, 0, raw, HEADER_BYTES, packedH.length);
    }

    private byte[] packedH(byte[] raw) throws InvalidKeyException {
        if (raw[1] != oid.length || !Arrays.equals(raw, 2, HEADER_BYTES, oid, 0, oid.length)) {
            throw new InvalidKeyException("The key is not of " + set.name() + ": its header should name the oid "
                    + HexFormat.of().formatHex(oid));
        }
        return Arrays.copyOfRange(raw, HEADER_BYTES, publicKeyBytes());
    }

    private InvalidKeyException wrongTag(String kind, byte tag) {
        return new InvalidKeyException("A raw " + kind + " key of " + set.name() + " cannot start with the tag "
                + HexFormat.of().toHexDigits(tag));
    }

    /** IGF-2: a candidate is each c bits of stream(H(sData)). */
    private static final class Igf2 extends Igf {
        Igf2(SvesParameters set) {
            super(set);
        }

        @Override
        protected void read(Seed sData, int[] numbers, Workspace w) {
            readForwards(sData.hashed(w), set.c(), numbers, w);
        }
    }
}
