package dev.ntrusves.bench.papers;

import dev.ntrusves.NtruProvider;
import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.harness.Workload;
import dev.ntrusves.bench.libraries.Task;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import javax.crypto.Cipher;

/** Whole operations through the JCA, of an SVES set or of the JDK's RSA with OAEP, on a Cipher that is reused. */
public final class Ciphers implements Workload {
    private static final String RSA = "RSA-";
    private static final int OAEP_OVERHEAD = 42;
    private static final int SVES_KEYS = 8;
    private static final int SVES_MESSAGES = 256;
    /** Each is checked by a round trip, which the largest keys take a good part of a second for. */
    private static final int RSA_MESSAGES = 4;

    private final boolean rsa;
    private final KeyPairGenerator generator;
    private final int longest;
    private final List<KeyPair> pairs = new ArrayList<>();

    public Ciphers(String scheme) throws GeneralSecurityException, IOException {
        rsa = scheme.startsWith(RSA);
        if (rsa) {
            int bits = Integer.parseInt(scheme.substring(RSA.length()));
            generator = KeyPairGenerator.getInstance("RSA");
            generator.initialize(bits);
            longest = bits / 8 - OAEP_OVERHEAD;
            pairs.add(RsaKeys.pair(bits));
        } else {
            NtruProvider provider = ExtraSets.providerOf(scheme);
            Security.addProvider(provider);
            generator = KeyPairGenerator.getInstance(scheme);
            longest = provider.parameterSet(scheme).maxMessageBytes();
            while (pairs.size() < SVES_KEYS) {
                pairs.add(generator.generateKeyPair());
            }
        }
    }

    /** Times calls on an SVES set, and returns their microseconds. */
    static ToDoubleFunction<Call> time(Lab lab, String set, List<Call> calls) throws IOException {
        return time(lab, set, calls, Jvm.JDK_25);
    }

    static ToDoubleFunction<Call> time(Lab lab, String set, List<Call> calls, Jvm jvm) throws IOException {
        return time(lab, Fork.of(Ciphers.class, set).on(jvm), calls);
    }

    /** With a large key one call outlasts an iteration, so that fewer of them warm it up for as long. */
    static ToDoubleFunction<Call> timeRsa(Lab lab, int bits, List<Call> calls) throws IOException {
        boolean slow = bits >= (calls.contains(Call.GENERATE) ? 4096 : 15360);
        return time(lab, Fork.of(Ciphers.class, RSA + bits).warmedUp(slow ? 0.4 : 1), calls);
    }

    private static ToDoubleFunction<Call> time(Lab lab, Fork fork, List<Call> calls) throws IOException {
        Timings timings =
                lab.time(fork.timing(calls.stream().map(Call::toString).toList()));
        return call -> timings.micros(call.toString());
    }

    @Override
    public Operation<?> operation(String name) throws GeneralSecurityException {
        Call call = Call.parse(name);
        if (call.task() == Task.GENERATE) {
            return turn -> generator.generateKeyPair();
        }
        List<Cipher> encryptors = new ArrayList<>();
        List<Cipher> decryptors = new ArrayList<>();
        for (KeyPair pair : pairs) {
            encryptors.add(cipher(Cipher.ENCRYPT_MODE, pair.getPublic(), call));
            decryptors.add(cipher(Cipher.DECRYPT_MODE, pair.getPrivate(), call));
        }
        boolean encrypts = call.task() == Task.ENCRYPT;
        Random random = new Random(1);
        Operation<?>[] turns = new Operation<?>[rsa ? RSA_MESSAGES : SVES_MESSAGES];
        for (int i = 0; i < turns.length; i++) {
            byte[] message = new byte
                    [call.messageBytes() == Call.ANY_LENGTH ? 1 + random.nextInt(longest) : call.messageBytes()];
            random.nextBytes(message);
            Cipher encryptor = encryptors.get(i % pairs.size());
            Cipher decryptor = decryptors.get(i % pairs.size());
            byte[] ciphertext = encryptor.doFinal(message);
            if (!encrypts && !Arrays.equals(message, decryptor.doFinal(ciphertext))) {
                throw new IllegalStateException(name + " failed a round trip");
            }
            turns[i] = encrypts ? turn -> encryptor.doFinal(message) : turn -> decryptor.doFinal(ciphertext);
        }
        return turn -> turns[turn % turns.length].run(turn);
    }

    private Cipher cipher(int mode, Key key, Call call) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(rsa ? "RSA/ECB/OAEPPadding" : "NTRUSVES");
        cipher.init(mode, key, rsa ? null : call.multiplication());
        return cipher;
    }
}
