package dev.ntrusves.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ntrusves.support.PlainComposite;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the files that releases of the tool wrote. If a test fails the code is wrong, not the file. */
class StoredFilesTest extends ToolFixture {
    @BeforeEach
    void copyTheFiles() throws IOException {
        for (Path stored : Resources.files("/stored")) {
            Files.copy(stored, file(stored.getFileName().toString()));
        }
        write("password", "changeit");
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.support.StoredKeys#sets")
    void everyKindOfKeyOpensTheEncryptedFile(String set) throws IOException {
        write("key", StoredKeys.of(set).bytes("pkcs8"));
        String later = set.startsWith("sf-") ? "sf.age" : "composite.age";
        String file = set.startsWith("sf-") || PlainComposite.SETS.contains(set) ? later : "every-kind.age";
        assertArrayEquals(read("note.txt"), ok("decrypt --params @. -i @key @" + file));
    }

    @Test
    void keyFilesAndKeystoresGiveTheirKeys() throws IOException {
        assertArrayEquals(StoredKeys.of("ees677ep1").bytes("pkcs8"), ok("convert @private.pem --format der"));
        assertArrayEquals(read("public.pem"), ok("pubkey @private.pem"));
        assertArrayEquals(read("private.pem"), ok("convert @protected.pem --password-file @password --unprotected"));
        assertArrayEquals(
                read("private.pem"),
                ok("export --keystore @imported.p12 --alias sves --store-password-file @password --unprotected"));
        write("exported", ok("export --keystore @keytool.p12 --alias sves --store-password-file @password"));
        assertArrayEquals(ok("pubkey @certificate.pem"), ok("pubkey @exported --password-file @password"));
    }

    @Test
    void ageLinesAreReadAndWrittenAsTheyWere() throws IOException {
        assertArrayEquals(read("private.pem"), ok("convert @identity.txt"));
        assertArrayEquals(read("public.pem"), ok("convert @recipient.txt"));
        assertArrayEquals(read("identity.txt"), ok("convert @private.pem --format age"));
        assertArrayEquals(read("recipient.txt"), ok("pubkey @private.pem --format age"));
    }
}
