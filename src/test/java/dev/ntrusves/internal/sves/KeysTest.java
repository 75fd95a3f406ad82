package dev.ntrusves.internal.sves;

import static dev.ntrusves.support.PlainSves.join;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Bound;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.poly.inverse.InverseModPowerOfTwo;
import dev.ntrusves.internal.poly.inverse.InverseModPrime;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.support.Plain;
import dev.ntrusves.support.PlainSves;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that are put together by hand: good ones in each raw form, and a bad one for each check of import. */
class KeysTest {
    private static final String EACH_KIND = "kinds";

    private final Random random = new Random(7);
    private SvesParameters set;
    private Dialect dialect;
    private PlainSves plain;
    private Sves sves;
    /** The positions of each factor of F: the +1s ascending, then the -1s ascending. */
    private final List<int[]> factors = new ArrayList<>();

    private int[] g;

    /** The sf dialect shares these checks, and NetSfNtruTest has its own. */
    static Stream<String> kinds() {
        return Sets.eachKind().filter(name -> !name.startsWith("sf-"));
    }

    private void use(SvesParameters chosen) {
        set = chosen;
        dialect = Sets.dialect(set);
        plain = new PlainSves(set);
        sves = new Sves(dialect);
        factors.clear();
        for (int d : set.dF()) {
            int[] positions = Plain.positions(random, set.n(), (set.p() - 1) * d - (dialect.hasPlainF() ? 1 : 0));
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
        byte[] raw = privateKey(packedH(), secret());
        DecryptionKey key = sves.keys.readPrivate(raw);
        assertArrayEquals(raw, raw(key));
        assertArrayEquals(join(header(1), packedH()), key.publicKey().raw());
        assertArrayEquals(
                packedH(), sves.keys.readPublic(join(header(1), packedH())).packedH());
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesWrongLengths(String name) {
        use(Sets.named(name));
        byte[] raw = privateKey(packedH(), secret());
        for (int step : new int[] {-1, 1}) {
            assertRefused("bytes", Arrays.copyOf(raw, raw.length + step));
            assertRefused("bytes", () -> sves.keys.readPackedH(Arrays.copyOf(packedH(), packedBytes() + step)));
            assertRefused(
                    "bytes",
                    () -> sves.keys.readPublic(Arrays.copyOf(header(1), header(1).length + packedBytes() + step)));
        }
        assertRefused("bytes", new byte[0]);
    }

    @ParameterizedTest
    @MethodSource(EACH_KIND)
    void refusesABadH(String name) {
        use(Sets.named(name));

        assertRefused("all zeros", privateKey(new byte[packedBytes()], secret()));
        int[] h = plain.decode(packedH());
        h[0] ^= h[0] == set.q() - 1 ? 4 : 1;
        assertRefused("wrong sum", () -> sves.keys.readPackedH(plain.encode(h)));
        byte[] packedH = packedH();
        packedH[packedH.length - 1] |= (byte) (plain.isBc() ? 0x80 : 1);
        h[1] = set.q();
        assertRefused("not below", () -> sves.keys.readPackedH(set.p() == 2 ? plain.encode(h) : packedH));
    }

    @Test
    void qMinusOneIsInRangeEverywhere() {
        use(Sets.named("ees251ep6"));
        byte[] packedH = new byte[packedBytes()];
        Arrays.fill(packedH, (byte) (set.q() - 1));
        assertRefused("wrong sum", () -> sves.keys.readPackedH(packedH));
    }

    @Test
    void aSinglePositionIsInDescendingOrder() throws Exception {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(1), 1, 0, 0));
        assertArrayEquals(
                sparseF(),
                sparse(new FAndG(sves.keys).read(sparseF(), new byte[1])).get(0));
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
            assertRefused("belong together", privateKey(packedH(), secret()));
        }
    }

    /** The public key shows the weight of g only modulo q. */
    @Test
    void refusesAGWhoseWeightIsTooHighByQ() {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(48), 20, 0, 0));
        g = Plain.ternary(251, Plain.positions(random, 251, 20 + 197), 20 + 197);
        assertRefused("belong together", privateKey(packedH(), secret()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees347ep3", "ees659ep1", "ees401ep2", "bc-APR2011_439_FAST"})
    void refusesBadPositionsInEachFactor(String name) {
        use(Sets.named(name));
        byte[] packedH = packedH();
        for (int[] factor : factors) {
            int last = factor.length - 1;
            int good = factor[last];
            for (int bad : new int[] {factor[0], factor[last - 1], set.n(), (1 << positionBits()) - 1}) {
                factor[last] = bad;
                assertRefused("repeated or not below N", privateKey(packedH, secret()));
            }
            factor[last] = good;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees401ep2", "ees1087ep1", "bc-APR2011_439_FAST"})
    void refusesEachSpareBitAmongThePositions(String name) {
        use(Sets.named(name));
        byte[] packedH = packedH();
        byte[] good = secret();
        factors.forEach(factor -> Arrays.fill(factor, -1));
        byte[] used = secret();
        int tried = 0;
        for (int bit = 0; bit < 8 * used.length; bit++) {
            if ((used[bit / 8] >> bit % 8 & 1) == 0) {
                byte[] secret = good.clone();
                secret[bit / 8] |= (byte) (1 << bit % 8);
                assertRefused("spare bits", privateKey(packedH, secret));
                tried++;
            }
        }
        assertTrue(tried > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees449ep1", "bc-APR2011_439"})
    void refusesTritsOfAnotherWeightOrSum(String name) {
        use(Sets.named(name));
        byte[] packedH = packedH();
        int[] heavier = factor(0);
        int[] zeros = IntStream.range(0, set.n()).filter(i -> heavier[i] == 0).toArray();
        heavier[zeros[0]] = 1;
        heavier[zeros[1]] = -1;
        assertRefused("weight", privateKey(packedH, trits(heavier)));
        int[] flipped = factor(0);
        flipped[factors.get(0)[0]] = -1;
        assertRefused("weight", privateKey(packedH, trits(flipped)));
    }

    @Test
    void refusesTritsThatAreNotCanonical() {
        use(Sets.named("ees449ep1"));
        byte[] secret = secret();
        secret[secret.length - 1] += 81;
        assertRefused("beyond N", privateKey(packedH(), secret));

        use(Sets.named("bc-APR2011_743"));
        BigInteger number =
                new BigInteger(1, secret()).add(BigInteger.valueOf(3).pow(set.n()));
        assertRefused("3^N", privateKey(packedH(), unsigned(number)));
    }

    /** {@link #trits} is the BigInteger that Base3Number stands in for. The least and the greatest f come first. */
    @ParameterizedTest
    @ValueSource(strings = {"bc-APR2011_439", "bc-APR2011_743"})
    void aNumberInBase3IsItsBigInteger(String name) throws Exception {
        use(Sets.named(name));
        int[] least =
                Arrays.stream(factor(0)).map(x -> -x).sorted().map(x -> -x).toArray();
        int[] greatest = Arrays.stream(factor(0)).sorted().toArray();
        byte[] packedH = packedH();
        for (int[] f : List.of(least, greatest, factor(0))) {
            byte[] raw = privateKey(packedH, trits(f));
            try (Workspace w = WorkspacePool.of(set.n()).borrow()) {
                SmallPolynomial read = dialect.readPrivate(raw, w).bigF();
                assertArrayEquals(f, read.coefficients());
                byte[] written = new byte[dialect.privateKeyBytes()];
                dialect.writePrivate(read, packedH, written, w);
                assertArrayEquals(raw, written);
            }
        }
    }

    /** This f generates the ternary Golay code, so it divides X^11 - 1. */
    @Test
    void refusesAnFWithNoInverseModulo3() {
        use(Sets.variant(Sets.named("bc-APR2011_439"), 11, List.of(3), 3, 2, 0));
        factors.set(0, new int[] {2, 4, 5, 0, 3});
        assertRefused("no inverse modulo 3", privateKey(packedH(), secret()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees449ep1", "ees659ep1", "ees401ep2"})
    void takesTheDesignersTagsAndNoOthers(String name) throws Exception {
        use(Sets.named(name));
        byte[] raw = privateKey(packedH(), secret());
        assertArrayEquals(raw, raw(sves.keys.readPrivate(join(header(0xff), packedH(), positions()))));
        byte[] asTrits = join(header(0xfe), packedH(), trits(factor(0)));
        if (set.productForm()) {
            assertRefused("tag fe", asTrits);
        } else {
            assertArrayEquals(raw, raw(sves.keys.readPrivate(asTrits)));
        }
        assertRefused("tag 01", join(header(1), packedH(), secret()));
        assertRefused("tag 02", () -> sves.keys.readPublic(join(header(2), packedH())));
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
        DecryptionKey key = new FAndG(sves.keys).read(sparseF, sparseG);
        assertArrayEquals(privateKey(packedH(), secret()), raw(key));
        assertArrayEquals(sparseF, sparse(key).get(0));
        assertArrayEquals(sparseG, sparse(key).get(1));

        assertRefused("bytes", () -> new FAndG(sves.keys).read(join(sparseF, new byte[1]), sparseG));
        assertRefused("bytes", () -> new FAndG(sves.keys).read(sparseF, join(sparseG, new byte[1])));
        assertRefused("g has a position", () -> new FAndG(sves.keys).read(sparseF, new byte[sparseG.length]));
        for (int[] factor : factors) {
            for (int i : new int[] {0, factor.length - 2}) {
                int lower = factor[i];
                factor[i] = factor[i + 1];
                factor[i + 1] = lower;
                assertRefused("descending", () -> new FAndG(sves.keys).read(sparseF(), sparseG));
                Arrays.sort(factor);
            }
        }
    }

    /** With 98 ones in F, f(1) = 197 = q. */
    @Test
    void neitherMakesNorTakesAnFWithNoInverse() {
        use(Sets.variant(Sets.named("ees251ep6"), 251, List.of(98), 98, 0, 0));
        assertRefused("no inverse", () -> new FAndG(sves.keys).read(sparseF(), sparseF()));
        assertThrows(ProviderException.class, () -> sves.keys.generate(random::nextBytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ees251ep6", "ees347ep3", "ees449ep1", "ees401ep2"})
    void aNewKeyPassesImport(String name) throws Exception {
        use(Sets.named(name));
        byte[] raw = raw(sves.keys.generate(random::nextBytes));
        assertArrayEquals(raw, raw(sves.keys.readPrivate(raw)));
    }

    private void assertRefused(String cause, byte[] privateKey) {
        assertRefused(cause, () -> sves.keys.readPrivate(privateKey));
    }

    private static void assertRefused(String cause, Executable decoding) {
        String message = assertThrows(InvalidKeyException.class, decoding).getMessage();
        assertTrue(message.contains(cause), message);
    }

    private int[] factor(int i) {
        return Plain.ternary(set.n(), factors.get(i), set.dF().get(i));
    }

    /** Returns RE2OSP(p * g / f). */
    private byte[] packedH() {
        int n = set.n();
        int[] bigF = set.productForm() ? Plain.multiplyAdd(factor(0), factor(1), factor(2)) : factor(0);
        int[] f = dialect.hasPlainF()
                ? bigF
                : IntStream.range(0, n)
                        .map(i -> set.p() * bigF[i] + (i == 0 ? 1 : 0))
                        .toArray();
        int[] inverse = new int[n];
        try (Workspace w = WorkspacePool.of(n).borrow()) {
            assertEquals(
                    -1,
                    set.p() == 2
                            ? new InverseModPrime(n, set.q()).invert(f, inverse, w)
                            : new InverseModPowerOfTwo(n, 11, Bound.dense(n, 64)).invert(f, inverse, w));
        }
        return plain.encode(
                Plain.multiply(Arrays.stream(g).map(x -> set.p() * x).toArray(), inverse, set.q()));
    }

    private byte[] privateKey(byte[] packedH, byte[] secret) {
        return set.p() == 2 ? join(secret, packedH) : join(header(2), packedH, secret);
    }

    private byte[] header(int tag) {
        return plain.isTernary() ? join(new byte[] {(byte) tag, 3}, set.oid()) : new byte[0];
    }

    private byte[] secret() {
        boolean shorter = plain.isTernary() && !set.productForm() && (set.n() + 4) / 5 < positions().length;
        return shorter || dialect.hasPlainF() ? trits(factor(0)) : positions();
    }

    private byte[] positions() {
        if (!plain.isBc()) {
            return Plain.pack(factors.stream().flatMapToInt(Arrays::stream).toArray(), positionBits(), true);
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
        byte[] fives = new byte[(set.n() + 4) / 5];
        for (int i = a.length - 1; i >= 0; i--) {
            number = number.multiply(BigInteger.valueOf(3)).add(BigInteger.valueOf(a[i] + 1));
            fives[i / 5] = (byte) (3 * fives[i / 5] + Math.floorMod(a[i], 3));
        }
        return plain.isBc() ? unsigned(number) : fives;
    }

    private byte[] unsigned(BigInteger number) {
        byte[] bytes = new byte[(BigInteger.valueOf(3).pow(set.n()).bitLength() + 7) / 8];
        for (int i = 0; i < bytes.length; i++) {
            bytes[bytes.length - 1 - i] = number.shiftRight(8 * i).byteValue();
        }
        return bytes;
    }

    private byte[] raw(DecryptionKey key) {
        byte[] raw = new byte[dialect.privateKeyBytes()];
        sves.keys.writePrivate(key, raw);
        return raw;
    }

    private int packedBytes() {
        return plain.encode(new int[set.n()]).length;
    }

    private int positionBits() {
        if (set.p() == 2) {
            return set.n() < 256 ? 8 : 16;
        }
        return plain.isBc() ? 11 : BigInteger.valueOf(set.n()).bitLength();
    }

    private List<byte[]> sparse(DecryptionKey key) {
        List<byte[]> parts =
                List.of(new byte[new FAndG(sves.keys).bytesOfF()], new byte[new FAndG(sves.keys).bytesOfG()]);
        new FAndG(sves.keys).write(key, parts.get(0), parts.get(1));
        return parts;
    }

    private byte[] sparseF() {
        return factors.stream().map(this::descending).reduce(new byte[0], PlainSves::join);
    }

    private byte[] descending(int[] ascending) {
        int[] reversed = IntStream.range(0, ascending.length)
                .map(i -> ascending[ascending.length - 1 - i])
                .toArray();
        return Plain.pack(reversed, positionBits(), true);
    }
}
