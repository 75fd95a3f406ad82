package dev.ntrusves.internal.jca;

import dev.ntrusves.internal.keys.NtruSet;
import java.lang.reflect.Method;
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
        choose(nameIn(parameters), newRandom);
    }

    @Override
    public KeyPair generateKeyPair() {
        return set.generate(random);
    }

    /** Other providers' specs, such as Bouncy Castle's NTRUParameterSpec, share no type but all have getName(). */
    private String nameIn(@Nullable AlgorithmParameterSpec parameters) throws InvalidAlgorithmParameterException {
        if (parameters instanceof NamedParameterSpec named) {
            return named.getName();
        }
        String advice = "Name the parameter set with a NamedParameterSpec, such as " + set;
        if (parameters == null) {
            throw new InvalidAlgorithmParameterException(advice);
        }
        String refusal = advice + "; " + parameters.getClass().getName() + " gives no name through getName()";
        try {
            Method getName = parameters.getClass().getMethod("getName");
            getName.setAccessible(true); // the method is public, but its class need not be
            if (getName.invoke(parameters) instanceof String name) {
                return name;
            }
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new InvalidAlgorithmParameterException(refusal, e);
        }
        throw new InvalidAlgorithmParameterException(refusal);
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
