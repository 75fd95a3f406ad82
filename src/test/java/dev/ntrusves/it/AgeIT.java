package dev.ntrusves.it;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.keyfile.AgeLine;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.EverySet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The tool and the plugin against the real age. */
@Execution(ExecutionMode.CONCURRENT)
class AgeIT {
    private static final String PRELUDE = """
            PATH=${TOOL%/*}/dist/bin:$PATH
            export NTRUSVES_CACHE=off # each test would make an archive of its own
            cp "$PROBES"/stored/{identity,recipient}.txt .
            seq 30000 > data
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void needAge() {
        assumeTrue(Age.INSTALLED, "age 1.3 or later is not on the PATH");
    }

    @Test
    void whatAgeEncryptsOpensWithBoth() throws Exception {
        run("""
                age -r "$(cat recipient.txt)" -o sealed data
                ntrusves decrypt -i identity.txt sealed | cmp - data
                age -d -i identity.txt sealed | cmp - data
                age -a -e -i identity.txt data | ntrusves decrypt -i identity.txt | cmp - data
                """);
    }

    @Test
    void whatTheToolEncryptsOpensWithAge() throws Exception {
        run("""
                ntrusves encrypt -R recipient.txt data | age -d -i identity.txt | cmp - data
                ntrusves encrypt -a -r "$(cat recipient.txt)" data | age -d -i identity.txt | cmp - data
                """);
    }

    @Test
    void onlyPostQuantumRecipientsMayShareAFile() throws Exception {
        run("""
                age-keygen -pq -o hybrid
                age -R recipient.txt -r "$(age-keygen -y hybrid)" -o sealed data
                age -d -i hybrid sealed | cmp - data
                ntrusves decrypt -i identity.txt sealed | cmp - data
                age -R recipient.txt -r "$(age-keygen | age-keygen -y)" -o mixed data || echo "refused: $?"
                """, "can't mix post-quantum and classic", "refused: 1");
    }

    @Test
    void theLinesOfTheLargestSetAreWithinAgesLimits() throws Exception {
        ParameterSet largest =
                Collections.max(Ntru.standard().parameterSets(), Comparator.comparingInt(ParameterSet::publicKeyBytes));
        NtruPrivateKey key = (NtruPrivateKey) EverySet.pair(largest.name()).getPrivate();
        Files.write(folder.resolve("large"), AgeLine.IDENTITY.write(key.getEncoded()));
        Files.write(
                folder.resolve("large.pub"),
                AgeLine.RECIPIENT.write(key.getPublicKey().getEncoded()));
        run("age -R large.pub data | age -d -i <(cat identity.txt large) | cmp - data");
    }

    @Test
    void ageShowsThePluginsWarningsAndErrors() throws Exception {
        for (String set : List.of("ees251ep6", "x-ternary")) {
            Files.write(
                    folder.resolve(set),
                    AgeLine.RECIPIENT.write(EverySet.pair(set).getPublic().getEncoded()));
        }
        run("""
                age -R ees251ep6 -o sealed data
                age -R x-ternary -o own data || echo "refused: $?"
                """, "warning: ees251ep6 is a legacy set", "only the built-in sets", "refused: 1");
    }

    private void run(String script, String... expected) throws Exception {
        new Shell(Jdk.CURRENT, folder).expect(PRELUDE + script, expected);
    }
}
