package dev.ntrusves.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;

/**
 * Keys, messages and ciphertexts that take turns, so that the processor cannot learn the branches of one input.
 *
 * @param <K> a key pair, with whatever the library lets a caller reuse for it
 */
final class Inputs<K> {
    static final int KEYS = 8;
    static final int MESSAGES = 256;

    /** An AES-128 key, which fits in every set. */
    static final int MESSAGE_BYTES = 16;

    record Input<K>(K keys, byte[] message, byte[] ciphertext) {}

    interface Step<K> {
        byte[] apply(K keys, byte[] input) throws Exception;
    }

    private final List<Input<K>> inputs = new ArrayList<>();
    private int turn;

    /** Makes the usual number of keys and messages. */
    static <K> Inputs<K> encrypted(Callable<K> newKeys, IntSupplier length, Step<K> encrypt, Step<K> decrypt)
            throws Exception {
        return encrypted(keys(newKeys), MESSAGES, length, encrypt, decrypt);
    }

    static <K> Inputs<K> encrypted(List<K> keys, int count, IntSupplier length, Step<K> encrypt, Step<K> decrypt)
            throws Exception {
        Inputs<K> inputs = new Inputs<>();
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            K pair = keys.get(i % keys.size());
            byte[] message = new byte[length.getAsInt()];
            random.nextBytes(message);
            inputs.add(new Input<>(pair, message, encrypt.apply(pair, message)), decrypt);
        }
        return inputs;
    }

    static <K> List<K> keys(Callable<K> newKeys) throws Exception {
        List<K> keys = new ArrayList<>();
        while (keys.size() < KEYS) {
            keys.add(newKeys.call());
        }
        return keys;
    }

    /** Adds an input, once it has been seen to decrypt. */
    void add(Input<K> input, Step<K> decrypt) throws Exception {
        if (!Arrays.equals(input.message, decrypt.apply(input.keys, input.ciphertext))) {
            throw new IllegalStateException("A round trip failed");
        }
        inputs.add(input);
    }

    Input<K> next() {
        turn = turn + 1 == inputs.size() ? 0 : turn + 1;
        return inputs.get(turn);
    }
}
