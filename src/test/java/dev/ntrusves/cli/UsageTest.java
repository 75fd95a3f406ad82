package dev.ntrusves.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends ToolFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "keygen", "pubkey", "inspect", "params", "convert", "import", "export", "encrypt", "decrypt", "speed"
            })
    void eachCommandIsListedCompletedAndExplained(String command) {
        assertTrue(text("--help").contains("\n  " + command + " "));
        assertTrue(text("completion").contains("_picocli_ntrusves_" + command));
        assertTrue(text(command + " --help").startsWith("Usage: ntrusves " + command));
    }

    @Test
    void theVersionIsTheProviders() {
        assertEquals(
                "ntrusves " + new NtruProvider().getVersionStr(),
                text("--version").strip());
    }

    @Test
    void misuseIsOneLineWithStatusTwo() throws IOException {
        assertEquals(2, Main.run(terminal));
        assertEquals(2, run("encrypt"));
        fails("encrypt", "--recipient");
        fails("kegen", "keygen");
        fails("keygen --format xml", "PEM");
        fails("keygen --password", "--password");
        assertEquals(1, run("inspect @absent"));
    }

    @Test
    void aFileNameCannotBreakTheLineOrSteerTheScreen() throws IOException {
        fails("inspect @a\nb\u001b[2J", "a b [2J: no such file");
    }

    @Test
    void paramsHasARowForEachSet() {
        String table = text("params");
        for (ParameterSet set : NTRU.parameterSets()) {
            assertTrue(table.contains("\n" + set.name() + " "), set.name());
        }
        // The sizes are those of the round-3 submission.
        assertEquals(
                List.of("ntruhps2048677", "NTRU", "recommended", "144", "930", "1234", "930", "-"),
                List.of(text("params NTRUHPS2048677").lines().toList().get(1).split(" +")));
    }

    @Test
    void speedTimesEachOperation() throws IOException {
        List<String> operations = text("speed --seconds 0.001")
                .lines()
                .skip(2)
                .map(line -> line.split(" +")[1])
                .toList();
        assertEquals(List.of("keygen", "encrypt", "decrypt", "keygen", "encapsulate", "decapsulate"), operations);
        fails("speed --seconds NaN", "--seconds");
        fails("speed bc-APR2011_743_FAST", "bc-APR2011_743_FAST");
    }
}
