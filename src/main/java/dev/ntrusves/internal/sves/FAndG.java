package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.internal.sves.format.PositionList;
import java.security.InvalidKeyException;

/**
 * A private key of a binary set as Buchmann et al. store it: F and g, from which h is computed.
 *
 * <p>Timing: shows only whether, and why, a key is refused.
 */
public final class FAndG {
    private final SvesKeys keys;
    private final PositionList listF;
    private final PositionList listG;

    /** Takes the keys of a binary set. */
    public FAndG(SvesKeys keys) {
        this.keys = keys;
        listF = PositionList.ofBinarySet(keys.dialect.set, keys.dialect.shapeF());
        listG = PositionList.ofBinarySet(keys.dialect.set, keys.dialect.shapeG());
    }

    /** Returns the length of F. */
    public int bytesOfF() {
        return listF.length();
    }

    /** Returns the length of g. */
    public int bytesOfG() {
        return listG.length();
    }

    /** Validates the two, and computes h from them. */
    public DecryptionKey read(byte[] packedF, byte[] packedG) throws InvalidKeyException {
        keys.dialect.checkLength("The polynomial F", packedF, bytesOfF());
        keys.dialect.checkLength("The polynomial g", packedG, bytesOfG());
        try (Workspace w = keys.workspaces.borrow()) {
            SmallPolynomial bigF = listF.readDescending(packedF, "F", w);
            SmallPolynomial g = listG.readDescending(packedG, "g", w);
            int[] h = w.polynomial();
            if (!keys.algebra.recomputeH(bigF, g, h, w)) {
                throw new InvalidKeyException("f = 1 + 2F has no inverse modulo " + keys.modulus.q());
            }
            return new DecryptionKey(new EncryptionKey(keys, keys.dialect.codec.pack(h)), bigF, null, w);
        }
    }

    /** Writes the two, into arrays that the caller wipes even after a failure. */
    public void write(DecryptionKey key, byte[] packedF, byte[] packedG) {
        try (Workspace w = keys.workspaces.borrow()) {
            SmallPolynomial g = SmallPolynomial.borrowed(keys.dialect.shapeG(), w);
            g.setFactor(0, keys.algebra.recoverG(key.bigF, key.publicKey().centredH(w), w), w);
            listF.writeDescending(key.bigF, packedF, w);
            listG.writeDescending(g, packedG, w);
            key.checkAlive();
        }
    }
}
