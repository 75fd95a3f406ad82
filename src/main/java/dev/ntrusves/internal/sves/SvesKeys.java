package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.poly.ConstantTimeMultiplier;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.sparse.PaperMultipliers;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.FixedWeight;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.spec.Multiplication;
import java.security.InvalidKeyException;
import java.security.ProviderException;

/** Makes, reads and writes the keys of one SVES set. Timing: shows only whether, and why, a key is refused. */
public final class SvesKeys {
    final Dialect dialect;
    final WorkspacePool workspaces;
    final Modulus modulus;
    final KeyAlgebra algebra;

    private final Multiplier constantTime;

    SvesKeys(Dialect dialect) {
        this.dialect = dialect;
        workspaces = WorkspacePool.of(dialect.set.n());
        modulus = new Modulus(dialect.set.q());
        algebra = new KeyAlgebra(dialect, modulus);
        constantTime = new ConstantTimeMultiplier(dialect.set.n(), modulus, dialect.shapeR(), dialect.shapeF());
    }

    /** Returns the multiplier for a key to prepare itself with. */
    Multiplier multiplier(Multiplication choice) {
        return choice == Multiplication.CONSTANT_TIME ? constantTime : PaperMultipliers.of(choice, modulus);
    }

    /** Key generation, in the steps of docs/sves.md, for a set with f = 1 + p * F. The caller closes the source. */
    public DecryptionKey generate(RandomSource random) {
        if (dialect.hasPlainF()) {
            throw new UnsupportedOperationException("Keys of " + dialect.set.name() + " are imported, never generated");
        }
        for (int attempt = 0; attempt < Sves.MAX_ATTEMPTS; attempt++) {
            try (Workspace w = workspaces.borrow()) {
                // Step 1: draw F, then g.
                SmallPolynomial bigF = draw(dialect.shapeF(), random, w);
                SmallPolynomial g = draw(dialect.shapeG(), random, w);

                // Steps 2 and 3: h = p * g / f, if the inverses exist.
                int[] h = w.polynomial();
                if (algebra.computeH(bigF, g, h, w)) {
                    return new DecryptionKey(new EncryptionKey(this, dialect.codec.pack(h)), bigF, null, w);
                }
            }
        }
        throw new ProviderException("None of " + Sves.MAX_ATTEMPTS + " draws had an inverse: the random source is"
                + " broken, or " + dialect.set.name() + " has hardly any keys");
    }

    /** Draws each factor uniformly. Keys from a seed depend on every detail of this. */
    private static SmallPolynomial draw(Shape shape, RandomSource random, Workspace w) {
        SmallPolynomial result = SmallPolynomial.borrowed(shape, w);
        int[] values = w.polynomial();
        byte[] bytes = w.bytes(FixedWeight.BYTES_EACH * values.length);
        for (int factor = 0; factor < shape.factors(); factor++) {
            random.fill(bytes);
            FixedWeight.sample(bytes, 0, shape.plus(factor), shape.minus(factor), values, values.length);
            result.setFactor(factor, values, w);
        }
        return result;
    }

    /** Validates and copies a raw public key. */
    public EncryptionKey readPublic(byte[] raw) throws InvalidKeyException {
        dialect.checkLength("A raw public key", raw, dialect.publicKeyBytes());
        return readPackedH(dialect.readPublic(raw));
    }

    /** Validates and copies RE2OSP(h). */
    public EncryptionKey readPackedH(byte[] bytes) throws InvalidKeyException {
        dialect.checkLength("The polynomial h", bytes, dialect.codec.length());
        byte[] packedH = bytes.clone();
        try (Workspace w = workspaces.borrow()) {
            int[] h = w.polynomial();
            if (!dialect.codec.unpack(packedH, h)) {
                throw new InvalidKeyException("The polynomial h has a coefficient that is not below " + modulus.q()
                        + ", or spare bits that are not zero");
            }
            algebra.checkPublic(h);
        }
        return new EncryptionKey(this, packedH);
    }

    /** Validates and copies a raw private key. */
    public DecryptionKey readPrivate(byte[] raw) throws InvalidKeyException {
        try (Workspace w = workspaces.borrow()) {
            Dialect.PrivateParts parts = dialect.readPrivate(raw, w);
            EncryptionKey publicKey = readPackedH(parts.packedH());
            algebra.checkPair(parts.bigF(), publicKey.centredH(w), w);
            KeptSpectrum fp = dialect.hasPlainF() ? algebra.invertMod3(parts.bigF(), w) : null;
            return new DecryptionKey(publicKey, parts.bigF(), fp, w);
        }
    }

    /** Writes a raw private key into zeros, which the caller wipes even after a failure. */
    public void writePrivate(DecryptionKey key, byte[] raw) {
        try (Workspace w = workspaces.borrow()) {
            dialect.writePrivate(key.bigF, key.publicKey().packedH, raw, w);
            key.checkAlive();
        }
    }
}
