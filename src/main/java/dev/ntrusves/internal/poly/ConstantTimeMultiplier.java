package dev.ntrusves.internal.poly;

import dev.ntrusves.internal.ct.Workspace;

/**
 * The default multiplier. It treats both operands as dense, and multiplies them by a {@link Convolution}.
 *
 * <p>Timing: no branch, array index or division depends on an operand.
 */
public final class ConstantTimeMultiplier implements Multiplier {
    private final Modulus modulus;
    private final Convolution hByR;
    private final Convolution fByE;

    /** Plans the products of a set. */
    public ConstantTimeMultiplier(int n, Modulus modulus, Shape shapeR, Shape shapeF) {
        this.modulus = modulus;
        Bound centred = Bound.dense(n, modulus.q() / 2);
        hByR = new Convolution(n, centred, shapeR.bound());
        fByE = new Convolution(n, shapeF.bound(), centred);
    }

    @Override
    public Dense prepare(int[] h, Workspace w) {
        modulus.centre(h);
        return new PreparedH(hByR.prepare(h), modulus);
    }

    @Override
    public Small prepare(SmallPolynomial bigF, Workspace w) {
        return new PreparedF(fByE.prepare(w.copyOut(bigF.coefficients())), modulus);
    }

    private record PreparedH(KeptSpectrum h, Modulus modulus) implements Dense {
        @Override
        public void multiply(SmallPolynomial r, int[] out, Workspace w) {
            h.multiply(r.coefficients(), out, w);
            modulus.reduce(out);
        }
    }

    private record PreparedF(KeptSpectrum bigF, Modulus modulus) implements Small {
        @Override
        public void multiply(int[] e, int[] out, Workspace w) {
            System.arraycopy(e, 0, out, 0, e.length);
            modulus.centre(out);
            bigF.multiply(out, out, w);
        }

        @Override
        public void wipe() {
            bigF.wipe();
        }
    }
}
