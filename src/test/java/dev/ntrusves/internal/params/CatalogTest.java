package dev.ntrusves.internal.params;

import static dev.ntrusves.support.Jca.assertRefused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.sves.Sets;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    private static final List<NtruSet> SETS = SetRegistry.builtIn().sets();

    @Test
    void theCatalogListsExactlyTheFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("params"))) {
            assertEquals(
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".conf"))
                            .sorted()
                            .toList(),
                    SETS.stream()
                            .map(entry -> nameInFile(entry) + ".conf")
                            .sorted()
                            .toList());
        }
        assertEquals(
                Map.of("binary", 12L, "ternary", 18L, "named", 17L, "kem", 7L, "composite", 2L),
                BuiltInFiles.catalog().stream()
                        .collect(Collectors.groupingBy(row -> row.get(1), Collectors.counting())));
    }

    /** A cold start cannot afford these estimates, so the built-in sets get them here. */
    @Test
    void builtInSetsPassWhatUsersSetsMust() {
        for (NtruSet entry : SETS) {
            assertEquals(entry.name(), nameInFile(entry));
            if (entry.status() == ParameterSet.Status.RECOMMENDED) {
                assertTrue(entry.strength().orElseThrow() >= 128, entry.name());
            }
            if (entry instanceof SvesSet sves && !sves.dialect().hasPlainF()) {
                SvesParameters set = sves.dialect().set;
                assertTrue(Odds.log2Failure(set) < -80, set.name());
                assertTrue(Odds.retry(set) < 0.5, set.name());
            }
        }
    }

    @Test
    void theManualHasEachSetsStatusAndSizes() throws IOException {
        List<String> page = Files.readAllLines(Path.of("docs/parameter-sets.md"));
        for (NtruSet entry : SETS) {
            String start = "| " + entry.name() + " | " + entry.status().name().toLowerCase(Locale.ROOT) + " |";
            String row = page.stream()
                    .filter(line -> line.startsWith(start))
                    .findFirst()
                    .orElse(start);

            String sizes = "| " + entry.publicKeyBytes() + " | " + entry.privateKeyBytes() + " | "
                    + entry.ciphertextBytes() + " |";
            assertTrue(
                    row.contains(entry instanceof SvesSet ? sizes + " " + entry.maxMessageBytes() + " |" : sizes), row);
            entry.strength().ifPresent(bits -> assertTrue(row.contains("| " + bits + " |"), row));
        }
    }

    // From a separate computation by the method that docs/parameter-sets.md describes.
    @ParameterizedTest
    @CsvSource({
        "ees401ep1, -303",
        "ees449ep1, -245",
        "ees677ep1, -193",
        "ees1087ep2, -246",
        "ees1171ep1, -289",
        "ees401ep2, -218",
        "ees443ep1, -195",
        "ees587ep1-ternary, -139",
        "ees743ep1, -112",
        "ees887ep1, -Infinity",
        "ees1499ep1, -Infinity",
        "ees251ep6, -Infinity",
        "ees787ep2, -Infinity"
    })
    void failureRatesAreTheDocumentedOnes(String name, double log2) {
        assertEquals(log2, Odds.log2Failure(Sets.named(name)), 1.0);
    }

    @Test
    void aboutOneAttemptInSixIsRepeatedInTheTightestSet() {
        assertEquals(1.0 / 6, Odds.retry(Sets.named("ees449ep1")), 0.02);
    }

    @Test
    void aKemNeedsARingInWhichEveryKeyHasAnInverse() {
        assertRefused(
                InvalidAlgorithmParameterException.class,
                () -> KemFile.read(new Fields("file", "name=k\nscheme=hps\nN=503\nq=2048")),
                "file: N: both 2 and 3");
    }

    private static String nameInFile(NtruSet set) {
        return assertDoesNotThrow(() -> BuiltInFiles.fields(set.name()).text("name"));
    }
}
