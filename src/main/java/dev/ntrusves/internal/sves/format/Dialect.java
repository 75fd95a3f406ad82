package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Mgf;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.List;

/**
 * One of the wire formats that go by the name SVES, with the numbers of one set. No two of them interoperate. A
 * subclass holds all that is particular to its dialect: the fields of its files, its choice of padding, and its raw
 * keys, which are the bytes that its original implementation reads and writes.
 */
public abstract class Dialect {
    /** The numbers of the set. */
    public final SvesParameters set;

    /** RE2OSP. */
    public final PolynomialCodec codec;

    /** The parts of a private key. F has its shape and lies in scratch space; h is not checked yet. */
    @SuppressWarnings("ArrayRecordComponent") // a pair of results, never compared
    public record PrivateParts(SmallPolynomial bigF, byte[] packedH) {}

    Dialect(SvesParameters set, int coefficientBits, BitOrder order) {
        this.set = set;
        codec = new PolynomialCodec(set, coefficientBits, order);
    }

    /** Reads a parameter file. This is the table of dialects. */
    public static Dialect read(Fields fields) throws InvalidAlgorithmParameterException {
        Dialect dialect = switch (fields.choice("scheme", List.of("binary", "ternary", "bc", "sf"))) {
            case "binary" -> BinaryDialect.of(fields);
            case "ternary" -> TernaryDialect.of(fields);
            case "bc" -> BcDialect.of(fields);
            case "sf" -> SfDialect.of(fields);
            default -> throw new IllegalStateException("A dialect is listed but has no case");
        };
        if (dialect.set.hTruncLen() > dialect.codec.length()) {
            throw fields.refuse("hTruncLen", "the public key has only " + dialect.codec.length() + " bytes");
        }
        return dialect;
    }

    /** Tells whether f is F itself, and not 1 + p * F. */
    public boolean hasPlainF() {
        return false;
    }

    /** Returns the k of the key equation f * h = k * g. */
    public int factorOfG() {
        return set.p();
    }

    /** Returns the length of the longest message that is decrypted, which is at least maxMsgLen. */
    public int maxDecryptedLen() {
        return set.maxMsgLen();
    }

    /** Returns the weights of F. A plain f has one -1 fewer, or it would have no inverse. */
    public final Shape shapeF() {
        int d = set.dF().get(0);
        return hasPlainF() ? Shape.simple(d, d - 1) : Shape.balanced(set.dF(), set.p());
    }

    /** Returns the weights of g. */
    public final Shape shapeG() {
        return Shape.simple(set.gPlus(), set.gMinus());
    }

    /** Returns the weights of r. */
    public final Shape shapeR() {
        return Shape.balanced(set.dr(), set.p());
    }

    /** Plans the derivation of r. */
    public abstract Bpgm bpgm();

    /** Plans the derivation of the mask. */
    public abstract Mgf mgf();

    /** Plans the conversion between M and m'. */
    public abstract Digits digits();

    /** Returns the length of a raw public key. */
    public int publicKeyBytes() {
        return codec.length();
    }

    /** Returns the length of a raw private key, in its one written form. */
    public abstract int privateKeyBytes();

    /** Returns RE2OSP(h) from a raw public key of the right length. */
    public byte[] readPublic(byte[] raw) throws InvalidKeyException {
        return raw;
    }

    /** Returns a new raw public key. */
    public byte[] writePublic(byte[] packedH) {
        return packedH.clone();
    }

    /** Takes a raw private key apart. Timing: shows only whether, and why, the key is refused. */
    public abstract PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException;

    /** Writes a raw private key into zeros. Timing: hides F. */
    public abstract void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w);

    /** Refuses a key, or a part of one, that has the wrong length. */
    public final void checkLength(String what, byte[] bytes, int expected) throws InvalidKeyException {
        if (bytes.length != expected) {
            throw new InvalidKeyException(
                    what + " of " + set.name() + " has " + expected + " bytes, but this one has " + bytes.length);
        }
    }
}
