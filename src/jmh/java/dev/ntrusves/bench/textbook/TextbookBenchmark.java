package dev.ntrusves.bench.textbook;

import dev.ntrusves.bench.WarmBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The unpadded scheme of Bailey et al., with each of their convolutions. */
public class TextbookBenchmark extends WarmBenchmark {
    private static final int INPUTS = 64;

    @Param
    public ByteConvolution convolution;

    private record Input(Textbook.Key key, byte[] message, byte[] ciphertext) {}

    private final Input[] inputs = new Input[INPUTS];
    private Textbook scheme;
    private int turn;

    @Setup
    public void setUp() {
        scheme = new Textbook(convolution, 1);
        for (int i = 0; i < INPUTS; i++) {
            Textbook.Key key = scheme.generate();
            byte[] message = scheme.message();
            inputs[i] = new Input(key, message, scheme.encrypt(key, message));
        }
    }

    @Benchmark
    public byte[] multiply() {
        Input input = next();
        return convolution.multiply(input.key.bigF(), input.ciphertext);
    }

    @Benchmark
    public byte[] generateKeyPair() {
        return scheme.generate().h();
    }

    @Benchmark
    public byte[] encrypt() {
        Input input = next();
        return scheme.encrypt(input.key, input.message);
    }

    @Benchmark
    public byte[] decrypt() {
        Input input = next();
        return scheme.decrypt(input.key, input.ciphertext);
    }

    private Input next() {
        return inputs[turn++ & (INPUTS - 1)];
    }
}
