package dev.ntrusves.internal.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.params.CatalogEntry;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.params.KeyForm;
import dev.ntrusves.internal.params.Parameters;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.scheme.Scheme;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.spec.ParameterSet;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A parameter set together with its scheme, which is built on first use. Every key starts here. */
public final class NamedSet implements ParameterSet {
    private final CatalogEntry entry;
    private volatile @Nullable Scheme scheme;

    NamedSet(CatalogEntry entry) {
        this.entry = entry;
    }

    /** Makes a key pair. The KEM draws from a caller's source just as its reference code does, for known answers. */
    public KeyPair generate(@Nullable SecureRandom random) {
        return generate(random, null);
    }

    /** Makes the one key pair that this set has for a 32-byte seed. */
    public KeyPair derive(byte[] seed) {
        return generate(null, seed);
    }

    /** Validates and copies a raw public key. */
    public PublicKeyImpl rawPublicKey(byte[] raw) throws InvalidKeyException {
        return new PublicKeyImpl(this, scheme().decodePublic(raw));
    }

    /** Validates and copies a raw private key. */
    public PrivateKeyImpl rawPrivateKey(byte[] raw) throws InvalidKeyException {
        return new PrivateKeyImpl(this, scheme().decodePrivate(raw));
    }

    /** Returns {@link #algorithm} as a constant. */
    public Algorithm kind() {
        return entry.keyForm() == KeyForm.KEM ? Algorithm.NTRU : Algorithm.NTRUSVES;
    }

    /** Returns the algorithm identifier in this set's keys, in dotted form. */
    public String algorithmOid() {
        return switch (entry.keyForm()) {
            case KEM -> Objects.requireNonNull(entry.identifier());
            case DESIGNERS -> KeyOids.DESIGNERS;
            case PAPER -> KeyOids.PAPER;
            case NAMED -> KeyOids.NAMED;
        };
    }

    /** Returns the object identifier of this set alone, if it has one. */
    public @Nullable String setOid() {
        return entry.identifier();
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public String algorithm() {
        return kind().name();
    }

    @Override
    public Status status() {
        return Status.valueOf(entry.status());
    }

    @Override
    public OptionalInt strength() {
        return entry.strength();
    }

    @Override
    public int publicKeyBytes() {
        return entry.parameters().publicKeyBytes();
    }

    @Override
    public int privateKeyBytes() {
        return entry.parameters().privateKeyBytes();
    }

    @Override
    public int ciphertextBytes() {
        return entry.parameters().ciphertextBytes();
    }

    @Override
    public int maxMessageBytes() {
        return entry.parameters() instanceof SvesParameters sves ? sves.maxMsgLen() : 0;
    }

    @Override
    public boolean canGenerate() {
        return hasSeeds() && entry.weakness() == null;
    }

    /** Tells whether a seed stands for a key. It does even in a set too weak for new keys, since seeds are stored. */
    public boolean hasSeeds() {
        return !name().startsWith("bc-");
    }

    /** Two providers may each have read the same user's set, and then their keys are interchangeable. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NamedSet set
                && name().equals(set.name())
                && Objects.equals(entry.definition(), set.entry.definition());
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }

    CatalogEntry entry() {
        return entry;
    }

    /** Returns the hash of a user's set's numbers, which its keys carry; a built-in set has none and gives no bytes. */
    byte[] fingerprint() {
        String definition = entry.definition();
        try {
            return definition == null
                    ? new byte[0]
                    : MessageDigest.getInstance("SHA-256").digest(definition.getBytes(US_ASCII));
        } catch (NoSuchAlgorithmException e) {
            throw new ProviderException("Every Java platform has SHA-256", e);
        }
    }

    Scheme scheme() {
        Scheme known = scheme;
        return known != null ? known : buildScheme();
    }

    private synchronized Scheme buildScheme() {
        Scheme known = scheme;
        if (known == null) {
            Parameters parameters = entry.parameters();
            known = parameters instanceof KemParameters kem ? Kem.of(kem) : new Sves((SvesParameters) parameters);
            scheme = known;
        }
        return known;
    }

    private KeyPair generate(@Nullable SecureRandom random, byte @Nullable [] seed) {
        PrivateKeyImpl key = null;
        try (RandomSource source = seed != null ? Randomness.seeded(seed, name()) : source(random)) {
            key = new PrivateKeyImpl(this, scheme().generate(source));
            return new KeyPair(key.getPublicKey(), key);
        } catch (Throwable failure) {
            Keys.release(key, null);
            throw failure;
        }
    }

    private RandomSource source(@Nullable SecureRandom random) {
        return random != null && kind() == Algorithm.NTRU ? Randomness.direct(random) : Randomness.expanded(random);
    }
}
