package dev.ntrusves.internal.sves;

import static dev.ntrusves.spec.Multiplication.CONSTANT_TIME;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Shape;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.Reachable;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is left of a key once it is destroyed. */
class DecryptionKeyTest {
    @ParameterizedTest
    @MethodSource("dev.ntrusves.internal.sves.Sets#eachKind")
    void destroyingWipesEveryFormOfTheKey(String name) throws Exception {
        SvesParameters set = Sets.named(name);
        Sves sves = new Sves(Sets.dialect(set));
        DecryptionKey key = sves.keys.readPrivate(Sets.rawPrivateKey(set));
        byte[] message = {8};
        for (Multiplication multiplication : Multiplication.values()) {
            byte[] ciphertext = sves.encrypt(key.publicKey(), message, new Random(7)::nextBytes, multiplication);
            assertArrayEquals(
                    message,
                    Materials.decrypt(sves, set, key, ciphertext, multiplication)
                            .reveal());
        }
        Class<?>[] open = {EncryptionKey.class, Shape.class, Fft.class};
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
        assertThrows(IllegalStateException.class, () -> sves.keys.writePrivate(key, Sets.rawPrivateKey(set)));
        assertThrows(
                IllegalStateException.class,
                () -> Materials.decrypt(sves, set, key, key.publicKey().packedH(), CONSTANT_TIME));
    }

    @ParameterizedTest
    @EnumSource
    void aDestroyedKeyPreparesNothing(Multiplication multiplication) throws Exception {
        SvesParameters set = Sets.named("ees401ep2");
        Sves sves = new Sves(Sets.dialect(set));
        DecryptionKey key = sves.keys.readPrivate(Sets.rawPrivateKey(set));
        key.destroy();
        try (Workspace w = WorkspacePool.of(set.n()).borrow()) {
            assertThrows(IllegalStateException.class, () -> key.timesF(w.polynomial(), multiplication, w));
        }
        assertNull(Reachable.field(key, "prepared", Object[].class)[multiplication.ordinal()]);
    }
}
