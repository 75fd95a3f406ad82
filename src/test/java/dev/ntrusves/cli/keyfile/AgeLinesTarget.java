package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.fuzz.FuzzTarget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The Bech32 of both kinds of age line. */
public final class AgeLinesTarget implements FuzzTarget {
    private static final List<String> PREFIXES = List.of("age1ntru", "AGE-PLUGIN-NTRU-");

    @Override
    public List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        for (int length : new int[] {0, 1, 2, 3, 4, 5, 100}) {
            byte[] data = new byte[length];
            new Random(length).nextBytes(data);
            PREFIXES.forEach(prefix -> seeds.add(Bech32.encode(prefix, data)));
        }
        return seeds;
    }

    /** The checksum finds any one wrong character, and one in the other case makes the case mixed. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return true;
    }

    @Override
    public boolean accepts(byte[] input) throws Failure {
        boolean accepted = false;
        for (String prefix : PREFIXES) {
            // A fuzzer seldom finds a checksum, so the input also serves as data.
            byte[] data = Arrays.copyOf(input, Math.min(input.length, 1000));
            assertArrayEquals(data, Bech32.decode(prefix, Bech32.encode(prefix, data)));
            accepted |= isCanonicalOrRefused(prefix, input);
        }
        return accepted;
    }

    private static boolean isCanonicalOrRefused(String prefix, byte[] input) {
        String written;
        try {
            written = new String(Bech32.encode(prefix, Bech32.decode(prefix, input)), US_ASCII);
        } catch (Failure e) {
            return false;
        }
        assertTrue(List.of(written.toLowerCase(Locale.ROOT), written.toUpperCase(Locale.ROOT))
                .contains(new String(input, US_ASCII)));
        return true;
    }
}
