package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.poly.Workspace;
import java.security.InvalidKeyException;

/** The raw keys of one dialect: the bytes that its original implementation reads and writes. */
interface RawKeys {
    /** The parts of a private key. F has its shape and lies in scratch space; RE2OSP(h) is not checked yet. */
    @SuppressWarnings("ArrayRecordComponent") // a pair of results, never compared
    record Contents(SmallPolynomial bigF, byte[] ring) {}

    /** Returns RE2OSP(h) from a public key of the right length. */
    default byte[] readPublic(byte[] raw) throws InvalidKeyException {
        return raw;
    }

    /** Returns a new public key. */
    default byte[] writePublic(byte[] ring) {
        return ring.clone();
    }

    /** Timing: shows only whether, and why, the key is refused. */
    Contents readPrivate(byte[] raw, Workspace w) throws InvalidKeyException;

    /** Writes a private key into zeros. Timing: hides F. */
    void writePrivate(SmallPolynomial bigF, byte[] ring, byte[] raw, Workspace w);

    static void checkLength(String what, SvesParameters set, byte[] bytes, int expected) throws InvalidKeyException {
        if (bytes.length != expected) {
            throw new InvalidKeyException(
                    what + " of " + set.name() + " has " + expected + " bytes, but this one has " + bytes.length);
        }
    }
}
