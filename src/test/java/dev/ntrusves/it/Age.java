package dev.ntrusves.it;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The age program, if it is on the path. */
final class Age {
    /** Some builds do not know their version, so this tries what came with 1.3: post-quantum keys. */
    static final boolean INSTALLED = succeeds("age --encrypt --identity <(age-keygen -pq) < /dev/null");

    private Age() {}

    private static boolean succeeds(String command) {
        try {
            return new ProcessBuilder("bash", "-c", command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
