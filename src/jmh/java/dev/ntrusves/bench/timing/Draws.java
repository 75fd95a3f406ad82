package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.timing.Experiment.Operation;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.random.RandomSource;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/** The seeded source of the experiments' inputs. */
final class Draws extends Random {
    private static final long serialVersionUID = 1L;

    /** As many random bytes as four sampled factors take, up to N = 768. */
    private static final int DRAW_BYTES = 6144;

    Draws() {
        super(1);
    }

    static RandomSource replay(byte[] bytes) {
        return ByteBuffer.wrap(bytes)::get;
    }

    byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        nextBytes(bytes);
        return bytes;
    }

    /** Changes one byte at or after {@code from} and before {@code to}, and returns the array. */
    byte[] damage(byte[] bytes, int from, int to) {
        bytes[from + nextInt(to - from)] ^= (byte) (1 + nextInt(255));
        return bytes;
    }

    Experiment<byte[]> byRandomBytes(String name, int cost, Operation<byte[], ?> operation) {
        byte[] fixed = bytes(DRAW_BYTES);
        Pair<byte[]> pair = new Pair<>("one draw / others", fixed::clone, () -> bytes(fixed.length));
        return new Experiment<>(name, cost, operation, List.of(pair));
    }
}
