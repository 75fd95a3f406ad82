package dev.ntrusves.secrets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Ciphertext.Kind;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.SeededRandom;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every operation that draws random bytes fails with its source, whichever of its requests that fails. */
class BrokenRandomTest {
    private interface Operation {
        void run(SecureRandom random) throws GeneralSecurityException;
    }

    @ParameterizedTest
    @FieldSource("dev.ntrusves.support.EverySet#KINDS")
    void noOperationGoesOn(String set) throws Exception {
        RuntimeException failure = new IllegalStateException("The device is gone");
        for (Operation operation : operations(set)) {
            Source counting = new Source(Integer.MAX_VALUE, bytes -> {});
            operation.run(counting);
            for (int good = 0; good < Math.max(1, counting.requests); good++) {
                Source zeros = new Source(good, bytes -> Arrays.fill(bytes, (byte) 0));
                Jca.assertRefused(ProviderException.class, () -> operation.run(zeros), "random source is broken");
                Source silent = new Source(good, bytes -> {});
                Jca.assertRefused(ProviderException.class, () -> operation.run(silent), "random source is broken");
                Source throwing = new Source(good, bytes -> {
                    throw failure;
                });
                assertSame(failure, assertThrows(RuntimeException.class, () -> operation.run(throwing)));
            }
        }
    }

    private static List<Operation> operations(String set) throws GeneralSecurityException {
        NtruPrivateKey key = (NtruPrivateKey) EverySet.pair(set).getPrivate();
        List<Operation> operations = new ArrayList<>();
        if (key.getParameterSet().canGenerate()) {
            operations.add(random -> EverySet.PROVIDER.ntru().generateKeyPair(set, random));
            operations.add(random -> {
                KeyPairGenerator generator = KeyPairGenerator.getInstance(key.getAlgorithm(), EverySet.PROVIDER);
                generator.initialize(new NamedParameterSpec(set), random);
                generator.generateKeyPair();
            });
        }
        for (Kind kind : Kind.of(key)) {
            operations.add(random -> Ciphertext.make(kind, key, random));
            // These draw the secret that stands in for a refused one.
            if (kind == Kind.MESSAGE
                    || kind == Kind.WRAPPED_KEY && key.getAlgorithm().equals("NTRU")) {
                Ciphertext valid = Ciphertext.of(kind, set);
                operations.add(random -> assertArrayEquals(
                        valid.content(), valid.open(valid.bytes(), Multiplication.CONSTANT_TIME, random)));
            }
        }
        return operations;
    }

    /** Answers some requests well, and then breaks. */
    @SuppressWarnings("serial")
    private static final class Source extends SecureRandom {
        private final SeededRandom working = new SeededRandom("working");
        private final int good;
        private final Consumer<byte[]> broken;
        private int requests;

        Source(int good, Consumer<byte[]> broken) {
            this.good = good;
            this.broken = broken;
        }

        @Override
        public void nextBytes(byte[] bytes) {
            if (requests++ < good) {
                working.nextBytes(bytes);
            } else {
                broken.accept(bytes);
            }
        }
    }
}
