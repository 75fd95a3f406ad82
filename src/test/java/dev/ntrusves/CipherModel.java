package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.CipherModelTest.Aad;
import dev.ntrusves.CipherModelTest.Call;
import dev.ntrusves.CipherModelTest.DoFinal;
import dev.ntrusves.CipherModelTest.Fault;
import dev.ntrusves.CipherModelTest.Init;
import dev.ntrusves.CipherModelTest.Update;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.SeededRandom;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.junit.jupiter.api.function.Executable;

/**
 * A Cipher beside what it should be: a key, and the bytes given since the last {@code init} or {@code doFinal}. However
 * they were cut up and passed, the result is that of the one-shot methods of {@link Ntru}.
 */
final class CipherModel {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final int LONGEST_MESSAGE = 1500;

    private final Cipher cipher;
    private final boolean longMessages;
    private final SeededRandom random = new SeededRandom("model");
    private final ByteArrayOutputStream aad = new ByteArrayOutputStream();
    private final ByteArrayOutputStream taken = new ByteArrayOutputStream();
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    private NtruPrivateKey key;
    private boolean initialized;
    private boolean encrypting;
    /** What is being decrypted, chosen when its first byte is needed. */
    private byte[] message;

    private byte[] ciphertext;

    CipherModel(String name) throws GeneralSecurityException {
        cipher = Cipher.getInstance(name, EverySet.PROVIDER);
        longMessages = !name.equals("NTRUSVES");
    }

    void run(List<Call> calls) throws GeneralSecurityException {
        for (Call call : calls) {
            if (call instanceof Init init) {
                init(init);
            } else if (!initialized) {
                assertThrows(IllegalStateException.class, cipher::doFinal);
            } else if (call instanceof Aad more) {
                addAad(more);
            } else if (call instanceof Update update) {
                update(update);
            } else if (call instanceof DoFinal last) {
                doFinal(last);
            } else {
                assertThrows(InvalidKeyException.class, () -> cipher.init(Cipher.ENCRYPT_MODE, key));
                initialized = false;
            }
        }
    }

    private void init(Init init) throws GeneralSecurityException {
        key = (NtruPrivateKey) EverySet.pair(init.set()).getPrivate();
        encrypting = init.encrypting();
        cipher.init(
                encrypting ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE, encrypting ? key.getPublicKey() : key, random);
        initialized = true;
        newMessage();
    }

    private void addAad(Aad call) {
        byte[] bytes = random.bytes(call.length());
        Runnable add = call.inBuffer() ? () -> cipher.updateAAD(ByteBuffer.wrap(bytes)) : () -> cipher.updateAAD(bytes);
        if (bytes.length == 0 || longMessages && taken.size() == 0) {
            add.run();
            aad.writeBytes(bytes);
        } else {
            Class<? extends RuntimeException> refusal =
                    longMessages ? IllegalStateException.class : UnsupportedOperationException.class;
            assertThrows(refusal, add::run);
        }
    }

    private void update(Update call) throws GeneralSecurityException {
        // The last byte of a ciphertext is kept back, for a fault to have something to act on.
        byte[] input = encrypting || call.length() == 0 ? random.bytes(call.length()) : next(call.length(), 1);
        taken.writeBytes(input);
        if (tooLong()) {
            if (input.length > 0) { // the JCA passes only some empty inputs on
                assertThrows(ProviderException.class, () -> call.passing().call(cipher, input, false));
            }
            return;
        }
        byte[] output = call.passing().call(cipher, input, false);
        written.writeBytes(output);
        if (!encrypting) {
            assertEquals(0, output.length, "plaintext was released before it was checked");
        }
    }

    private void doFinal(DoFinal call) throws GeneralSecurityException {
        if (encrypting) {
            finishEncrypting(call);
        } else {
            finishDecrypting(call);
        }
        newMessage();
    }

    private void finishEncrypting(DoFinal call) throws GeneralSecurityException {
        byte[] input = random.bytes(call.length());
        taken.writeBytes(input);
        if (tooLong()) {
            assertThrows(IllegalBlockSizeException.class, () -> call.passing().call(cipher, input, true));
            return;
        }
        written.writeBytes(call.passing().call(cipher, input, true));
        byte[] whole = written.toByteArray();
        assertArrayEquals(
                taken.toByteArray(),
                longMessages ? NTRU.open(key, whole, aad.toByteArray()) : NTRU.decrypt(key, whole));
    }

    private void finishDecrypting(DoFinal call) throws GeneralSecurityException {
        byte[] rest = next(Integer.MAX_VALUE, 0);
        byte[] input = switch (call.fault()) {
            case NONE -> rest;
            case FLIPPED -> Jca.flip(rest, call.length() % (Byte.SIZE * rest.length));
            case SHORTER -> Arrays.copyOf(rest, call.length() % rest.length);
            case LONGER -> Arrays.copyOf(rest, rest.length + call.length() + 1);
        };
        Executable finish = () -> call.passing().call(cipher, input, true);
        if (call.fault() == Fault.NONE) {
            assertArrayEquals(message, call.passing().call(cipher, input, true));
        } else if (longMessages) {
            assertThrows(AEADBadTagException.class, finish);
        } else if (call.fault() == Fault.FLIPPED) {
            assertThrows(BadPaddingException.class, finish);
        } else {
            assertThrows(IllegalBlockSizeException.class, finish);
        }
    }

    private byte[] next(int length, int keptBack) throws GeneralSecurityException {
        if (ciphertext == null) {
            int longest = longMessages ? LONGEST_MESSAGE : key.getParameterSet().maxMessageBytes();
            message = random.bytes(ByteBuffer.wrap(random.bytes(2)).getChar() % (longest + 1));
            ciphertext = longMessages
                    ? NTRU.seal(key.getPublicKey(), message, aad.toByteArray())
                    : NTRU.encrypt(key.getPublicKey(), message);
        }
        int from = taken.size();
        return Arrays.copyOfRange(ciphertext, from, from + Math.min(length, ciphertext.length - keptBack - from));
    }

    private boolean tooLong() {
        return encrypting
                && !longMessages
                && taken.size() > key.getParameterSet().maxMessageBytes();
    }

    private void newMessage() {
        aad.reset();
        taken.reset();
        written.reset();
        ciphertext = null;
    }
}
