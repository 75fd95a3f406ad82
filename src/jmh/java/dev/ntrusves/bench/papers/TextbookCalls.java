package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;

/** The operations of the textbook scheme, with one of its convolutions. */
public final class TextbookCalls implements Workload {
    static final String CONVOLUTION = "convolution";
    static final String GENERATE = "key pair";
    static final String ENCRYPT = "encrypt";
    static final String DECRYPT = "decrypt";

    private static final int INPUTS = 64;

    private record Input(Textbook.Key key, byte[] message, byte[] ciphertext) {}

    private final ByteConvolution convolution;
    private final Textbook scheme;
    private final Input[] inputs = new Input[INPUTS];

    public TextbookCalls(String convolution) {
        this.convolution = ByteConvolution.valueOf(convolution);
        scheme = new Textbook(this.convolution, 1);
        for (int i = 0; i < INPUTS; i++) {
            Textbook.Key key = scheme.generate();
            byte[] message = scheme.message();
            inputs[i] = new Input(key, message, scheme.encrypt(key, message));
        }
    }

    @Override
    public Operation<?> operation(String name) {
        return switch (name) {
            case CONVOLUTION -> turn -> convolution.multiply(input(turn).key.bigF(), input(turn).ciphertext);
            case GENERATE -> turn -> scheme.generate();
            case ENCRYPT -> turn -> scheme.encrypt(input(turn).key, input(turn).message);
            case DECRYPT -> turn -> scheme.decrypt(input(turn).key, input(turn).ciphertext);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Input input(int turn) {
        return inputs[turn % INPUTS];
    }
}
