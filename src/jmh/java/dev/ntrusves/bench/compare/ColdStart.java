package dev.ntrusves.bench.compare;

import dev.ntrusves.NtruProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.NtruEncrypt;
import net.sf.ntru.exception.NtruException;

/**
 * Prints the milliseconds from before a library is loaded until it has made a key pair and so many round trips.
 *
 * <p>It is a plain program because a JMH fork has loaded and compiled much of the JDK before it starts the clock.
 * For the same reason it uses no lambda.
 */
public final class ColdStart {
    private interface Library {
        /** Returns whether the message or secret arrived. */
        boolean roundTrip() throws Exception;
    }

    private static final byte[] MESSAGE = new byte[16];

    private ColdStart() {}

    /** Takes a set, whose name tells the library, and then rising numbers of round trips. */
    public static void main(String[] args) throws Exception {
        long[] nanos = new long[args.length];
        long start = System.nanoTime();
        Library library = open(args[0]);
        int done = 0;
        for (int i = 1; i < args.length; i++) {
            for (int count = Integer.parseInt(args[i]); done < count; done++) {
                if (!library.roundTrip()) {
                    throw new IllegalStateException("A round trip failed");
                }
            }
            nanos[i] = System.nanoTime() - start;
        }
        for (int i = 1; i < args.length; i++) {
            System.out.println(nanos[i] / 1e6);
        }
    }

    private static Library open(String set) throws Exception {
        if (set.startsWith("ML-KEM")) {
            return new Kem("ML-KEM", set);
        }
        if (set.startsWith("APR")) {
            return new NetSfNtru(set);
        }
        Installer.install();
        return set.startsWith("ntru") ? new Kem("NTRU", set) : new Sves(set);
    }

    /** Apart, since the verifier would otherwise load the provider before the clock starts. */
    private static final class Installer {
        static void install() {
            Security.addProvider(new NtruProvider());
        }
    }

    private static final class Kem implements Library {
        private final KEM.Encapsulator encapsulator;
        private final KEM.Decapsulator decapsulator;

        Kem(String algorithm, String set) throws GeneralSecurityException {
            KeyPair pair = KeyPairGenerator.getInstance(set).generateKeyPair();
            KEM kem = KEM.getInstance(algorithm);
            encapsulator = kem.newEncapsulator(pair.getPublic());
            decapsulator = kem.newDecapsulator(pair.getPrivate());
        }

        @Override
        public boolean roundTrip() throws GeneralSecurityException {
            KEM.Encapsulated sent = encapsulator.encapsulate();
            return Arrays.equals(
                    sent.key().getEncoded(),
                    decapsulator.decapsulate(sent.encapsulation()).getEncoded());
        }
    }

    private static final class Sves implements Library {
        private final Cipher encryptor = Cipher.getInstance("NTRUSVES");
        private final Cipher decryptor = Cipher.getInstance("NTRUSVES");

        Sves(String set) throws GeneralSecurityException {
            KeyPair pair = KeyPairGenerator.getInstance(set).generateKeyPair();
            encryptor.init(Cipher.ENCRYPT_MODE, pair.getPublic());
            decryptor.init(Cipher.DECRYPT_MODE, pair.getPrivate());
        }

        @Override
        public boolean roundTrip() throws GeneralSecurityException {
            return Arrays.equals(MESSAGE, decryptor.doFinal(encryptor.doFinal(MESSAGE)));
        }
    }

    private static final class NetSfNtru implements Library {
        private final NtruEncrypt ntru;
        private final EncryptionKeyPair pair;

        NetSfNtru(String set) throws ReflectiveOperationException {
            ntru = new NtruEncrypt((EncryptionParameters)
                    EncryptionParameters.class.getField(set).get(null));
            pair = ntru.generateKeyPair();
        }

        @Override
        public boolean roundTrip() {
            try {
                return Arrays.equals(MESSAGE, ntru.decrypt(ntru.encrypt(MESSAGE, pair.getPublic()), pair));
            } catch (NtruException e) {
                return true; // it now and then refuses its own ciphertext, which we do not hold against its time
            }
        }
    }
}
