package dev.ntrusves.it;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The textbook scheme of Bailey et al., which only the benchmarks' jar holds. */
@EnabledIfSystemProperty(named = "ntrusves.jmh", matches = "true")
class TextbookIT {
    // An independent simulation lost one message in 10,000. Keys differ widely in this, hence the wide bounds.
    @Test
    void aboutOneMessageInTenThousandIsLost(@TempDir Path folder) throws Exception {
        String output = new Shell(Jdk.CURRENT, folder)
                .run("java -cp '" + Shell.TARGET.resolve("benchmarks.jar")
                        + "' dev.ntrusves.bench.textbook.TextbookTrial 100000");
        int failures = Integer.parseInt(output.strip());
        assertTrue(failures >= 3 && failures <= 30, failures + " of 100,000 messages were lost");
    }
}
