package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.params.UserSets;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.internal.sves.format.Dialect;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.IllegalBlockSizeException;
import org.jspecify.annotations.Nullable;

/** A parameter set of SVES. */
public final class SvesSet extends NtruSet {
    private final String definition;
    private final @Nullable String weakness;

    // Threads that race to fill these make equal objects, so either may win.
    private volatile @Nullable Dialect dialect;
    private volatile @Nullable Sves sves;

    SvesSet(List<String> row) {
        super(row);
        definition = "";
        weakness = null;
    }

    private SvesSet(Dialect dialect) {
        super(dialect.set.name());
        this.dialect = dialect;
        definition = SvesFile.definition(dialect.set);
        weakness = UserSets.weakness(dialect.set);
    }

    /** Reads and checks a user's own set. */
    public static SvesSet ofUser(Fields fields) throws InvalidAlgorithmParameterException {
        fields.choice("scheme", List.of("binary", "ternary"));
        Dialect dialect = Dialect.read(fields);
        List<SvesParameters> builtIn = new ArrayList<>();
        for (SvesSet set : SetRegistry.builtIn().svesSets()) {
            builtIn.add(set.dialect().set);
        }
        UserSets.check(dialect.set, fields, builtIn);
        return new SvesSet(dialect);
    }

    /** Returns the set's numbers and formats. */
    public Dialect dialect() {
        Dialect known = dialect;
        if (known == null) {
            try {
                known = Dialect.read(BuiltInFiles.fields(name()));
            } catch (InvalidAlgorithmParameterException e) {
                throw badBuiltInFile(e);
            }
            dialect = known;
        }
        return known;
    }

    /** Returns the scheme, which is planned on first use. */
    public Sves sves() {
        Sves known = sves;
        if (known == null) {
            known = new Sves(dialect());
            sves = known;
        }
        return known;
    }

    /** Refuses a message that does not fit one block. */
    public void checkMessageLength(long length) throws IllegalBlockSizeException {
        if (length > maxMessageBytes()) {
            throw new IllegalBlockSizeException("NTRUSVES with " + this + " encrypts at most " + maxMessageBytes()
                    + " bytes; NTRUwithAES-GCM takes longer messages under the same key");
        }
    }

    @Override
    public SvesPublicKey rawPublicKey(byte[] raw) throws InvalidKeyException {
        return new SvesPublicKey(this, sves().keys.readPublic(raw));
    }

    @Override
    public SvesPrivateKey rawPrivateKey(byte[] raw) throws InvalidKeyException {
        return new SvesPrivateKey(this, sves().keys.readPrivate(raw));
    }

    @Override
    SvesPrivateKey newKey(@Nullable SecureRandom random) {
        return keyFrom(Randomness.expanded(random));
    }

    @Override
    SvesPrivateKey keyFromSeed(byte[] seed) {
        return keyFrom(Randomness.seeded(seed, name()));
    }

    private SvesPrivateKey keyFrom(RandomSource source) {
        SvesPrivateKey key = null;
        try (source) {
            key = new SvesPrivateKey(this, sves().keys.generate(source));
            return key;
        } catch (Throwable failure) { // closing the source can fail too
            Keys.discardCopy(key, null);
            throw failure;
        }
    }

    @Override
    public Algorithm kind() {
        return Algorithm.NTRUSVES;
    }

    @Override
    public String algorithmOid() {
        return form.algorithmOid;
    }

    @Override
    @Nullable
    String weakness() {
        return weakness;
    }

    @Override
    String definition() {
        return definition;
    }

    @Override
    public int publicKeyBytes() {
        return dialect().publicKeyBytes();
    }

    @Override
    public int privateKeyBytes() {
        return dialect().privateKeyBytes();
    }

    @Override
    public int ciphertextBytes() {
        return dialect().codec.length();
    }

    @Override
    public int maxMessageBytes() {
        return dialect().set.maxMsgLen();
    }
}
