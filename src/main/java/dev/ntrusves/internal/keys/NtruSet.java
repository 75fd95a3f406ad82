package dev.ntrusves.internal.keys;

import dev.ntrusves.spec.ParameterSet;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/**
 * A parameter set: its row of the catalog, and the scheme with its numbers. Every key starts here. A built-in set reads
 * its file when its numbers are first needed, so that installing the provider reads none.
 */
public abstract sealed class NtruSet implements ParameterSet permits SvesSet, KemSet {
    private static final String NONE = "-";

    final KeyForm form;

    private final String name;
    private final Status status;
    private final boolean importedOnly;
    private final OptionalInt strength;
    private final @Nullable String oid;

    /** A built-in set, from the columns of its row in catalog.txt. */
    NtruSet(List<String> row) {
        name = row.get(0);
        form = form(row);
        status = Status.valueOf(row.get(2).toUpperCase(Locale.ROOT));
        importedOnly = !row.get(3).equals("yes");
        strength = row.get(4).equals(NONE)
                ? OptionalInt.empty()
                : OptionalInt.of(Math.min(Integer.parseInt(row.get(4)), Integer.parseInt(row.get(5))));
        oid = row.get(6).equals(NONE) ? null : row.get(6);
    }

    /** A user's own set. */
    NtruSet(String name) {
        this.name = name;
        form = KeyForm.NAMED;
        status = Status.UNASSESSED;
        importedOnly = false;
        strength = OptionalInt.empty();
        oid = null;
    }

    static KeyForm form(List<String> row) {
        return KeyForm.valueOf(row.get(1).toUpperCase(Locale.ROOT));
    }

    /** Returns {@link #algorithm} as a constant. */
    public abstract Algorithm kind();

    /** Returns the algorithm identifier in this set's keys, in dotted form. */
    public abstract String algorithmOid();

    /** Validates and copies a raw public key. */
    public abstract PublicKeyImpl rawPublicKey(byte[] raw) throws InvalidKeyException;

    /** Validates and copies a raw private key. */
    public abstract PrivateKeyImpl rawPrivateKey(byte[] raw) throws InvalidKeyException;

    /** Makes a key from the caller's source, or if that is null from the platform's. */
    abstract PrivateKeyImpl newKey(@Nullable SecureRandom random);

    /** Makes the one key that this set has for a 32-byte seed. */
    abstract PrivateKeyImpl keyFromSeed(byte[] seed);

    /** Makes a key pair. */
    public final KeyPair generate(@Nullable SecureRandom random) {
        return newKey(random).pair();
    }

    /** Makes the one key pair that this set has for a 32-byte seed. */
    public final KeyPair derive(byte[] seed) {
        return keyFromSeed(seed).pair();
    }

    /** Returns the object identifier of this set alone, if it has one. */
    public final @Nullable String oid() {
        return oid;
    }

    /** Tells whether the set's keys can be neither generated nor derived from a seed. */
    public final boolean isImportedOnly() {
        return importedOnly;
    }

    /** Returns why the set is too weak for new keys, or null. */
    @Nullable
    String weakness() {
        return null;
    }

    /** Returns every field of a user's set but its name, in one fixed spelling; nothing for a built-in set. */
    String definition() {
        return "";
    }

    /** Refuses a ciphertext or an encapsulation of the wrong length, which is public. */
    public final void checkCiphertextLength(long length) throws IllegalBlockSizeException {
        if (length != ciphertextBytes()) {
            throw new IllegalBlockSizeException(
                    "A ciphertext of " + name + " has " + ciphertextBytes() + " bytes, got " + length);
        }
    }

    static ProviderException badBuiltInFile(InvalidAlgorithmParameterException cause) {
        return new ProviderException("The provider's jar has a bad parameter set: " + cause.getMessage(), cause);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String algorithm() {
        return kind().name();
    }

    @Override
    public final Status status() {
        return status;
    }

    @Override
    public final OptionalInt strength() {
        return strength;
    }

    @Override
    public final boolean canGenerate() {
        return !importedOnly && weakness() == null;
    }

    /** Two providers may each have read the same user's set, and then their keys are interchangeable. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof NtruSet set
                && name.equals(set.name)
                && definition().equals(set.definition());
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public final String toString() {
        return name;
    }
}
