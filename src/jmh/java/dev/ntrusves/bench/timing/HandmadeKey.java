package dev.ntrusves.bench.timing;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import dev.ntrusves.internal.sves.DecryptionKey;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.support.Plain;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** A key of a ternary set whose keys the provider only imports, with its polynomial f. */
record HandmadeKey(DecryptionKey key, int[] f) {
    /** Draws F and g, and imports them. In the sets that are timed, hardly any f lacks an inverse. */
    static HandmadeKey of(SvesSet set, Random random) {
        Dialect dialect = set.dialect();
        int n = dialect.set.n();
        int q = dialect.set.q();
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            SmallPolynomial bigF = draw(dialect.shapeF(), n, random, w);
            int[] f = bigF.coefficients().clone();
            if (!dialect.hasPlainF()) {
                Arrays.setAll(f, i -> 3 * f[i] + (i == 0 ? 1 : 0));
            }
            int[] inverse = new int[n];
            Bound bound = new Bound(
                    IntStream.of(f).map(Math::abs).max().orElseThrow(),
                    IntStream.of(f).map(Math::abs).sum());
            new InverseModPowerOfTwo(n, dialect.set.qBits(), bound).invert(f, inverse, w);
            int[] g = draw(dialect.shapeG(), n, random, w).coefficients();
            int[] h = Plain.multiply(
                    IntStream.of(g).map(c -> c * dialect.factorOfG()).toArray(), inverse, q);
            byte[] raw = new byte[dialect.privateKeyBytes()];
            dialect.writePrivate(bigF, dialect.codec.pack(h), raw, w);
            return new HandmadeKey(set.sves().keys.readPrivate(raw), f);
        } catch (InvalidKeyException e) {
            throw new IllegalStateException("The draw gave no key of " + set.name(), e);
        }
    }

    private static SmallPolynomial draw(Shape shape, int n, Random random, Workspace w) {
        SmallPolynomial result = SmallPolynomial.borrowed(shape, w);
        for (int factor = 0; factor < shape.factors(); factor++) {
            int[] positions = Plain.positions(random, n, shape.plus(factor) + shape.minus(factor));
            result.setFactor(factor, Plain.ternary(n, positions, shape.plus(factor)), w);
        }
        return result;
    }
}
