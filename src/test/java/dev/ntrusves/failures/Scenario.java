package dev.ntrusves.failures;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.spec.RawKeySpec;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Ciphertext.Kind;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.SeededRandom;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.function.Predicate;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** One thing that a user does, with objects of its own. It checks its results and wipes them, as that user should. */
enum Scenario {
    GENERATE(ParameterSet::canGenerate, user -> {
        assertEquals(user.publicKey, user.keep(user.ntru.generateKeyPair(user.set, new SeededRandom(user.set))));
        user.keep(user.ntru.keyPairFromSeed(user.set, new byte[32]));
    }),
    IMPORT(set -> true, user -> {
        user.keep(user.ntru.rawPrivateKey(user.set, user.raw));
        user.keep(user.ntru.decodePrivateKey(user.pkcs8));
        user.keep(user.factory().generatePrivate(new PKCS8EncodedKeySpec(user.pkcs8)));
        assertEquals(user.publicKey, user.ntru.decodePublicKey(user.publicKey.getEncoded()));
    }),
    EXPORT(set -> true, user -> {
        expect(user.raw, user.key.getRaw());
        expect(user.pkcs8, user.key.getEncoded());
        user.factory().getKeySpec(user.foreignKey(), RawKeySpec.class).destroy();
        assertEquals(user.key, user.keep(Jca.deserialize(Jca.serialize(user.key), PrivateKey.class)));
        assertEquals(user.key, user.keep(user.factory().translateKey(user.foreignKey())));
    }),
    BLOCK(set -> set.algorithm().equals("NTRUSVES"), user -> {
        for (Multiplication multiplication : Multiplication.values()) {
            Ciphertext block = user.ciphertext(Kind.BLOCK);
            Cipher cipher = user.cipher("NTRUSVES");
            cipher.init(Cipher.ENCRYPT_MODE, user.publicKey, multiplication, new SeededRandom(user.set + Kind.BLOCK));
            cipher.update(block.content(), 0, 3);
            assertArrayEquals(block.bytes(), cipher.doFinal(block.content(), 3, block.content().length - 3));
            cipher.init(Cipher.DECRYPT_MODE, user.key, multiplication);
            expect(block.content(), cipher.doFinal(block.bytes()));
            expect(block.content(), user.ntru.decrypt(user.foreignKey(), block.bytes()));
        }
    }),
    ENCAPSULATION(set -> set.algorithm().equals("NTRU"), user -> {
        Ciphertext sent = user.ciphertext(Kind.ENCAPSULATION);
        SecureRandom random = new SeededRandom(user.set + Kind.ENCAPSULATION);
        assertArrayEquals(
                sent.bytes(),
                Ciphertext.make(Kind.ENCAPSULATION, user.key, random).bytes());
        expect(
                sent.content(),
                KEM.getInstance("NTRU", EverySet.PROVIDER)
                        .newDecapsulator(user.key)
                        .decapsulate(sent.bytes())
                        .getEncoded());
        expect(sent.content(), user.ntru.decapsulate(user.foreignKey(), sent.bytes()));
        user.ntru.encapsulate(user.publicKey).destroy();
    }),
    MESSAGE(set -> true, user -> {
        Ciphertext message = user.ciphertext(Kind.MESSAGE);
        Cipher cipher = user.cipher("NTRUwithAES-GCM");
        cipher.init(Cipher.ENCRYPT_MODE, user.publicKey, new SeededRandom(user.set + Kind.MESSAGE));
        assertArrayEquals(message.bytes(), cipher.doFinal(message.content()));
        cipher.init(Cipher.DECRYPT_MODE, user.foreignKey(), new SeededRandom("open"));
        cipher.update(message.bytes(), 0, message.bytes().length - 1);
        expect(message.content(), cipher.doFinal(message.bytes(), message.bytes().length - 1, 1));
        expect(message.content(), user.ntru.open(user.key, message.bytes(), new byte[0]));
    }),
    WRAP(set -> true, user -> {
        Ciphertext wrapped = user.ciphertext(Kind.WRAPPED_KEY);
        SecureRandom random = new SeededRandom(user.set + Kind.WRAPPED_KEY);
        assertArrayEquals(
                wrapped.bytes(),
                Ciphertext.make(Kind.WRAPPED_KEY, user.key, random).bytes());
        Cipher cipher = user.cipher(user.key.getAlgorithm());
        cipher.init(Cipher.UNWRAP_MODE, user.key, new SeededRandom("open"));
        expect(
                wrapped.content(),
                cipher.unwrap(wrapped.bytes(), "AES", Cipher.SECRET_KEY).getEncoded());
        cipher = user.cipher("NTRUwithAES-GCM");
        cipher.init(Cipher.WRAP_MODE, user.publicKey, new SeededRandom("wrap"));
        byte[] ours = cipher.wrap(user.key);
        cipher.init(Cipher.UNWRAP_MODE, user.key, new SeededRandom("open"));
        assertEquals(user.key, user.keep(cipher.unwrap(ours, user.key.getAlgorithm(), Cipher.PRIVATE_KEY)));
    });

    final Predicate<ParameterSet> appliesTo;
    final ThrowingConsumer<User> script;

    Scenario(Predicate<ParameterSet> appliesTo, ThrowingConsumer<User> script) {
        this.appliesTo = appliesTo;
        this.script = script;
    }

    private static void expect(byte[] expected, byte[] secret) {
        assertArrayEquals(expected, secret);
        Arrays.fill(secret, (byte) 0);
    }
}
