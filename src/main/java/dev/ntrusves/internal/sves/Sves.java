package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Scheme;
import java.security.InvalidKeyException;
import java.security.ProviderException;

/**
 * NTRUEncrypt SVES-3 with one parameter set: its pieces, planned once, and the ways to come by its keys. {@link Naep}
 * has encryption and decryption, and docs/sves.md the whole algorithm.
 */
public final class Sves implements Scheme {
    final SvesParameters set;
    final Ring ring;
    final Modulus modulus;
    final RingCodec codec;
    final Shape shapeF;
    final Shape shapeG;
    /** Of h, fixed, with r. */
    final Convolution blinding;
    /** Of F, fixed, with e or h. */
    final Convolution opening;

    final Naep naep;
    final KeyAlgebra algebra;
    final RawKeys rawKeys;

    /** Plans a validated set. */
    public Sves(SvesParameters set) {
        this.set = set;
        ring = Ring.of(set.n());
        modulus = new Modulus(set.q());
        codec = new RingCodec(set);
        int d = set.dF().get(0);
        shapeF = set.plainF() ? Shape.simple(d, d - 1) : Shape.balanced(set.dF(), set.p());
        shapeG = Shape.simple(set.gPlus(), set.gMinus());
        Shape shapeR = Shape.balanced(set.dr(), set.p());
        Bound centred = Bound.dense(set.n(), set.q() / 2);
        blinding = new Convolution(set.n(), centred, shapeR.bound());
        opening = new Convolution(set.n(), shapeF.bound(), centred);
        naep = new Naep(set, new Bpgm(set, shapeR), new Mgf(set));
        algebra = new KeyAlgebra(set, shapeF, shapeG, opening);
        rawKeys = switch (set.dialect()) {
            case BINARY -> new BinaryRawKeys(set, shapeF);
            case EESS -> new EessRawKeys(set, shapeF);
            case BC -> new BcRawKeys(set, shapeF);
        };
    }

    @Override
    public SvesPrivateKey generate(RandomSource random) {
        if (set.plainF()) {
            throw new UnsupportedOperationException("Keys of " + set.name() + " are imported, never generated");
        }
        for (int attempt = 0; attempt < Naep.MAX_ATTEMPTS; attempt++) {
            try (Workspace w = ring.borrow()) {
                SmallPolynomial bigF = SmallPolynomial.random(shapeF, random, w);
                SmallPolynomial g = SmallPolynomial.random(shapeG, random, w);
                int[] h = w.polynomial();
                if (algebra.computeH(bigF, g, h, w)) {
                    return new SvesPrivateKey(this, new SvesPublicKey(this, codec.encode(h)), bigF, null, w);
                }
            }
        }
        throw new ProviderException("None of " + Naep.MAX_ATTEMPTS
                + " draws had an inverse: the random source is broken, or " + set.name() + " has hardly any keys");
    }

    @Override
    public SvesPublicKey decodePublic(byte[] raw) throws InvalidKeyException {
        checkLength("A raw public key", raw, set.publicKeyBytes());
        return decodeRing(rawKeys.readPublic(raw));
    }

    /** Validates and copies RE2OSP(h). */
    public SvesPublicKey decodeRing(byte[] bytes) throws InvalidKeyException {
        checkLength("The polynomial h", bytes, set.ringLen());
        byte[] copy = bytes.clone();
        try (Workspace w = ring.borrow()) {
            int[] h = w.polynomial();
            if (!codec.decode(copy, h)) {
                throw new InvalidKeyException("The polynomial h has a coefficient that is not below " + set.q()
                        + ", or spare bits that are not zero");
            }
            algebra.checkPublic(h);
        }
        return new SvesPublicKey(this, copy);
    }

    @Override
    public SvesPrivateKey decodePrivate(byte[] raw) throws InvalidKeyException {
        try (Workspace w = ring.borrow()) {
            RawKeys.Contents contents = rawKeys.readPrivate(raw, w);
            SvesPublicKey publicKey = decodeRing(contents.ring());
            algebra.checkPair(contents.bigF(), publicKey.centred(w), w);
            KeptSpectrum fp = set.plainF() ? algebra.invertMod3(contents.bigF(), w) : null;
            return new SvesPrivateKey(this, publicKey, contents.bigF(), fp, w);
        }
    }

    /** Validates the F and g of a binary key in the form of Buchmann et al., and computes h from them. */
    public SvesPrivateKey decodeSparse(byte[] sparseF, byte[] sparseG) throws InvalidKeyException {
        checkLength("The polynomial F", sparseF, SparseForm.length(set, shapeF));
        checkLength("The polynomial g", sparseG, SparseForm.length(set, shapeG));
        try (Workspace w = ring.borrow()) {
            SmallPolynomial bigF = SparseForm.readDescending(sparseF, set, shapeF, "F", w);
            SmallPolynomial g = SparseForm.readDescending(sparseG, set, shapeG, "g", w);
            int[] h = w.polynomial();
            if (!algebra.recomputeH(bigF, g, h, w)) {
                throw new InvalidKeyException("f = 1 + 2F has no inverse modulo " + set.q());
            }
            return new SvesPrivateKey(this, new SvesPublicKey(this, codec.encode(h)), bigF, null, w);
        }
    }

    private void checkLength(String what, byte[] bytes, int expected) throws InvalidKeyException {
        RawKeys.checkLength(what, set, bytes, expected);
    }
}
