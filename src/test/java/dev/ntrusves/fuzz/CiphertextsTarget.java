package dev.ntrusves.fuzz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.SeededRandom;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Blocks, encapsulations, long messages and wrapped keys of every set. Random bytes would fail every check at once, so
 * an input is a change to a valid ciphertext: which one, a multiplication, a change of length, an offset, and bytes to
 * exclusive-or from there. Only the input that changes nothing may be accepted.
 */
final class CiphertextsTarget implements FuzzTarget {
    private static final int HEADER_BYTES = 6;
    private static final int LOW_LENGTH_BYTE = 3;

    private final List<Ciphertext> valid = new ArrayList<>();

    CiphertextsTarget() throws GeneralSecurityException {
        for (ParameterSet set : EverySet.SETS) {
            for (Ciphertext.Kind kind :
                    Ciphertext.Kind.of(EverySet.pair(set.name()).getPublic())) {
                valid.add(Ciphertext.of(kind, set.name()));
            }
        }
    }

    @Override
    public List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (int i = 0; i < valid.size(); i++) {
            seeds.add(new byte[] {(byte) i, (byte) i, 0, 0, 0, 0, 0});
        }
        return seeds;
    }

    /** Every changed ciphertext is refused. These two bytes always change it; the others may only choose one. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return at == LOW_LENGTH_BYTE || at == HEADER_BYTES;
    }

    @Override
    public boolean accepts(byte[] input) throws GeneralSecurityException {
        if (input.length < HEADER_BYTES) {
            return false;
        }
        ByteBuffer in = ByteBuffer.wrap(input);
        Ciphertext original = valid.get((in.get() & 0xff) % valid.size());
        Multiplication multiplication = Multiplication.values()[(in.get() & 0xff) % Multiplication.values().length];
        int length = original.bytes().length;
        byte[] changed = Arrays.copyOf(original.bytes(), length + in.getShort() % (length + 1));
        for (int i = in.getChar(); in.hasRemaining() && changed.length > 0; i++) {
            changed[i % changed.length] ^= in.get();
        }
        if (!Arrays.equals(changed, original.bytes())) {
            original.assertRefuses(changed, multiplication);
            return false;
        }
        assertArrayEquals(original.content(), original.open(changed, multiplication, new SeededRandom("fuzz")));
        return true;
    }
}
