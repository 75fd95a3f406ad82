package dev.ntrusves.bench;

import dev.ntrusves.Ntru;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One stream in memory, header and all, written and read in pieces. A piece of one byte uses the calls for a byte. */
public class StreamBenchmark extends WarmBenchmark {
    public static final int STREAM_BYTES = 8 << 20;

    @Param({"1", "1024", "1048576"})
    public int pieceBytes;

    @Param("false")
    public boolean armored;

    private final Ntru ntru = Ntru.standard();
    private KeyPair pair;
    private byte[] piece;
    private byte[] sealed;

    @Setup
    public void setUp() throws IOException, GeneralSecurityException {
        pair = ntru.generateKeyPair("ntruhps2048677x25519");
        piece = new byte[pieceBytes];
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        seal(file);
        sealed = file.toByteArray();
    }

    @Benchmark
    public void encrypt() throws IOException, GeneralSecurityException {
        seal(OutputStream.nullOutputStream());
    }

    @Benchmark
    public int decrypt() throws IOException, GeneralSecurityException {
        int sum = 0;
        try (InputStream in = ntru.openStream(List.of(pair.getPrivate()), new ByteArrayInputStream(sealed))) {
            for (int result = 0; result >= 0; result = pieceBytes == 1 ? in.read() : in.read(piece)) {
                sum += result;
            }
        }
        return sum;
    }

    private void seal(OutputStream file) throws IOException, GeneralSecurityException {
        if (armored) {
            ntru.sealArmoredStream(List.of(pair.getPublic()), file, this::writePieces);
        } else {
            ntru.sealStream(List.of(pair.getPublic()), file, this::writePieces);
        }
    }

    private void writePieces(OutputStream out) throws IOException {
        for (int written = 0; written < STREAM_BYTES; written += pieceBytes) {
            if (pieceBytes == 1) {
                out.write(written);
            } else {
                out.write(piece);
            }
        }
    }
}
