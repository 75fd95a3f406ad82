package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KemPrivateKey;
import dev.ntrusves.internal.keys.KemPublicKey;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.params.KemParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.DecapsulateException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import javax.crypto.KEMSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The KEM {@code NTRU}. Early builds of JDK 17 lack its interfaces, so only {@link NtruKemLoader} names it. */
final class NtruKem implements KEMSpi {
    private final SetRegistry sets;

    NtruKem(SetRegistry sets) {
        this.sets = sets;
    }

    @Override
    public EncapsulatorSpi engineNewEncapsulator(
            PublicKey key, @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        checkNone(parameters);
        return new Sender(Keys.adoptPublic(key, sets).forKem(), random);
    }

    @Override
    public DecapsulatorSpi engineNewDecapsulator(PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
            throws InvalidAlgorithmParameterException, InvalidKeyException {
        checkNone(parameters);
        PrivateKeyImpl ours = Keys.adoptPrivate(key, sets);
        try {
            return new Receiver(ours.forKem());
        } catch (Throwable failure) {
            Keys.discardCopy(ours, key);
            throw failure;
        }
    }

    private static void checkNone(@Nullable AlgorithmParameterSpec parameters)
            throws InvalidAlgorithmParameterException {
        if (parameters != null) {
            throw new InvalidAlgorithmParameterException("The KEM NTRU takes no parameters");
        }
    }

    /** The JDK passes these on unchecked. */
    private static void checkRequest(int from, int to, String algorithm) {
        Objects.checkFromToIndex(from, to, KemParameters.SECRET_BYTES);
        Objects.requireNonNull(algorithm, "algorithm");
    }

    private record Sender(KemPublicKey key, @Nullable SecureRandom random) implements EncapsulatorSpi {
        @Override
        public KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
            checkRequest(from, to, algorithm);
            byte[] secret = new byte[KemParameters.SECRET_BYTES];
            try {
                byte[] encapsulation = key.encapsulate(random, secret);
                return new KEM.Encapsulated(new SecretKeySpec(secret, from, to - from, algorithm), encapsulation, null);
            } finally {
                Wipe.wipe(secret);
            }
        }

        @Override
        public int engineSecretSize() {
            return KemParameters.SECRET_BYTES;
        }

        @Override
        public int engineEncapsulationSize() {
            return key.getParameterSet().ciphertextBytes();
        }
    }

    private record Receiver(KemPrivateKey key) implements DecapsulatorSpi {
        @Override
        public SecretKey engineDecapsulate(byte[] encapsulation, int from, int to, String algorithm)
                throws DecapsulateException {
            checkRequest(from, to, algorithm);
            byte[] secret;
            try {
                secret = key.decapsulate(encapsulation);
            } catch (IllegalBlockSizeException | BadPaddingException e) {
                throw new DecapsulateException(e.getMessage());
            }
            try {
                return new SecretKeySpec(secret, from, to - from, algorithm);
            } finally {
                Wipe.wipe(secret);
            }
        }

        @Override
        public int engineSecretSize() {
            return KemParameters.SECRET_BYTES;
        }

        @Override
        public int engineEncapsulationSize() {
            return key.getParameterSet().ciphertextBytes();
        }
    }
}
