package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Igf;
import dev.ntrusves.internal.sves.padding.Mgf;
import dev.ntrusves.internal.sves.padding.MgfTp1;
import dev.ntrusves.internal.sves.padding.SfDigits;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;

/**
 * net.sf.ntru 1.2, a relative of {@link BcDialect}. A raw public key is N || q || RE2OSP(h), with two bytes for each
 * number. A raw private key is the public one, then N || q || a byte of flags, then what {@link SecretCodec} writes.
 */
final class SfDialect extends Dialect {
    private static final int HEADER_BYTES = 2 * Short.BYTES;
    private static final int SPARSE = 1;
    private static final int FAST_FP = 2;
    private static final int PRODUCT = 4;

    private final int minCallsR;
    private final boolean sparse;
    private final boolean spareFirst;
    private final SecretCodec secret;

    private SfDialect(SvesParameters set, int minCallsR, boolean sparse, boolean spareFirst) {
        super(set, set.qBits(), BitOrder.LSB);
        this.minCallsR = minCallsR;
        this.sparse = sparse;
        this.spareFirst = spareFirst;
        secret = new SecretCodec(set, shapeF(), true);
    }

    static Dialect of(Fields fields) throws InvalidAlgorithmParameterException {
        SvesParameters set = SvesFile.read(fields, 3, List.of("minCallsR", "sparse", "spareTrit"));
        return new SfDialect(
                set,
                fields.number("minCallsR", 1, set.n()),
                fields.choice("sparse", List.of("yes", "no")).equals("yes"),
                fields.choice("spareTrit", List.of("first", "last")).equals("first"));
    }

    @Override
    public boolean hasPlainF() {
        return !set.productForm();
    }

    /** The library multiplies h by p twice. */
    @Override
    public int factorOfG() {
        return set.p() * set.p();
    }

    /** The library also counts half of the spare trit, which at N = 1499 allows a last byte of only seven bits. */
    @Override
    public int maxDecryptedLen() {
        return 3 * (spareFirst ? set.n() - 1 : set.n()) / 2 / Byte.SIZE - set.bLen() - 1;
    }

    @Override
    public Bpgm bpgm() {
        Igf igf = new BackwardIgf(set, minCallsR, BackwardIgf.Refill.KEEPS_REST);
        return new Bpgm(igf, shapeR(), sparse || set.productForm() ? 1 : -1);
    }

    @Override
    public Mgf mgf() {
        return new MgfTp1(set.n(), BitOrder.LSB, 0);
    }

    @Override
    public Digits digits() {
        return new SfDigits(set, spareFirst);
    }

    @Override
    public int publicKeyBytes() {
        return HEADER_BYTES + codec.length();
    }

    @Override
    public int privateKeyBytes() {
        return publicKeyBytes() + HEADER_BYTES + 1 + secret.length();
    }

    @Override
    public byte[] readPublic(byte[] raw) throws InvalidKeyException {
        checkHeader(raw, 0);
        return Arrays.copyOfRange(raw, HEADER_BYTES, publicKeyBytes());
    }

    @Override
    public byte[] writePublic(byte[] packedH) {
        return ByteBuffer.allocate(publicKeyBytes())
                .putInt(header())
                .put(packedH)
                .array();
    }

    @Override
    public PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        if (raw.length == privateKeyBytes() - publicKeyBytes()) {
            throw new InvalidKeyException("This is the private key of " + set.name() + " alone, but decryption needs"
                    + " the public key too: give EncryptionKeyPair.getEncoded(), which is the public key's bytes and"
                    + " then these");
        }
        checkLength("A raw private key", raw, privateKeyBytes());
        byte[] packedH = readPublic(raw);
        checkHeader(raw, publicKeyBytes());
        if (raw[publicKeyBytes() + HEADER_BYTES] != flags()) {
            throw new InvalidKeyException("The key is not of " + set.name() + ": its flags should be " + flags());
        }
        return new PrivateParts(secret.read(raw, w), packedH);
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w) {
        ByteBuffer.wrap(raw).putInt(header()).put(packedH).putInt(header()).put(flags());
        secret.write(bigF, raw, w);
    }

    private void checkHeader(byte[] raw, int at) throws InvalidKeyException {
        if (ByteBuffer.wrap(raw).getInt(at) != header()) {
            throw new InvalidKeyException("The key is not of " + set.name() + ": byte " + at + " should begin N = "
                    + set.n() + " and q = " + set.q());
        }
    }

    private int header() {
        return set.n() << Short.SIZE | set.q();
    }

    private byte flags() {
        return (byte) ((sparse ? SPARSE : 0) | (set.productForm() ? FAST_FP | PRODUCT : 0));
    }
}
