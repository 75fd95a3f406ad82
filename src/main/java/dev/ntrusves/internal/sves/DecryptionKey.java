package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.ct.Destructible;
import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.poly.Coefficients;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.internal.poly.SmallPolynomial;
import dev.ntrusves.spec.Multiplication;
import org.jspecify.annotations.Nullable;

/** A valid F and its public key, with what each multiplier has prepared from F on first use. */
@SuppressWarnings("EnumOrdinal") // as in an EnumMap, which may not be read while it is being written
public final class DecryptionKey extends Destructible {
    final SmallPolynomial bigF;

    private final EncryptionKey publicKey;

    /** The inverse of f modulo 3; null where f = 1 + pF, which is 1 modulo p. */
    private final @Nullable KeptSpectrum fp;

    /** By {@link Multiplication}. A place is filled under the lock of {@link #destroy}, and may be read without it. */
    private final Multiplier.@Nullable Small[] prepared = new Multiplier.Small[Multiplication.values().length];

    /** Copies F out of the scratch space, and takes over fp. */
    DecryptionKey(EncryptionKey publicKey, SmallPolynomial bigF, @Nullable KeptSpectrum fp, Workspace w) {
        this.publicKey = publicKey;
        this.bigF = bigF.copy(w);
        this.fp = fp;
        w.keepCopies();
    }

    /** Returns the public half. */
    public EncryptionKey publicKey() {
        return publicKey;
    }

    /** Returns a polynomial that is f * e modulo q, in scratch space. The coefficients of e are in 0 .. q - 1. */
    int[] timesF(int[] e, Multiplication multiplication, Workspace w) {
        Multiplier.Small known = prepared[multiplication.ordinal()];
        int[] a = w.polynomial();
        (known != null ? known : prepare(multiplication, w)).multiply(e, a, w);
        publicKey.keys.algebra.finishProduct(e, a);
        return a;
    }

    private synchronized Multiplier.Small prepare(Multiplication multiplication, Workspace w) {
        checkAlive();
        Multiplier.Small known = prepared[multiplication.ordinal()];
        if (known == null) {
            known = publicKey.keys.multiplier(multiplication).prepare(bigF, w);
            prepared[multiplication.ordinal()] = known;
            w.keepCopies();
        }
        return known;
    }

    /** Divides a centred polynomial by f modulo p. */
    void divideByF(int[] a, Workspace w) {
        if (fp != null) {
            fp.multiply(a, a, w);
            Coefficients.centreMod3(a);
        }
    }

    @Override
    protected void wipe() {
        bigF.wipe();
        if (fp != null) {
            fp.wipe();
        }
        for (Multiplier.Small operand : prepared) {
            if (operand != null) {
                operand.wipe();
            }
        }
    }
}
