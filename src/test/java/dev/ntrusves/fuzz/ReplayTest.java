package dev.ntrusves.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.support.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the fuzz targets without Jazzer: on their seeds, on a few changes to each, and on what once broke them. */
class ReplayTest {
    private static final int CHANGES = 200;

    static List<String> targets() {
        return Targets.NAMES;
    }

    static List<Path> findings() {
        return Resources.files("/fuzz");
    }

    /** A floor on the changes that {@link FuzzTarget#mustRefuse} covers, so that no rule can come to say nothing. */
    private static int leastPercent(String name) {
        return switch (name) {
            case "age-files", "age-lines" -> 100; // authenticated, or under a checksum
            case "key-files" -> 70; // eight seeds in ten are little but a key
            case "plugin" -> 60; // a key is nine tenths of one seed, and half of the other
            case "keys" -> 50; // most sets are of SVES, and their seeds are little but a raw key
            case "recipients-files" -> 50; // two seeds in four are one key, and keys are in the others too
            case "ciphertexts" -> 20; // two bytes in seven
            case "sets" -> 5; // names are a quarter of two seeds in six, and the others are mostly comments
            default -> throw new IllegalArgumentException("No floor for " + name);
        };
    }

    @ParameterizedTest
    @MethodSource("targets")
    void seedsAreAcceptedAndChangesToThemAreRefusedWhereTheFormatSaysSo(String name) throws Exception {
        FuzzTarget target = Targets.named(name);
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            assertTrue(target.accepts(seeds.get(i)), "seed " + i);
        }
        Random random = new Random(1);
        int binding = 0;
        for (int i = 0; i < CHANGES; i++) {
            int index = random.nextInt(seeds.size());
            byte[] seed = seeds.get(index);
            int at = random.nextInt(seed.length);
            int bit = random.nextInt(8);
            byte[] changed = seed.clone();
            changed[at] ^= (byte) (1 << bit);
            boolean accepted = target.accepts(changed);
            if (target.mustRefuse(seed, at, bit)) {
                binding++;
                assertFalse(accepted, "seed " + index + " with bit " + bit + " of byte " + at + " flipped");
            }
        }
        assertTrue(binding >= leastPercent(name) * CHANGES / 100, "only " + binding + " changes had to be refused");
    }

    @ParameterizedTest
    @MethodSource("findings")
    void formerFindingsAreRefused(Path file) throws Exception {
        assertFalse(Targets.named(file.getParent().getFileName().toString()).accepts(Files.readAllBytes(file)));
    }
}
