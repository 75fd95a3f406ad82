package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.kem.Composite;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.KemFile;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.random.Randomness;
import java.security.InvalidAlgorithmParameterException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter set of the KEM that joins a round-3 set, its base, with X25519. */
final class CompositeSet extends KemSet {
    // Threads that race to fill these make equal objects, so either may win.
    private volatile @Nullable KemSet base;
    private volatile @Nullable Composite scheme;

    CompositeSet(List<String> row) {
        super(row);
    }

    private KemSet base() {
        KemSet known = base;
        if (known == null) {
            try {
                known = (KemSet) SetRegistry.builtIn().named(KemFile.readBase(BuiltInFiles.fields(name())));
            } catch (InvalidAlgorithmParameterException e) {
                throw badBuiltInFile(e);
            }
            base = known;
        }
        return known;
    }

    @Override
    public KemParameters parameters() {
        return base().parameters();
    }

    @Override
    public Kem kem() {
        return base().kem();
    }

    @Override
    Composite scheme() {
        Composite known = scheme;
        if (known == null) {
            known = new Composite(name(), kem());
            scheme = known;
        }
        return known;
    }

    @Override
    KemPrivateKey keyFromSeed(byte[] seed) {
        return new KemPrivateKey(this, scheme().fromSeed(seed));
    }

    @Override
    public int publicKeyBytes() {
        return super.publicKeyBytes() + Composite.POINT_BYTES;
    }

    @Override
    public int privateKeyBytes() {
        return Randomness.SEED_BYTES;
    }

    @Override
    public int ciphertextBytes() {
        return super.ciphertextBytes() + Composite.POINT_BYTES;
    }
}
