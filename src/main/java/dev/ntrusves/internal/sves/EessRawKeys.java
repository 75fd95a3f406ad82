package dev.ntrusves.internal.sves;

import static dev.ntrusves.internal.params.SvesParameters.BLOB_HEADER_BYTES;

import dev.ntrusves.internal.ct.Mod3;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Packing;
import dev.ntrusves.internal.poly.Trits;
import dev.ntrusves.internal.poly.Workspace;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.HexFormat;

/** The designers' key blobs: tag || 3 || oid || RE2OSP(h), and in a private key then F, as positions or as trits. */
final class EessRawKeys implements RawKeys {
    private static final byte PUBLIC = 0x01;
    /** F is packed in the shorter way. The only private tag that anyone writes. */
    private static final byte PRIVATE = 0x02;

    private static final byte PRIVATE_TRITS = (byte) 0xfe;
    private static final byte PRIVATE_POSITIONS = (byte) 0xff;

    private final SvesParameters set;
    private final Shape shape;
    private final byte[] oid;

    EessRawKeys(SvesParameters set, Shape shape) {
        this.set = set;
        this.shape = shape;
        this.oid = set.oid();
    }

    @Override
    public byte[] readPublic(byte[] raw) throws InvalidKeyException {
        if (raw[0] != PUBLIC) {
            throw wrongTag("public", raw[0]);
        }
        return ring(raw);
    }

    @Override
    public byte[] writePublic(byte[] ring) {
        return blob(PUBLIC, ring, new byte[set.publicKeyBytes()]);
    }

    @Override
    public Contents readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        byte tag = raw.length == 0 ? PRIVATE : raw[0];
        if (tag != PRIVATE && tag != PRIVATE_POSITIONS && (tag != PRIVATE_TRITS || shape.isProduct())) {
            throw wrongTag("private", tag);
        }
        boolean trits = tag == PRIVATE ? set.packsTrits() : tag == PRIVATE_TRITS;
        int at = set.publicKeyBytes();
        RawKeys.checkLength("A raw private key", set, raw, at + (trits ? set.tritBytes() : set.positionListBytes()));
        byte[] ring = ring(raw);
        return new Contents(trits ? readTrits(raw, at, w) : readPositions(raw, at, w), ring);
    }

    private SmallPolynomial readTrits(byte[] raw, int at, Workspace w) throws InvalidKeyException {
        int[] coefficients = w.polynomial();
        if (Trits.unpack(raw, at, coefficients, set.n()) == 0) {
            throw new InvalidKeyException("F has a byte above 242, or trits beyond N that are not zero");
        }
        for (int i = 0; i < coefficients.length; i++) {
            coefficients[i] = Mod3.centre(coefficients[i]);
        }
        return SmallPolynomial.fromCoefficients(coefficients, shape, "F");
    }

    private SmallPolynomial readPositions(byte[] raw, int at, Workspace w) throws InvalidKeyException {
        int[] positions = w.ints(shape.positions());
        int spareBits = -positions.length * set.positionBits() & 7;
        if ((raw[raw.length - 1] & ((1 << spareBits) - 1)) != 0) {
            throw new InvalidKeyException("F has spare bits that are not zero");
        }
        Packing.unpackMsb(raw, at, set.positionBits(), positions, positions.length);
        return SmallPolynomial.fromPositions(positions, shape, "F", w);
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] ring, byte[] raw, Workspace w) {
        blob(PRIVATE, ring, raw);
        if (set.packsTrits()) {
            int[] trits = w.polynomial();
            for (int i = 0; i < trits.length; i++) {
                trits[i] = Mod3.reduceSigned(bigF.coefficients()[i]);
            }
            Trits.pack(trits, set.n(), raw, set.publicKeyBytes());
        } else {
            int[] positions = bigF.ascendingPositions(w);
            Packing.packMsb(positions, positions.length, set.positionBits(), raw, set.publicKeyBytes());
        }
    }

    private byte[] blob(byte tag, byte[] ring, byte[] raw) {
        raw[0] = tag;
        raw[1] = (byte) oid.length;
        System.arraycopy(oid, 0, raw, 2, oid.length);
        System.arraycopy(ring, 0, raw, BLOB_HEADER_BYTES, ring.length);
        return raw;
    }

    private byte[] ring(byte[] raw) throws InvalidKeyException {
        if (raw[1] != oid.length || !Arrays.equals(raw, 2, BLOB_HEADER_BYTES, oid, 0, oid.length)) {
            throw new InvalidKeyException("The key is not of " + set.name() + ": its header should name the oid "
                    + HexFormat.of().formatHex(oid));
        }
        return Arrays.copyOfRange(raw, BLOB_HEADER_BYTES, set.publicKeyBytes());
    }

    private InvalidKeyException wrongTag(String kind, byte tag) {
        return new InvalidKeyException("A raw " + kind + " key of " + set.name() + " cannot start with the tag "
                + HexFormat.of().toHexDigits(tag));
    }
}
