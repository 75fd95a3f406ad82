package dev.ntrusves.internal.sves.format;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.pack.BitOrder;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.padding.Bpgm;
import dev.ntrusves.internal.sves.padding.Digits;
import dev.ntrusves.internal.sves.padding.Mgf;
import dev.ntrusves.internal.sves.padding.MgfTp1;
import dev.ntrusves.internal.sves.padding.TernaryDigits;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;

/**
 * Bouncy Castle's NTRUEngine, up to release 1.81: the ternary scheme in other bit orders, and with a plain f in most
 * sets. A raw key is RE2OSP(h), and in a private key then what {@link SecretCodec} writes.
 */
final class BcDialect extends Dialect {
    private final boolean plainF;
    private final int minCallsR;
    private final SecretCodec secret;

    private BcDialect(SvesParameters set, boolean plainF, int minCallsR) {
        super(set, set.qBits(), BitOrder.LSB);
        this.plainF = plainF;
        this.minCallsR = minCallsR;
        secret = new SecretCodec(set, shapeF(), false);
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
        return new Bpgm(new BackwardIgf(set, minCallsR, BackwardIgf.Refill.DROPS_REST), shapeR(), -1);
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
        return codec.length() + secret.length();
    }

    @Override
    public PrivateParts readPrivate(byte[] raw, Workspace w) throws InvalidKeyException {
        checkLength("A raw private key", raw, privateKeyBytes());
        return new PrivateParts(secret.read(raw, w), Arrays.copyOf(raw, codec.length()));
    }

    @Override
    public void writePrivate(SmallPolynomial bigF, byte[] packedH, byte[] raw, Workspace w) {
        System.arraycopy(packedH, 0, raw, 0, packedH.length);
        secret.write(bigF, raw, w);
    }
}
