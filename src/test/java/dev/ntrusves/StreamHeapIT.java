package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.support.ChildJvm;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.security.KeyPair;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The memory of a stream does not depend on its length. The release check makes that 10 GB. */
@Execution(ExecutionMode.CONCURRENT)
class StreamHeapIT {
    private static final int PART_BYTES = 100_000;

    @Test
    void aStreamLongerThanTheHeapIsSealedAndOpened() throws Exception {
        String bytes = System.getProperty("ntrusves.streamBytes", "100000000");
        assertEquals(bytes, ChildJvm.run(List.of("-Xmx48m"), StreamHeapIT.class, bytes));
    }

    public static void main(String[] arguments) throws Exception {
        Ntru ntru = Ntru.standard();
        KeyPair pair = ntru.generateKeyPair("ntruhps2048677");
        Pipe pipe = Pipe.open();
        FutureTask<Long> reader = new FutureTask<>(() -> {
            try (InputStream file = Channels.newInputStream(pipe.source())) {
                return ntru.openStream(List.of(pair.getPrivate()), file).transferTo(OutputStream.nullOutputStream());
            }
        });
        new Thread(reader).start();
        try (OutputStream file = Channels.newOutputStream(pipe.sink())) {
            ntru.sealStream(List.of(pair.getPublic()), file, out -> {
                byte[] part = new byte[PART_BYTES];
                for (long left = Long.parseLong(arguments[0]); left > 0; left -= PART_BYTES) {
                    out.write(part, 0, (int) Math.min(left, PART_BYTES));
                }
            });
        }
        System.out.print(reader.get());
    }
}
