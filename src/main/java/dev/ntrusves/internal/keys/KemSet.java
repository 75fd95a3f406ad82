package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.kem.KemScheme;
import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.KemFile;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter set of the KEM. */
public sealed class KemSet extends NtruSet permits CompositeSet {
    // Threads that race to fill these make equal objects, so either may win.
    private volatile @Nullable KemParameters parameters;
    private volatile @Nullable Kem kem;

    KemSet(List<String> row) {
        super(row);
    }

    /** Returns the numbers of the set's NTRU. */
    public KemParameters parameters() {
        KemParameters known = parameters;
        if (known == null) {
            try {
                known = KemFile.read(BuiltInFiles.fields(name()));
            } catch (InvalidAlgorithmParameterException e) {
                throw badBuiltInFile(e);
            }
            parameters = known;
        }
        return known;
    }

    /** Returns the set's NTRU, which is planned on first use. */
    public Kem kem() {
        Kem known = kem;
        if (known == null) {
            known = Kem.of(parameters());
            kem = known;
        }
        return known;
    }

    /** Returns what makes and reads the set's keys. */
    KemScheme scheme() {
        return kem();
    }

    @Override
    public KemPublicKey rawPublicKey(byte[] raw) throws InvalidKeyException {
        return new KemPublicKey(this, scheme().readPublic(raw));
    }

    @Override
    public KemPrivateKey rawPrivateKey(byte[] raw) throws InvalidKeyException {
        return new KemPrivateKey(this, scheme().readPrivate(raw));
    }

    /** A caller's source sees exactly the requests of the reference code, so that known answers can be checked. */
    @Override
    KemPrivateKey newKey(@Nullable SecureRandom random) {
        return random == null
                ? keyFrom(Shuffle.SELECTION, Randomness.expanded(null))
                : keyFrom(Shuffle.SORTING, Randomness.direct(random));
    }

    @Override
    KemPrivateKey keyFromSeed(byte[] seed) {
        return keyFrom(Shuffle.SORTING, Randomness.seeded(seed, name()));
    }

    /** The source comes last, so that nothing can fail between making it and the block that closes it. */
    private KemPrivateKey keyFrom(Shuffle shuffle, RandomSource source) {
        KemPrivateKey key = null;
        try (source) {
            key = new KemPrivateKey(this, scheme().generate(source, shuffle));
            return key;
        } catch (Throwable failure) { // closing the source can fail too
            Keys.discardCopy(key, null);
            throw failure;
        }
    }

    @Override
    public Algorithm kind() {
        return Algorithm.NTRU;
    }

    @Override
    public String algorithmOid() {
        return Objects.requireNonNull(oid());
    }

    @Override
    public int publicKeyBytes() {
        return parameters().publicKeyBytes();
    }

    @Override
    public int privateKeyBytes() {
        return parameters().privateKeyBytes();
    }

    @Override
    public int ciphertextBytes() {
        return parameters().ciphertextBytes();
    }

    @Override
    public int maxMessageBytes() {
        return 0;
    }
}
