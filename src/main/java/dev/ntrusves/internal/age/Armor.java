package dev.ntrusves.internal.age;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.spec.StreamBody;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;

/** age's ASCII armor: the strict PEM of RFC 7468 around a whole file. {@link ArmorReader} takes it off. */
final class Armor {
    static final String BEGIN = "-----BEGIN AGE ENCRYPTED FILE-----";
    static final String END = "-----END AGE ENCRYPTED FILE-----";
    static final int LINE_LENGTH = 64;

    private Armor() {}

    /** Writes the END line only if {@code file} returns. */
    static void write(OutputStream out, StreamBody file) throws IOException {
        OutputStream text = new BufferedOutputStream(out, Chunks.SEALED_BYTES) {
            @Override
            public void close() {
                // The encoder writes its padding when it is closed, and would close the caller's stream then.
            }
        };
        text.write((BEGIN + "\n").getBytes(US_ASCII));
        OutputStream encoder =
                Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).wrap(text);
        file.writeTo(encoder);
        encoder.close();
        text.write(("\n" + END + "\n").getBytes(US_ASCII));
        text.flush();
    }
}
