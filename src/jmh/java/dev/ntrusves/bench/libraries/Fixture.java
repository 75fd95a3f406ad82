package dev.ntrusves.bench.libraries;

import dev.ntrusves.bench.harness.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A library's keys, messages and ciphertexts, each checked by a round trip, and the tasks that rotate over them. */
final class Fixture<E, D> {
    /** An AES-128 key, which fits in every set. */
    static final int MESSAGE_BYTES = 16;

    private static final int INPUTS = 64;

    private record Input<E, D>(
            E publicKey,
            D privateKey,
            byte[] encodedPublic,
            byte[] encodedPrivate,
            byte[] message,
            byte[] ciphertext) {}

    private interface Binder<E, D> {
        Operation<?> bind(Input<E, D> input) throws Exception;
    }

    private final Library<E, D> library;
    private final List<Input<E, D>> inputs = new ArrayList<>();

    Fixture(Library<E, D> library, int keys) throws Exception {
        this.library = library;
        List<Library.Pair<E, D>> pairs = new ArrayList<>();
        while (pairs.size() < keys) {
            pairs.add(library.generate());
        }
        Random messages = new Random(1);
        for (int i = 0; i < INPUTS; i++) {
            byte[] message = new byte[MESSAGE_BYTES];
            messages.nextBytes(message);
            inputs.add(input(pairs.get(i % keys), message));
        }
    }

    Operation<?> operation(Task task) throws Exception {
        return rotating(
                switch (task) {
                    case GENERATE -> input -> turn -> library.generate();
                    case ENCRYPT ->
                        input -> {
                            Library.Encryptor reused = library.encryptor(input.publicKey);
                            return turn -> reused.encrypt(input.message);
                        };
                    case DECRYPT ->
                        input -> {
                            Library.Decryptor reused = library.decryptor(input.privateKey);
                            return turn -> reused.decrypt(input.ciphertext);
                        };
                    case LOOK_UP_AND_ENCRYPT -> input -> turn -> encrypt(input.publicKey, input);
                    case LOOK_UP_AND_DECRYPT -> input -> turn -> decrypt(input.privateKey, input);
                    case DECODE_AND_ENCRYPT ->
                        input -> turn -> encrypt(library.decodePublic(input.encodedPublic), input);
                    case DECODE_AND_DECRYPT ->
                        input -> turn -> decrypt(library.decodePrivate(input.encodedPrivate), input);
                    case ENCODE_PUBLIC -> input -> turn -> library.encodePublic(input.publicKey);
                    case DECODE_PUBLIC -> input -> turn -> library.decodePublic(input.encodedPublic);
                    case ENCODE_PRIVATE -> input -> turn -> library.encodePrivate(input.privateKey);
                    case DECODE_PRIVATE -> input -> turn -> library.decodePrivate(input.encodedPrivate);
                });
    }

    private Library.Sent encrypt(E key, Input<E, D> input) throws Exception {
        return library.encryptor(key).encrypt(input.message);
    }

    private byte[] decrypt(D key, Input<E, D> input) throws Exception {
        return library.decryptor(key).decrypt(input.ciphertext);
    }

    private Operation<?> rotating(Binder<E, D> binder) throws Exception {
        Operation<?>[] bound = new Operation<?>[INPUTS];
        for (int i = 0; i < INPUTS; i++) {
            bound[i] = binder.bind(inputs.get(i));
        }
        return turn -> bound[turn % INPUTS].run(turn);
    }

    private Input<E, D> input(Library.Pair<E, D> pair, byte[] message) throws Exception {
        byte[] encodedPublic = library.encodePublic(pair.publicKey());
        byte[] encodedPrivate = library.encodePrivate(pair.privateKey());
        byte[] ciphertext = library.roundTrip(library.decodePublic(encodedPublic), pair.privateKey(), message);
        return new Input<>(pair.publicKey(), pair.privateKey(), encodedPublic, encodedPrivate, message, ciphertext);
    }
}
