package dev.ntrusves.internal.keys;

import dev.ntrusves.spec.NtruKey;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;

/** What the public and private keys of both algorithms have in common. */
public abstract sealed class KeyImpl implements NtruKey permits PublicKeyImpl, PrivateKeyImpl {
    @Serial
    private static final long serialVersionUID = 1L;

    KeyImpl() {}

    @Override
    public abstract NtruSet getParameterSet();

    /** Says what a key that was given to the wrong algorithm is good for. */
    final InvalidKeyException notFor(Algorithm algorithm) {
        NtruSet set = getParameterSet();
        String services = set.kind() == Algorithm.NTRU ? "the KEM NTRU" : "the Cipher NTRUSVES";
        return new InvalidKeyException("This " + set + " key is for the algorithm " + set.algorithm() + ", not "
                + algorithm + "; use " + services + " or the Cipher NTRUwithAES-GCM");
    }

    @Override
    public final String getAlgorithm() {
        return getParameterSet().algorithm();
    }

    @Override
    public final AlgorithmParameterSpec getParams() {
        return new NamedParameterSpec(getParameterSet().name());
    }

    @Serial
    final Object writeReplace() {
        return new SerializedKey(this);
    }

    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("A key is read only through its validated serial form");
    }

    @Serial
    private void readObjectNoData() throws InvalidObjectException {
        throw new InvalidObjectException("A key is read only through its validated serial form");
    }
}
