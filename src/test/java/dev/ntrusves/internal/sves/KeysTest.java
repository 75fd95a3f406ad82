package dev.ntrusves.internal.sves;

import static dev.ntrusves.internal.sves.Multiplier.CONSTANT_TIME;
import static dev.ntrusves.support.PlainSves.join;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.Fft;
import dev.ntrusves.internal.poly.InverseModPowerOfTwo;
import dev.ntrusves.internal.poly.InverseModPrime;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.Plain;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.Reachable;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that are put together by hand: good ones in each raw form, and a bad one for each check of import. */
class KeysTest {
    private static final String EACH_KIND = "dev.ntrusves.internal.sves.Sets#eachKind";

    private final Random random = new Random(7);
    private SvesParameters set;
    private Sves sves;
    /** The positions of each factor of F: the +1s ascending, then the -1s ascending. */
    private final List<int[]> factors = new ArrayList<>();

    private int[] g;

    private void use(SvesParameters chosen) {
        set = chosen;
        sves = new Sves(set);
        factors.clear();
        for (int d : set.dF()) {
            int[] positions = Plain.positions(random, set.n(), (set.p() - 1) * d - (set.plainF() ? 1 : 0));
            Arrays.sort(positions, 0, d);
            Arrays.sort(positions, d, positions.length);
            factors.add(positions);
        }
        g = Plain.ternary(set.n(), Plain.positions(random, set.n(), set.gPlus() + set.gMinus()), set.gPlus());
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void readsAndWritesAGoodKey(String name) throws Exception {
        use(Sets.named(name));
        byte[] raw = privateKey(ring(), secret());
        SvesPrivateKey key = sves.decodePrivate(raw);
        assertArrayEquals(raw, Materials.raw(key));
        assertArrayEquals(join(header(1), ring()), key.publicMaterial().raw());
        assertArrayEquals(ring(), sves.decodePublic(join(header(1), ring())).ring());
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesWrongLengths(String name) {
        use(Sets.named(name));
        byte[] raw = privateKey(ring(), secret());
        for (int step : new int[] {-1, 1}) {
            assertRefused("bytes", Arrays.copyOf(raw, raw.length + step));
            assertRefused("bytes", () -> sves.decodeRing(Arrays.copyOf(ring(), set.ringLen() + step)));
            assertRefused("bytes", () -> sves.decodePublic(Arrays.copyOf(header(1), set.publicKeyBytes() + step)));
        }
        assertRefused("bytes", new byte[0]);
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesABadH(String name) {
        use(Sets.named(name));
        PlainSves plain = new PlainSves(set);
        assertRefused("all zeros", privateKey(new byte[set.ringLen()], secret()));
        int[] h = plain.decode(ring());
        h[0] ^= h[0] == set.q() - 1 ? 4 : 1;
        assertRefused("wrong sum", () -> sves.decodeRing(plain.encode(h)));
        byte[] ring = ring();
        ring[ring.length - 1] |= (byte) (set.dialect() == Dialect.BC ? 0x80 : 1);
        h[1] = set.q();
        assertRefused("not below", () -> sves.decodeRing(set.p() == 2 ? plain.encode(h) : ring));
    }

    @Test
    void qMinusOneIsInRangeEverywhere() {
        use(Sets.named("ees251ep6"));
        byte[] ring = new byte[set.ringLen()];
        Arrays.fill(ring, (byte) (set.q() - 1));
        assertRefused("wrong sum", () -> sves.decodeRing(ring));
    }

    @Test
    void aSinglePositionIsInDescendingOrder() throws Exception {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(1), 1, 0, 0));
        assertArrayEquals(
                sparseF(), sparse(sves.decodeSparse(sparseF(), new byte[1])).get(0));
    }

    /** The sum of g stays as it is, and one coefficient goes just out of range. */
    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesAGThatIsNotSmall(String name) {
        for (int step : new int[] {1, -1}) {
            use(Sets.named(name));
            int extreme = step > 0 ? 1 : 2 - set.p();
            int[] places =
                    IntStream.range(0, set.n()).filter(i -> g[i] == extreme).toArray();
            g[places[0]] += step;
            g[places[1]] -= step;
            assertRefused("belong together", privateKey(ring(), secret()));
        }
    }

    /** The public key shows the weight of g only modulo q. */
    @Test
    void refusesAGWhoseWeightIsTooHighByQ() {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(48), 20, 0, 0));
        g = Plain.ternary(251, Plain.positions(random, 251, 20 + 197), 20 + 197);
        assertRefused("belong together", privateKey(ring(), secret()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees347ep3", "ees659ep1", "ees401ep2", "bc-APR2011_439_FAST"})
    void refusesBadPositionsInEachFactor(String name) {
        use(Sets.named(name));
        byte[] ring = ring();
        for (int[] factor : factors) {
            int last = factor.length - 1;
            int good = factor[last];
            for (int bad : new int[] {factor[0], factor[last - 1], set.n(), (1 << set.positionBits()) - 1}) {
                factor[last] = bad;
                assertRefused("repeated or not below N", privateKey(ring, secret()));
            }
            factor[last] = good;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ees1087ep1", "bc-APR2011_439_FAST"})
    void refusesEachSpareBitAmongThePositions(String name) {
        use(Sets.named(name));
        byte[] ring = ring();
        byte[] good = secret();
        factors.forEach(factor -> Arrays.fill(factor, -1));
        byte[] used = secret();
        int tried = 0;
        for (int bit = 0; bit < 8 * used.length; bit++) {
            if ((used[bit / 8] >> bit % 8 & 1) == 0) {
                byte[] secret = good.clone();
                secret[bit / 8] |= (byte) (1 << bit % 8);
                assertRefused("spare bits", privateKey(ring, secret));
                tried++;
            }
        }
        assertTrue(tried > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees449ep1", "bc-APR2011_439"})
    void refusesTritsOfAnotherWeightOrSum(String name) {
        use(Sets.named(name));
        byte[] ring = ring();
        int[] heavier = factor(0);
        int[] zeros = IntStream.range(0, set.n()).filter(i -> heavier[i] == 0).toArray();
        heavier[zeros[0]] = 1;
        heavier[zeros[1]] = -1;
        assertRefused("weight", privateKey(ring, trits(heavier)));
        int[] flipped = factor(0);
        flipped[factors.get(0)[0]] = -1;
        assertRefused("weight", privateKey(ring, trits(flipped)));
    }

    @Test
    void refusesTritsThatAreNotCanonical() {
        use(Sets.named("ees449ep1"));
        byte[] secret = secret();
        secret[secret.length - 1] += 81;
        assertRefused("beyond N", privateKey(ring(), secret));

        use(Sets.named("bc-APR2011_743"));
        BigInteger number =
                new BigInteger(1, secret()).add(BigInteger.valueOf(3).pow(set.n()));
        assertRefused("3^N", privateKey(ring(), unsigned(number)));
    }

    /** This f generates the ternary Golay code, so it divides X^11 - 1. */
    @Test
    void refusesAnFWithNoInverseModulo3() {
        use(Sets.variant(Sets.named("bc-APR2011_439"), 11, List.of(3), 3, 2, 0));
        factors.set(0, new int[] {2, 4, 5, 0, 3});
        assertRefused("no inverse modulo 3", privateKey(ring(), secret()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees449ep1", "ees659ep1", "ees401ep2"})
    void takesTheDesignersTagsAndNoOthers(String name) throws Exception {
        use(Sets.named(name));
        byte[] raw = privateKey(ring(), secret());
        assertArrayEquals(raw, Materials.raw(sves.decodePrivate(join(header(0xff), ring(), positions()))));
        byte[] asTrits = join(header(0xfe), ring(), trits(factor(0)));
        if (set.productForm()) {
            assertRefused("tag fe", asTrits);
        } else {
            assertArrayEquals(raw, Materials.raw(sves.decodePrivate(asTrits)));
        }
        assertRefused("tag 01", join(header(1), ring(), secret()));
        assertRefused("tag 02", () -> sves.decodePublic(join(header(2), ring())));
        for (int i = 1; i < 5; i++) {
            byte[] changed = raw.clone();
            changed[i] ^= 1;
            assertRefused("header", changed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees347ep3"})
    void readsAndWritesThePapersForm(String name) throws Exception {
        use(Sets.named(name));
        byte[] sparseG =
                descending(IntStream.range(0, set.n()).filter(i -> g[i] == 1).toArray());
        byte[] sparseF = sparseF();
        SvesPrivateKey key = sves.decodeSparse(sparseF, sparseG);
        assertArrayEquals(privateKey(ring(), secret()), Materials.raw(key));
        assertArrayEquals(sparseF, sparse(key).get(0));
        assertArrayEquals(sparseG, sparse(key).get(1));

        assertRefused("bytes", () -> sves.decodeSparse(join(sparseF, new byte[1]), sparseG));
        assertRefused("bytes", () -> sves.decodeSparse(sparseF, join(sparseG, new byte[1])));
        assertRefused("g has a position", () -> sves.decodeSparse(sparseF, new byte[sparseG.length]));
        for (int[] factor : factors) {
            for (int i : new int[] {0, factor.length - 2}) {
                int lower = factor[i];
                factor[i] = factor[i + 1];
                factor[i + 1] = lower;
                assertRefused("descending", () -> sves.decodeSparse(sparseF(), sparseG));
                Arrays.sort(factor);
            }
        }
    }

    /** With 98 ones in F, f(1) = 197 = q. */
    @Test
    void neitherMakesNorTakesAnFWithNoInverse() {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(98), 98, 0, 0));
        assertRefused("no inverse", () -> sves.decodeSparse(sparseF(), sparseF()));
        assertThrows(ProviderException.class, () -> sves.generate(random::nextBytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees347ep3", "ees449ep1", "ees401ep2"})
    void aNewKeyPassesImport(String name) throws Exception {
        use(Sets.named(name));
        byte[] raw = Materials.raw(sves.generate(random::nextBytes));
        assertArrayEquals(raw, Materials.raw(sves.decodePrivate(raw)));
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void destroyingWipesEveryFormOfTheKey(String name) throws Exception {
        use(Sets.named(name));
        SvesPrivateKey key = sves.decodePrivate(privateKey(ring(), secret()));
        byte[] message = {8};
        for (Multiplier multiplier : Multiplier.values()) {
            byte[] ciphertext = key.publicMaterial().encrypt(message, random::nextBytes, multiplier);
            assertArrayEquals(
                    message, Materials.decrypt(key, ciphertext, multiplier).bytes());
        }
        Class<?>[] open = {Sves.class, SvesPublicKey.class, Shape.class, Fft.class};
        List<int[]> ints = Reachable.arrays(int[].class, key, open);
        List<double[]> doubles = Reachable.arrays(double[].class, key, open);
        assertTrue(!ints.isEmpty() && !doubles.isEmpty());
        key.destroy();
        assertEquals(
                0,
                ints.stream().flatMapToInt(Arrays::stream).filter(x -> x != 0).count());
        assertEquals(
                0,
                doubles.stream()
                        .flatMapToDouble(Arrays::stream)
                        .filter(x -> x != 0)
                        .count());
        assertThrows(IllegalStateException.class, () -> Materials.raw(key));
        assertThrows(IllegalStateException.class, () -> Materials.decrypt(key, ring(), CONSTANT_TIME));
    }

    private void assertRefused(String cause, byte[] privateKey) {
        assertRefused(cause, () -> sves.decodePrivate(privateKey));
    }

    private static void assertRefused(String cause, Executable decoding) {
        String message = assertThrows(InvalidKeyException.class, decoding).getMessage();
        assertTrue(message.contains(cause), message);
    }

    private int[] factor(int i) {
        return Plain.ternary(set.n(), factors.get(i), set.dF().get(i));
    }

    /** Returns RE2OSP(p * g / f). */
    private byte[] ring() {
        int n = set.n();
        int[] bigF = set.productForm() ? Plain.multiplyAdd(factor(0), factor(1), factor(2)) : factor(0);
        int[] f = set.plainF()
                ? bigF
                : IntStream.range(0, n)
                        .map(i -> set.p() * bigF[i] + (i == 0 ? 1 : 0))
                        .toArray();
        int[] inverse = new int[n];
        try (Workspace w = Ring.of(n).borrow()) {
            assertEquals(
                    -1,
                    set.p() == 2
                            ? new InverseModPrime(n, set.q()).invert(f, inverse, w)
                            : new InverseModPowerOfTwo(n, 11, Bound.dense(n, 64)).invert(f, inverse, w));
        }
        return new PlainSves(set)
                .encode(Plain.multiply(Arrays.stream(g).map(x -> set.p() * x).toArray(), inverse, set.q()));
    }

    private byte[] privateKey(byte[] ring, byte[] secret) {
        return set.dialect() == Dialect.BINARY ? join(secret, ring) : join(header(2), ring, secret);
    }

    private byte[] header(int tag) {
        return set.dialect() == Dialect.EESS ? join(new byte[] {(byte) tag, 3}, set.oid()) : new byte[0];
    }

    private byte[] secret() {
        return set.packsTrits() || set.plainF() ? trits(factor(0)) : positions();
    }

    private byte[] positions() {
        if (set.dialect() != Dialect.BC) {
            return Plain.pack(factors.stream().flatMapToInt(Arrays::stream).toArray(), set.positionBits(), true);
        }
        byte[] lists = {};
        for (int[] factor : factors) {
            int[] minus = Arrays.copyOfRange(factor, factor.length / 2, factor.length);
            lists = join(
                    lists, Plain.pack(Arrays.copyOf(factor, minus.length), 11, false), Plain.pack(minus, 11, false));
        }
        return lists;
    }

    private byte[] trits(int[] a) {
        BigInteger number = BigInteger.ZERO;
        byte[] fives = new byte[set.tritBytes()];
        for (int i = a.length - 1; i >= 0; i--) {
            number = number.multiply(BigInteger.valueOf(3)).add(BigInteger.valueOf(a[i] + 1));
            fives[i / 5] = (byte) (3 * fives[i / 5] + Math.floorMod(a[i], 3));
        }
        return set.dialect() == Dialect.BC ? unsigned(number) : fives;
    }

    private byte[] unsigned(BigInteger number) {
        byte[] bytes = new byte[set.privateKeyBytes() - set.ringLen()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = number.shiftRight(8 * i).byteValue();
        }
        return bytes;
    }

    private static List<byte[]> sparse(SvesPrivateKey key) {
        List<byte[]> parts = List.of(new byte[key.sparseFBytes()], new byte[key.sparseGBytes()]);
        key.writeSparse(parts.get(0), parts.get(1));
        return parts;
    }

    private byte[] sparseF() {
        return factors.stream().map(this::descending).reduce(new byte[0], PlainSves::join);
    }

    private byte[] descending(int[] ascending) {
        int[] reversed = IntStream.range(0, ascending.length)
                .map(i -> ascending[ascending.length - 1 - i])
                .toArray();
        return Plain.pack(reversed, set.positionBits(), true);
    }
}
