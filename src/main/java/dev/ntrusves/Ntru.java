package dev.ntrusves;

import dev.ntrusves.internal.age.AgeFile;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.KemPublicKey;
import dev.ntrusves.internal.keys.KeyCodecs;
import dev.ntrusves.internal.keys.Keys;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.message.LongMessage;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.kernel.KernelSwitch;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.spec.StreamBody;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/**
 * Makes NTRU keys, encrypts and decrypts without installing a JCA provider. It also works on JDKs that refuse an
 * unsigned provider or lack {@code javax.crypto.KEM}. It runs the same code as {@link NtruProvider}, so keys and
 * ciphertexts from one work with the other. Instances are immutable and safe to share between threads.
 *
 * <p>The name of a parameter set may be in any letter case; an unknown name gives an {@link
 * InvalidAlgorithmParameterException} that lists the known ones. A key object may come from any provider, as long as
 * its X.509 or PKCS#8 encoding is one that this library reads. A key that is invalid, destroyed or of the wrong
 * algorithm gives an {@link InvalidKeyException}. No argument may be null.
 */
public final class Ntru {

    private final SetRegistry sets;

    Ntru(SetRegistry sets) {
        this.sets = sets;
    }

    /**
     * Returns an instance that uses the built-in parameter sets.
     *
     * @return an instance that knows the built-in sets only
     */
    @Keeps(NtruProvider.class)
    public static Ntru standard() {
        return new Ntru(SetRegistry.builtIn());
    }

    /**
     * Returns an instance that uses your own NTRUSVES parameter sets as well as the built-in ones. Your sets are read
     * from a file, or from every {@code .conf} file of a folder.
     *
     * @param fileOrFolder a parameter file, or a folder of them
     * @return an instance that knows the built-in sets and yours
     * @throws IOException if the file or the folder cannot be read
     * @throws InvalidAlgorithmParameterException if a set is refused; the message names the file, the field and the
     *     reason
     */
    public static Ntru withSets(Path fileOrFolder) throws IOException, InvalidAlgorithmParameterException {
        return new Ntru(SetRegistry.builtIn().with(fileOrFolder));
    }

    /**
     * Tells whether the Vector API is in use at this moment. That needs {@code --add-modules jdk.incubator.vector}, and
     * begins only when the program has spent a second or more in this library and the vector code has proved faster.
     *
     * @return true if the vector code is in use, and false if the plain code is
     */
    public static boolean usesVectorApi() {
        return KernelSwitch.usesVectorApi();
    }

    /**
     * Lists every parameter set.
     *
     * @return an unmodifiable list, with the built-in sets first
     */
    public List<ParameterSet> parameterSets() {
        return List.copyOf(sets.sets());
    }

    /**
     * Describes a parameter set.
     *
     * @param name the name of the set, in any letter case
     * @return its sizes, strength and status
     * @throws InvalidAlgorithmParameterException if there is no such set
     */
    public ParameterSet parameterSet(String name) throws InvalidAlgorithmParameterException {
        return sets.named(name);
    }

    /**
     * Generates a key pair with the platform's default {@link SecureRandom}.
     *
     * @param set the name of the parameter set, in any letter case
     * @return an {@link NtruPublicKey} and its {@link NtruPrivateKey}
     * @throws InvalidAlgorithmParameterException if there is no such set, or if new keys cannot be generated for it
     *     (see {@link ParameterSet#canGenerate})
     */
    public KeyPair generateKeyPair(String set) throws InvalidAlgorithmParameterException {
        return sets.generating(set, null).generate(null);
    }

    /**
     * Generates a key pair, taking all its randomness from the given {@link SecureRandom}.
     *
     * @param set the name of the parameter set, in any letter case
     * @param random the source of all the key's randomness
     * @return an {@link NtruPublicKey} and its {@link NtruPrivateKey}
     * @throws InvalidAlgorithmParameterException if there is no such set, or if new keys cannot be generated for it
     *     (see {@link ParameterSet#canGenerate})
     */
    public KeyPair generateKeyPair(String set, SecureRandom random) throws InvalidAlgorithmParameterException {
        return sets.generating(set, null).generate(Objects.requireNonNull(random, "random"));
    }

    /**
     * Derives a key pair from 32 random bytes, which are as secret as the key. Every release derives the same pair, so
     * you can store the seed and the set's name in place of the key. One seed gives unrelated pairs in different sets.
     *
     * @param set the name of the parameter set, in any letter case
     * @param seed 32 random bytes, which the caller should wipe afterwards
     * @return an {@link NtruPublicKey} and its {@link NtruPrivateKey}
     * @throws InvalidAlgorithmParameterException if the seed does not have 32 bytes, if there is no such set, or if it
     *     is a {@code bc-} or {@code sf-} set, whose keys can only be imported
     */
    public KeyPair keyPairFromSeed(String set, byte[] seed) throws InvalidAlgorithmParameterException {
        if (seed.length != Randomness.SEED_BYTES) {
            throw new InvalidAlgorithmParameterException(
                    "A seed has " + Randomness.SEED_BYTES + " bytes, got " + seed.length);
        }
        return sets.seeding(set).derive(seed);
    }

    /**
     * Reads and validates an X.509 public key of any set.
     *
     * @param x509 a SubjectPublicKeyInfo in DER
     * @return the public key
     * @throws InvalidKeySpecException if the encoding is malformed, its set is unknown or the key is invalid
     */
    public NtruPublicKey decodePublicKey(byte[] x509) throws InvalidKeySpecException {
        try {
            return KeyCodecs.readX509(x509, sets);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /**
     * Reads and validates a PKCS#8 private key of any set.
     *
     * @param pkcs8 an unencrypted PrivateKeyInfo in DER, which the caller should wipe afterwards
     * @return the private key
     * @throws InvalidKeySpecException if the encoding is malformed, its set is unknown or the key is invalid
     */
    public NtruPrivateKey decodePrivateKey(byte[] pkcs8) throws InvalidKeySpecException {
        try {
            return KeyCodecs.readPkcs8(pkcs8, sets);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /**
     * Reads and validates a raw public key, which is the bare key without the X.509 structure around it.
     *
     * @param set the name of the parameter set, in any letter case
     * @param raw the key as {@link NtruPublicKey#getRaw} gives it
     * @return the public key
     * @throws InvalidAlgorithmParameterException if there is no such set
     * @throws InvalidKeySpecException if the bytes have the wrong length or are not a valid key of the set
     */
    public NtruPublicKey rawPublicKey(String set, byte[] raw)
            throws InvalidAlgorithmParameterException, InvalidKeySpecException {
        try {
            return sets.named(set).rawPublicKey(raw);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /**
     * Reads and validates a raw private key, which is the bare key without the PKCS#8 structure around it.
     *
     * @param set the name of the parameter set, in any letter case
     * @param raw the key as {@link NtruPrivateKey#getRaw} gives it, which the caller should wipe afterwards
     * @return the private key
     * @throws InvalidAlgorithmParameterException if there is no such set
     * @throws InvalidKeySpecException if the bytes have the wrong length or are not a valid key of the set
     */
    public NtruPrivateKey rawPrivateKey(String set, byte[] raw)
            throws InvalidAlgorithmParameterException, InvalidKeySpecException {
        try {
            return sets.named(set).rawPrivateKey(raw);
        } catch (InvalidKeyException e) {
            throw badSpec(e);
        }
    }

    /**
     * Encrypts one short message, as the Cipher {@code NTRUSVES} does. For a message that is longer than {@link
     * ParameterSet#maxMessageBytes}, use {@link #seal(PublicKey, byte[])}.
     *
     * @param key the recipient's public key, of an SVES set
     * @param message the bytes to encrypt, which may be empty
     * @return a ciphertext of {@link ParameterSet#ciphertextBytes} bytes, made with fresh randomness
     * @throws InvalidKeyException if the key is invalid or is not an SVES key
     * @throws IllegalBlockSizeException if the message is longer than {@link ParameterSet#maxMessageBytes}
     */
    public byte[] encrypt(PublicKey key, byte[] message) throws InvalidKeyException, IllegalBlockSizeException {
        return Keys.adoptPublic(key, sets).forSves().encrypt(message, null, Multiplication.CONSTANT_TIME);
    }

    /**
     * Decrypts one short message, as the Cipher {@code NTRUSVES} does.
     *
     * @param key the recipient's private key, of an SVES set
     * @param ciphertext what {@link #encrypt} returned
     * @return the message
     * @throws InvalidKeyException if the key is invalid, destroyed or not an SVES key
     * @throws IllegalBlockSizeException if the ciphertext has the wrong length
     * @throws BadPaddingException if the ciphertext is damaged or was made for another key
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

    /**
     * Generates a random 32-byte secret to share with a recipient, as the KEM {@code NTRU} does. Send the ciphertext of
     * the result to the recipient, who recovers the same secret with {@link #decapsulate}.
     *
     * @param key the recipient's public key, of a KEM set
     * @return the shared secret and its ciphertext
     * @throws InvalidKeyException if the key is invalid or is not a KEM key
     */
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
     * Recovers the shared secret that {@link #encapsulate} generated. In every set but ntruhrss701-2017, a ciphertext
     * that is damaged or was made for another key gives an unrelated secret, not an error.
     *
     * @param key the recipient's private key, of a KEM set
     * @param ciphertext what {@link Encapsulation#ciphertext} returned
     * @return the 32-byte secret, which the caller should wipe after use
     * @throws InvalidKeyException if the key is invalid, destroyed or not a KEM key
     * @throws IllegalBlockSizeException if the ciphertext has the wrong length
     * @throws BadPaddingException if the set is ntruhrss701-2017 and the ciphertext is damaged or for another key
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
     * Encrypts a long message without associated data, which is the same as giving an empty array to {@link
     * #seal(PublicKey, byte[], byte[])}.
     *
     * @param key the recipient's public key, of either algorithm
     * @param message the bytes to encrypt, which may be empty
     * @return the sealed message, which is longer by {@link ParameterSet#ciphertextBytes} plus 17 bytes
     * @throws InvalidKeyException if the key is invalid, or if it belongs to a set of your own whose {@link
     *     ParameterSet#maxMessageBytes} is below 16
     * @throws IllegalBlockSizeException if the message is longer than 2 GiB minus 4 KiB
     */
    public byte[] seal(PublicKey key, byte[] message) throws InvalidKeyException, IllegalBlockSizeException {
        return seal(key, message, new byte[0]);
    }

    /**
     * Encrypts and authenticates a long message for an NTRUSVES or a KEM key, as the Cipher {@code NTRUwithAES-GCM}
     * does.
     *
     * @param key the recipient's public key, of either algorithm
     * @param message the bytes to encrypt, which may be empty
     * @param aad associated data, which is authenticated but is not part of the result, so the recipient must supply
     *     the same bytes; it may be empty
     * @return the sealed message, which is longer by {@link ParameterSet#ciphertextBytes} plus 17 bytes
     * @throws InvalidKeyException if the key is invalid, or if it belongs to a set of your own whose {@link
     *     ParameterSet#maxMessageBytes} is below 16
     * @throws IllegalBlockSizeException if the message is longer than 2 GiB minus 4 KiB
     */
    public byte[] seal(PublicKey key, byte[] message, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException {
        return LongMessage.seal(Keys.adoptPublic(key, sets), message, aad);
    }

    /**
     * Checks and decrypts a long message without associated data, which is the same as giving an empty array to {@link
     * #open(PrivateKey, byte[], byte[])}.
     *
     * @param key the recipient's private key
     * @param sealed the sealed message
     * @return the message
     * @throws InvalidKeyException if the key is invalid or destroyed, or if it belongs to a set of your own whose
     *     {@link ParameterSet#maxMessageBytes} is below 16
     * @throws IllegalBlockSizeException if the input is longer than any sealed message can be
     * @throws BadPaddingException always as an {@link javax.crypto.AEADBadTagException}, if the input is damaged or cut
     *     short, was sealed to another key, or was sealed with associated data
     */
    public byte[] open(PrivateKey key, byte[] sealed)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        return open(key, sealed, new byte[0]);
    }

    /**
     * Checks and decrypts what {@link #seal(PublicKey, byte[], byte[])} made.
     *
     * @param key the recipient's private key
     * @param sealed the sealed message
     * @param aad the associated data that it was sealed with
     * @return the message
     * @throws InvalidKeyException if the key is invalid or destroyed, or if it belongs to a set of your own whose
     *     {@link ParameterSet#maxMessageBytes} is below 16
     * @throws IllegalBlockSizeException if the input is longer than any sealed message can be
     * @throws BadPaddingException always as an {@link javax.crypto.AEADBadTagException}, if the input is damaged or cut
     *     short, was sealed to another key, or was sealed with other associated data
     */
    public byte[] open(PrivateKey key, byte[] sealed, byte[] aad)
            throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
        PrivateKeyImpl ours = Keys.adoptPrivate(key, sets);
        try {
            return LongMessage.open(ours, sealed, aad);
        } finally {
            Keys.discardCopy(ours, key);
        }
    }

    /**
     * Encrypts a stream of any length, in constant memory, as the command-line tool does. The result is an age v1 file
     * that each recipient can open. {@code ntru.sealStream(keys, out, in::transferTo)} encrypts all of {@code in}.
     *
     * <p>The end of the encrypted stream is written only when {@code body} returns normally. After any failure, {@link
     * #openStream} reports the output as cut short, so nobody takes a part of the plaintext for all of it.
     *
     * @param recipients one or more public keys, of either algorithm and any sets
     * @param out where the encrypted stream goes; it is flushed at the end, and not closed
     * @param body the code that writes the plaintext, such as {@code in::transferTo}
     * @throws InvalidKeyException before anything is written, if there is no recipient, if a key is invalid or is one
     *     that {@link #seal(PublicKey, byte[])} refuses, or if the recipients do not fit a header of 64 KiB
     * @throws IOException if {@code body} throws one, or if a write fails, even one that {@code body} ignores
     */
    public void sealStream(List<? extends PublicKey> recipients, OutputStream out, StreamBody body)
            throws InvalidKeyException, IOException {
        sealStream(recipients, false, out, body);
    }

    /**
     * Does what {@link #sealStream} does, but writes ASCII text in age's armor, which is about 35% longer.
     *
     * @param recipients one or more public keys, of either algorithm and any sets
     * @param out where the encrypted stream goes; it is flushed at the end, and not closed
     * @param body the code that writes the plaintext, such as {@code in::transferTo}
     * @throws InvalidKeyException before anything is written, if there is no recipient, if a key is invalid or is one
     *     that {@link #seal(PublicKey, byte[])} refuses, or if the recipients do not fit a header of 64 KiB
     * @throws IOException if {@code body} throws one, or if a write fails, even one that {@code body} ignores
     */
    public void sealArmoredStream(List<? extends PublicKey> recipients, OutputStream out, StreamBody body)
            throws InvalidKeyException, IOException {
        sealStream(recipients, true, out, body);
    }

    /**
     * Decrypts what {@link #sealStream}, {@link #sealArmoredStream} or the command-line tool wrote. This call reads the
     * header, and the keys are not needed after it.
     *
     * <p>The returned stream checks the data 64 KiB at a time, and gives only bytes that have passed the check. If the
     * data is damaged or cut short further on, the read that reaches that place throws an {@link IOException}. So you
     * know that the plaintext is complete only once a read has returned -1. The returned stream is not thread-safe.
     *
     * @param keys the private keys to try
     * @param in the encrypted stream, binary or armored; it stays open if this call fails
     * @return the plaintext; closing it wipes its buffer and closes {@code in}
     * @throws InvalidKeyException if a key is invalid or destroyed
     * @throws NoMatchingKeyException if none of the keys can decrypt the stream
     * @throws IOException if the header is damaged or cannot be read
     */
    public InputStream openStream(List<? extends PrivateKey> keys, InputStream in)
            throws InvalidKeyException, IOException {
        Objects.requireNonNull(in, "in");
        List<PrivateKey> given = new ArrayList<>(keys);
        PrivateKeyImpl[] ours = new PrivateKeyImpl[given.size()];
        try {
            for (int i = 0; i < ours.length; i++) {
                ours[i] = Keys.adoptPrivate(given.get(i), sets);
            }
            return AgeFile.open(List.<NtruPrivateKey>of(ours), in);
        } finally {
            for (int i = 0; i < ours.length; i++) {
                Keys.discardCopy(ours[i], given.get(i));
            }
        }
    }

    private void sealStream(List<? extends PublicKey> recipients, boolean armored, OutputStream out, StreamBody body)
            throws InvalidKeyException, IOException {
        List<NtruPublicKey> ours = new ArrayList<>();
        for (PublicKey recipient : recipients) {
            ours.add(Keys.adoptPublic(recipient, sets));
        }
        AgeFile.seal(ours, armored, Objects.requireNonNull(out, "out"), Objects.requireNonNull(body, "body"));
    }

    SetRegistry registry() {
        return sets;
    }

    private static InvalidKeySpecException badSpec(InvalidKeyException cause) {
        return new InvalidKeySpecException(cause.getMessage(), cause);
    }
}
