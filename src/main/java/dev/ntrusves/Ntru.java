package dev.ntrusves;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KemPublicKey;
import dev.ntrusves.internal.keys.KeyCodecs;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.message.LongMessage;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/**
 * NTRU with no JCA lookup, for JDKs that refuse an unsigned provider or lack {@code javax.crypto.KEM}. It runs the
 * provider's own code, so keys and ciphertexts are the same. Immutable and safe to share between threads.
 *
 * <p>Sets are named in any letter case; an unknown name gives an {@link InvalidAlgorithmParameterException} that lists
 * the known ones. A key may be of any class that has our X.509 or PKCS#8 encoding; one that is invalid, destroyed or of
 * the wrong algorithm gives an {@link InvalidKeyException}. No argument may be null.
 */
public final class Ntru {

    private final SetRegistry sets;

    Ntru(SetRegistry sets) {
        this.sets = sets;
    }

    /** Returns the API with the built-in parameter sets. */
    public static Ntru standard() {
        return new Ntru(SetRegistry.builtIn());
    }

    /**
     * Returns the API with the user's own SVES sets as well, from a file or a folder of {@code .conf} files.
     *
     * @throws InvalidAlgorithmParameterException naming the file, the field and the reason, if a set is refused
     */
    public static Ntru withSets(Path fileOrFolder) throws IOException, InvalidAlgorithmParameterException {
        return new Ntru(SetRegistry.builtIn().with(fileOrFolder));
    }

    /**
     * Tells whether the Vector API is in use at this moment. That needs {@code --add-modules jdk.incubator.vector}, and
     * begins only when the program has spent a second or more in this library and the vector code has proved faster.
     */
    public static boolean usesVectorApi() {
        return KernelSwitch.usesVectorApi();
    }

    /** Returns every parameter set, the built-in ones first. */
    public List<ParameterSet> parameterSets() {
        return List.copyOf(sets.sets());
    }

    /** Returns the sizes, strength and status of a set. */
    public ParameterSet parameterSet(String name) throws InvalidAlgorithmParameterException {
        return sets.named(name);
    }

    /** Makes a key pair from the default source of randomness. */
    public KeyPair generateKeyPair(String set) throws InvalidAlgorithmParameterException {
        return sets.generating(set, null).generate(null);
    }

    /** Makes a key pair from the given source alone. */
    public KeyPair generateKeyPair(String set, SecureRandom random) throws InvalidAlgorithmParameterException {
        return sets.generating(set, null).generate(Objects.requireNonNull(random, "random"));
    }

    /**
     * Derives a key pair from 32 random bytes, which are as secret as the key. Every release derives the same pair, so
     * the seed and the set's name are enough to store. One seed gives unrelated pairs in different sets.
     */
    public KeyPair keyPairFromSeed(String set, byte[] seed) throws InvalidAlgorithmParameterException {
        if (seed.length != Randomness.SEED_BYTES) {
            throw new InvalidAlgorithmParameterException(
                    "A seed has " + Randomness.SEED_BYTES + " bytes, got " + seed.length);
        }
        return sets.seeding(set).derive(seed);
    }

    /** Reads and validates an X.509 public key of any set. */
    public NtruPublicKey decodePublicKey(byte[] x509) throws InvalidKeySpecException {
        try {
            return KeyCodecs.readX509(x509, sets);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /** Reads and validates a PKCS#8 private key of any set. */
    public NtruPrivateKey decodePrivateKey(byte[] pkcs8) throws InvalidKeySpecException {
        try {
            return KeyCodecs.readPkcs8(pkcs8, sets);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /** Reads and validates a public key without ASN.1. */
    public NtruPublicKey rawPublicKey(String set, byte[] raw)
            throws InvalidAlgorithmParameterException, InvalidKeySpecException {
        try {
            return sets.named(set).rawPublicKey(raw);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /** Reads and validates a private key without ASN.1. */
    public NtruPrivateKey rawPrivateKey(String set, byte[] raw)
            throws InvalidAlgorithmParameterException, InvalidKeySpecException {
        try {
            return sets.named(set).rawPrivateKey(raw);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /**
     * Encrypts one block, as the Cipher {@code NTRUSVES} does.
     *
     * @throws IllegalBlockSizeException if the message is longer than {@link ParameterSet#maxMessageBytes}
     */
    public byte[] encrypt(PublicKey key, byte[] message) throws InvalidKeyException, IllegalBlockSizeException {
        return Keys.adoptPublic(key, sets).forSves().encrypt(message, null, Multiplication.CONSTANT_TIME);
    }

    /**
     * Decrypts one block, as the Cipher {@code NTRUSVES} does.
     *
     * @throws IllegalBlockSizeException if the ciphertext has the wrong length
     * @throws BadPaddingException if anything else is wrong with it
     */
    public byte[] decrypt(PrivateKey key, byte[] ciphertext)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        PrivateKeyImpl ours = Keys.adoptPrivate(key, sets);
        try {
            return ours.forSves().decrypt(ciphertext, Multiplication.CONSTANT_TIME);
        } finally {
            Keys.discardCopy(ours, key);
        }
    }

    /** Makes a 32-byte shared secret, as the KEM {@code NTRU} does. */
    public Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
        KemPublicKey ours = Keys.adoptPublic(key, sets).forKem();
        byte[] secret = new byte[KemParameters.SECRET_BYTES];
        try {
            return new Encapsulation(ours.encapsulate(null, secret), secret);
        } catch (Throwable failure) {
            Wipe.wipe(secret);
            throw failure;
        }
    }

    /**
     * Recovers a shared secret. In the sets of round 3 a damaged ciphertext gives an unrelated secret, not an error.
     *
     * @throws IllegalBlockSizeException if the ciphertext has the wrong length
     * @throws BadPaddingException if it is damaged and the set is ntruhrss701-2017
     */
    public byte[] decapsulate(PrivateKey key, byte[] ciphertext)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        PrivateKeyImpl ours = Keys.adoptPrivate(key, sets);
        try {
            return ours.forKem().decapsulate(ciphertext);
        } finally {
            Keys.discardCopy(ours, key);
        }
    }

    /**
     * Encrypts a long message to a key of either algorithm, as the Cipher {@code NTRUwithAES-GCM} does.
     *
     * @param aad associated data, which is authenticated but not included; it may be empty
     * @throws IllegalBlockSizeException if the message is within 4 KiB of 2 GiB
     */
    public byte[] seal(PublicKey key, byte[] message, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException {
        PublicKeyImpl ours = Keys.adoptPublic(key, sets);
        LongMessage.check(ours);
        try {
            return inOneCall(LongMessage.sealing(ours, null), message, aad);
        } catch (BadPaddingException e) {
            throw new ProviderException("Encryption checks no tag", e);
        }
    }

    /**
     * Checks and decrypts what {@link #seal} made.
     *
     * @throws javax.crypto.AEADBadTagException if any part of it, the key or the associated data is wrong
     */
    public byte[] open(PrivateKey key, byte[] sealed, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        PrivateKeyImpl ours = Keys.adoptPrivate(key, sets);
        try {
            LongMessage.check(ours);
            return inOneCall(LongMessage.opening(ours, null), sealed, aad);
        } finally {
            Keys.discardCopy(ours, key);
        }
    }

    SetRegistry registry() {
        return sets;
    }

    private static byte[] inOneCall(LongMessage message, byte[] input, byte[] aad)
            throws IllegalBlockSizeException, BadPaddingException {
        message.addAad(ByteBuffer.wrap(aad));
        byte[] output = new byte[message.finishSize(input.length)];
        try {
            message.finish(ByteBuffer.wrap(input), ByteBuffer.wrap(output));
            return output;
        } catch (ShortBufferException e) {
            throw new ProviderException("The output was sized for this input", e);
        } catch (Throwable failure) {
            Wipe.wipe(output);
            throw failure;
        }
    }

    private static InvalidKeySpecException badSpec(InvalidKeyException cause) {
        return new InvalidKeySpecException(cause.getMessage(), cause);
    }
}
