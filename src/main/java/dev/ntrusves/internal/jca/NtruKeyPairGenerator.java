package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.NtruSet;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import org.jspecify.annotations.Nullable;

/** The KeyPairGenerator of an algorithm, or of a single set. */
final class NtruKeyPairGenerator extends KeyPairGeneratorSpi {
    private final Scope scope;
    private NtruSet set;
    private @Nullable SecureRandom random;

    NtruKeyPairGenerator(Scope scope) throws NoSuchAlgorithmException {
        this.scope = scope;
        NtruSet only = scope.only();
        try {
            set = scope.sets()
                    .generating(only != null ? only.name() : scope.algorithm().defaultSet(), null);
        } catch (InvalidAlgorithmParameterException e) {
            throw new NoSuchAlgorithmException(e.getMessage(), e);
        }
    }

    @Override
    public void initialize(int strength, SecureRandom newRandom) {
        String name = scope.algorithm().setForStrength(strength);
        if (name == null) {
            throw new InvalidParameterException("The key size is a strength: 128, 192 or 256, got " + strength);
        }
        try {
            choose(name, newRandom);
        } catch (InvalidAlgorithmParameterException e) {
            throw (InvalidParameterException) new InvalidParameterException(e.getMessage()).initCause(e);
        }
    }

    @Override
    public void initialize(AlgorithmParameterSpec parameters, SecureRandom newRandom)
            throws InvalidAlgorithmParameterException {
        if (!(parameters instanceof NamedParameterSpec named)) {
            throw new InvalidAlgorithmParameterException(
                    "Name the parameter set with a NamedParameterSpec, such as " + set);
        }
        choose(named.getName(), newRandom);
    }

    @Override
    public KeyPair generateKeyPair() {
        return set.generate(random);
    }

    private void choose(String name, SecureRandom newRandom) throws InvalidAlgorithmParameterException {
        NtruSet only = scope.only();
        if (only != null && !only.name().equalsIgnoreCase(name)) {
            throw new InvalidAlgorithmParameterException("This generator makes only " + only + " keys, not " + name);
        }
        set = scope.sets().generating(name, scope.algorithm());
        random = newRandom;
    }
}
