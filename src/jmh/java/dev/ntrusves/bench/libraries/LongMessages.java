package dev.ntrusves.bench.libraries;

import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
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

    private static final int ROOM_FOR_OVERHEAD = 1 << 12;

    private final KeyPair pair;
    private final SecretKey aesKey;
    private final byte[] small = new byte[Shape.SMALL.bytes];
    private final byte[] large = new byte[Shape.LARGE.bytes];
    private final byte[] buffer = new byte[large.length + ROOM_FOR_OVERHEAD];
    private long nonces;

    public LongMessages(String set) throws GeneralSecurityException {
        pair = Contestant.ours(set).generateKeyPair();
        KeyGenerator generator = KeyGenerator.getInstance("AES");
        generator.init(256);
        aesKey = generator.generateKey();
        new SplittableRandom(1).nextBytes(small);
        new SplittableRandom(2).nextBytes(large);
        compileAesGcm();
    }

    /** The JDK's AES-GCM is a hundred times slower until C2 compiles it, which takes many calls, not many bytes. */
    private void compileAesGcm() throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(Algorithm.AES_ALONE.transformation);
        byte[] message = new byte[1 << 13];
        while (++nonces < 20_000) {
            byte[] sealed = init(cipher, Algorithm.AES_ALONE, Cipher.ENCRYPT_MODE, nonces)
                    .doFinal(message);
            init(cipher, Algorithm.AES_ALONE, Cipher.DECRYPT_MODE, nonces).doFinal(sealed);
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
        byte[] message = shape == Shape.SMALL ? small : large;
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
