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

    @ParameterizedTest
    @MethodSource("targets")
    void seedsAreAcceptedAndChangesToThemAreHandled(String name) throws Exception {
        FuzzTarget target = Targets.named(name);
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            assertTrue(target.accepts(seeds.get(i)), "seed " + i);
        }
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < CHANGES; i++) {
            byte[] changed = seeds.get(random.nextInt(seeds.size())).clone();
            changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(8));
            refused += target.accepts(changed) ? 0 : 1;
        }
        assertTrue(refused > 0);
    }

    @ParameterizedTest
    @MethodSource("findings")
    void formerFindingsAreRefused(Path file) throws Exception {
        assertFalse(Targets.named(file.getParent().getFileName().toString()).accepts(Files.readAllBytes(file)));
    }
}
