package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.spec.Multiplication;
import org.jspecify.annotations.Nullable;

/** A valid h, with what each multiplier has prepared from it on first use. Safe to share between threads. */
@SuppressWarnings("EnumOrdinal") // as in an EnumMap, which may not be read while it is being written
public final class EncryptionKey {
    final SvesKeys keys;
    final byte[] packedH;

    /** By {@link Multiplication}. Threads that race to fill a place make equal immutable objects, so either may win. */
    private final Multiplier.@Nullable Dense[] prepared = new Multiplier.Dense[Multiplication.values().length];

    /** Takes over a valid RE2OSP(h). */
    EncryptionKey(SvesKeys keys, byte[] packedH) {
        this.keys = keys;
        this.packedH = packedH;
    }

    /** Returns a new copy of the raw key. */
    public byte[] raw() {
        return keys.dialect.writePublic(packedH);
    }

    /** Returns a new copy of RE2OSP(h). */
    public byte[] packedH() {
        return packedH.clone();
    }

    /** Returns R = r * h in 0 .. q - 1, in scratch space. */
    int[] timesH(SmallPolynomial r, Multiplication multiplication, Workspace w) {
        Multiplier.Dense h = prepared[multiplication.ordinal()];
        if (h == null) {
            h = keys.multiplier(multiplication).prepare(unpackH(new int[keys.dialect.set.n()]), w);
            prepared[multiplication.ordinal()] = h;
        }
        int[] bigR = w.polynomial();
        h.multiply(r, bigR, w);
        return bigR;
    }

    /** Returns h centred, in scratch space. */
    int[] centredH(Workspace w) {
        int[] h = unpackH(w.polynomial());
        keys.modulus.centre(h);
        return h;
    }

    private int[] unpackH(int[] h) {
        keys.dialect.codec.unpack(packedH, h);
        return h;
    }
}
