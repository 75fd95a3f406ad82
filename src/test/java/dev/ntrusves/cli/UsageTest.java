package dev.ntrusves.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        fails("encrypt", "expected --recipient KEY or --recipients-file FILE;");
        fails("kegen", "keygen");
        fails("keygen --format xml", "PEM");
        fails("keygen --password", "--password");
        assertEquals(1, run("inspect @absent"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SECRET                                          | argument 1 is
            keygen --protect SECRET                         | argument 3 is
            keygen --password=SECRET                        | option --password
            keygen --password SECRET                        | option --password
            keygen -pSECRET                                 | unknown option
            keygen --SECRET                                 | unknown option
            keygen -fxSECRET                                | unknown option
            keygen --protect=SECRET                         | --protect takes no value
            keygen --format SECRET                          | --format takes one of PEM
            keygen --set --new-password-env=SECRET          | --set NAME
            keygen -o SECRET -o SECRET                      | --output is given more than once
            keygen --set SECRET                             | --set names no parameter set
            keygen --seed-file SECRET                       | given as --seed-file
            keygen --new-password-file SECRET               | given as --new-password-file
            keygen --new-password-env SECRET                | not set
            keygen -o absent/SECRET                         | cannot write the file given as --output
            keygen --params SECRET                          | given as --params
            params ees677ep1 -- SECRET                      | SET number 2 names no
            speed --seconds SECRET                          | --seconds takes a number
            convert --protect -- SECRET                     | given as KEY
            convert @a.key --password-file @SECRET          | given as --password-file
            encrypt -r @a.pub -r SECRET                     | given as --recipient number 2
            decrypt -i @a.key -- SECRET                     | given as INPUT
            import @a.key -k @store -a me -c SECRET         | given as --cert
            export -k SECRET -a me                          | given as --keystore
            """)
    void aSecretInTheWrongPlaceIsNotRepeated(String line, String cause) throws Exception {
        savePair("a", "ees677ep1");
        for (String secret : List.of("hunter2", pem("hunter2", read("a.key")).replace(' ', '\t'))) {
            fails(line.replace("SECRET", secret), cause);
            assertFalse(terminal.errors.toString().contains("unter2"), terminal.errors::toString);
        }
    }

    @Test
    void aFileIsNotCreatedUnderAMangledName() throws IOException {
        fails("keygen -o " + folder + "/caf\uFFFD", "valid text in this locale");
    }

    @ParameterizedTest
    @ValueSource(strings = {"completion", "--help", "--version", "keygen --help", "params"})
    void textThatIsCutShortIsAnError(String line) throws IOException {
        terminal.sink = Channels.newChannel(new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("the disk is full");
            }
        });
        fails(line, "the disk is full");
    }

    @Test
    void aFileNameCannotBreakTheLineOrSteerTheScreen() throws IOException {
        fails("inspect @a\nb\u001b[2J", "a b [2J: no such file");
        assertEquals("a gpj.key", Terminal.printable("a\u202egpj.key"));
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
