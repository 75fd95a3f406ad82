package dev.ntrusves.bench.libraries;

import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;

/** NTRUwithAES-GCM and the JDK's AES-256-GCM alone, each with an {@code init} and one {@code doFinal} per message. */
public final class LongMessages implements Workload {
    /** The size of a message, and whether the output goes into an array that the caller reuses. */
    public enum Shape {
        SMALL(1 << 10, false),
        LARGE(64 << 20, false),
        LARGE_INTO_BUFFER(64 << 20, true);

        public final int bytes;
        public final boolean intoBuffer;

        Shape(int bytes, boolean intoBuffer) {
            this.bytes = bytes;
            this.intoBuffer = intoBuffer;
        }
    }

    public enum Algorithm {
        HYBRID("NTRUwithAES-GCM"),
        AES_ALONE("AES/GCM/NoPadding");

        private final String transformation;

        Algorithm(String transformation) {
            this.transformation = transformation;
        }
    }

    private final KeyPair pair;
    private final SecretKey aesKey;
    private final Map<Shape, byte[]> messages = new EnumMap<>(Shape.class);
    private final byte[] buffer = new byte[Shape.LARGE.bytes + (1 << 16)];
    private long nonces;

    public LongMessages(String set) throws GeneralSecurityException {
        pair = Contestant.ours(set).generateKeyPair();
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        generator.init(256);
        aesKey = generator.generateKey();
        for (Shape shape : Shape.values()) {
            messages.put(shape, new byte[shape.bytes]);
            new SplittableRandom(1).nextBytes(messages.get(shape));
        }
    }

    public static String operationName(Algorithm algorithm, Task task, Shape shape) {
        return algorithm + "." + task + "." + shape;
    }

    @Override
    public Operation<?> operation(String name) throws GeneralSecurityException {
        String[] words = name.split("\\.");
        Algorithm algorithm = Algorithm.valueOf(words[0]);
        Shape shape = Shape.valueOf(words[2]);
        Cipher cipher = Cipher.getInstance(algorithm.transformation);
        byte[] message = messages.get(shape);
        if (Task.valueOf(words[1]) == Task.ENCRYPT) {
            return turn -> finish(init(cipher, algorithm, Cipher.ENCRYPT_MODE, ++nonces), message, shape);
        }
        byte[] sealed = init(cipher, algorithm, Cipher.ENCRYPT_MODE, 0).doFinal(message);
        if (!Arrays.equals(
                message, init(cipher, algorithm, Cipher.DECRYPT_MODE, 0).doFinal(sealed))) {
            throw new IllegalStateException(name + " failed a round trip");
        }
        return turn -> finish(init(cipher, algorithm, Cipher.DECRYPT_MODE, 0), sealed, shape);
    }

    private Cipher init(Cipher cipher, Algorithm algorithm, int mode, long nonce) throws GeneralSecurityException {
        if (algorithm == Algorithm.HYBRID) {
            cipher.init(mode, mode == Cipher.ENCRYPT_MODE ? pair.getPublic() : pair.getPrivate());
        } else {
            cipher.init(
                    mode,
                    aesKey,
                    new GCMParameterSpec(
                            128, ByteBuffer.allocate(12).putLong(nonce).array()));
        }
        return cipher;
    }

    private byte[] finish(Cipher cipher, byte[] input, Shape shape) throws GeneralSecurityException {
        if (!shape.intoBuffer) {
            return cipher.doFinal(input);
        }
        cipher.doFinal(input, 0, input.length, buffer);
        return buffer;
    }
}
