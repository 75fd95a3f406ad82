package dev.ntrusves.internal.poly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.keys.KemSet;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import dev.ntrusves.internal.poly.inverse.InverseModPrime;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.support.Plain;
import dev.ntrusves.support.Reachable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The worst operands at every N that a set may have, within the bounds that the schemes declare there. See
 * docs/rounding.md.
 */
class EveryDegreeTest {
    private static final boolean EXHAUSTIVE = Boolean.getBoolean("exhaustive");

    /** Returns objects of a scheme that hold all its convolutions, or none if its weights do not fit this N. */
    private interface Scheme {
        List<?> at(int n) throws ReflectiveOperationException;
    }

    private record Bounds(Bound fixed, Bound varying) {}

    private static final List<Scheme> SCHEMES = schemes();

    static IntStream degrees() {
        return IntStream.rangeClosed(251, 1499)
                .filter(n -> BigInteger.valueOf(n).isProbablePrime(40));
    }

    @Test
    void thereAre186() {
        assertEquals(186, degrees().count());
    }

    @ParameterizedTest
    @MethodSource("degrees")
    void everyProductOfTheSchemesIsExact(int n) throws ReflectiveOperationException {
        Random random = new Random(n);
        List<Scheme> schemes = new ArrayList<>(SCHEMES);
        Collections.shuffle(schemes, random);
        Map<Bounds, Convolution> products = new LinkedHashMap<>();
        for (int i = 0, taken = 0; i < schemes.size() && (EXHAUSTIVE || taken < 2); i++) {
            List<?> holders = schemes.get(i).at(n);
            taken += holders.isEmpty() ? 0 : 1;
            products.putAll(products(holders));
        }
        assertFalse(products.isEmpty());
        products.forEach((bounds, product) -> check(n, bounds, product, random));
    }

    /** Holds the list in {@link #kem} to the scheme itself, whose N cannot be chosen freely. */
    @ParameterizedTest
    @ValueSource(strings = {"ntruhps2048509", "ntruhps4096821", "ntruhrss701", "ntruhrss1373", "ntruhrss701-2017"})
    void theKemDeclaresTheseBounds(String name) throws Exception {
        KemSet set = (KemSet) SetRegistry.builtIn().named(name);
        Kem scheme = Kem.of(set.parameters());
        scheme.generate(new Random(1)::nextBytes, Shuffle.SORTING);
        assertEquals(
                products(List.of(scheme)).keySet(),
                products(kem(set.parameters().n(), set.parameters().logQ())).keySet());
    }

    private static Map<Bounds, Convolution> products(List<?> holders) throws ReflectiveOperationException {
        Map<Bounds, Convolution> products = new LinkedHashMap<>();
        for (Convolution product : Reachable.arrays(Convolution.class, holders, Convolution.class)) {
            Bound fixed = Reachable.field(product, "fixedBound", Bound.class);
            products.put(new Bounds(fixed, Reachable.field(product, "varyingBound", Bound.class)), product);
        }
        return products;
    }

    private static List<Scheme> schemes() {
        List<Scheme> schemes = new ArrayList<>();
        for (SvesSet builtIn : SetRegistry.builtIn().svesSets()) {
            SvesParameters set = builtIn.dialect().set;
            schemes.add(n -> set.dF().get(0) * (set.p() - 1) < n ? sves(builtIn.dialect(), n) : List.of());
        }
        for (int logQ = 11; logQ <= 14; logQ++) {
            int bits = logQ;
            schemes.add(n -> kem(n, bits));
        }
        // A user's set: the greatest q of each kind, with the heaviest simple factors and with heavy product forms.
        for (int q : new int[] {16384, 32749}) {
            int p = q % 2 == 0 ? 3 : 2;
            schemes.add(n -> own(n, p, q, List.of(3 * n / 4 / (p - 1))));
            schemes.add(n -> own(n, p, q, List.of(40, 40, 40)));
        }
        return schemes;
    }

    private static List<?> sves(Dialect dialect, int n) {
        int weightOfG = (int) Math.min(n, dialect.shapeG().bound().sumAbs());
        return sves(n, dialect.set.q(), dialect.shapeR(), dialect.shapeF(), weightOfG);
    }

    private static List<?> own(int n, int p, int q, List<Integer> weights) {
        Shape shape = Shape.balanced(weights, p);
        return sves(n, q, shape, shape, n - 1);
    }

    /** The multiplier and the inversion are the scheme's own. KeyAlgebra plans the other two where it uses them. */
    private static List<?> sves(int n, int q, Shape r, Shape bigF, int weightOfG) {
        Bound f = new Bound(1 + 3 * bigF.bound().maxAbs(), 1 + 3 * bigF.bound().sumAbs());
        return List.of(
                new ConstantTimeMultiplier(n, new Modulus(q), r, bigF),
                q % 2 == 0 ? new InverseModPowerOfTwo(n, Integer.numberOfTrailingZeros(q), f) : inverse(n, q),
                new Convolution(n, Shape.simple(weightOfG, 0).bound(), Bound.dense(n, q / 2)),
                new Convolution(n, Bound.dense(n, 1), Bound.dense(n, 1)));
    }

    private static InverseModPrime inverse(int n, int q) {
        return new InverseModPrime(n, q == n ? 197 : q); // a set's q is never its N
    }

    private static List<?> kem(int n, int logQ) {
        Bound ternary = Bound.dense(n, 1);
        Bound modQ = Bound.dense(n, 1 << (logQ - 1));
        return List.of(
                new Convolution(n, modQ, ternary),
                new Convolution(n, ternary, modQ),
                new Convolution(n, ternary, ternary),
                new Convolution(n, modQ, modQ),
                new InverseModPowerOfTwo(n, logQ, modQ));
    }

    /**
     * Each operand has the greatest norm that its bound allows, and the second mirrors the first, so that one output is
     * as large as any can be. Constant signs fill the fields; the square waves and the noise are for the rounding.
     */
    private static void check(int n, Bounds bounds, Convolution product, Random random) {
        int[] noise = random.ints(n, 0, 2).map(bit -> 2 * bit - 1).toArray();
        int period = 1 + random.nextInt(n / 4);
        List<IntUnaryOperator> signs = List.of(i -> 1, i -> i / period % 2 * 2 - 1, i -> noise[i], i -> i % 2 * 2 - 1);
        for (int kind = 0; kind < signs.size(); kind++) {
            if (!EXHAUSTIVE && kind != n / 2 % signs.size()) {
                continue;
            }
            int[] fixed = ConvolutionTest.extreme(n, bounds.fixed, signs.get(kind));
            int[] image = ConvolutionTest.extreme(n, bounds.varying, signs.get(kind));
            int sign = random.nextBoolean() ? 1 : -1;
            int[] varying =
                    IntStream.range(0, n).map(i -> sign * image[(n - i) % n]).toArray();
            int[] expected = Arrays.stream(Plain.multiply(fixed, varying))
                    .mapToInt(x -> (int) x)
                    .toArray();
            int[] actual = new int[n];
            try (Workspace w = WorkspacePool.of(n).borrow()) {
                product.multiply(fixed, varying, actual, w);
            }
            assertArrayEquals(expected, actual, bounds::toString);
        }
    }
}
