package dev.ntrusves.internal.poly.fft;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The two facts about roots of unity on which {@link Fft} rests its proofs. */
class RootTest {
    private static final MathContext DIGITS = new MathContext(30);
    private static final BigDecimal TURN = new BigDecimal("6.283185307179586476925286766559005768394");

    /** Both transforms start from j and split two, three or four ways, with at most three splits of three. */
    static IntStream denominators() {
        return IntStream.of(4, 12, 36, 108).flatMap(least -> IntStream.iterate(least, d -> d <= 4096, d -> 2 * d));
    }

    @ParameterizedTest
    @MethodSource("denominators")
    void everyRootIsCloseAndOnTheGrid(int denominator) {
        Complex step = Complex.exp(TURN.divide(BigDecimal.valueOf(denominator), DIGITS));
        Complex exact = Complex.ONE;
        for (int numerator = 0; numerator < denominator; numerator++, exact = exact.times(step)) {
            Root root = new Root(numerator, denominator);
            assertTrue(
                    Math.hypot(error(root.re(), exact.re), error(root.im(), exact.im)) <= 1.75 * 0x1p-53,
                    root::toString);
            assertEquals(0, root.re() * 0x1p63 % 1, 0, root::toString);
            assertEquals(0, root.im() * 0x1p63 % 1, 0, root::toString);
        }
    }

    @Test
    void takesRootsAndPowers() {
        assertEquals(new Root(9, 12), Root.J.root(3, 2));
        assertEquals(new Root(3, 12), new Root(9, 12).power(3));
    }

    private static double error(double actual, BigDecimal exact) {
        return new BigDecimal(actual).subtract(exact).round(new MathContext(6)).doubleValue();
    }

    private record Complex(BigDecimal re, BigDecimal im) {
        static final Complex ONE = new Complex(BigDecimal.ONE, BigDecimal.ZERO);

        /** Returns e^(j * angle) by Taylor's series, for angles up to a quarter turn. */
        static Complex exp(BigDecimal angle) {
            Complex sum = ONE;
            for (int k = 40; k > 0; k--) {
                Complex term = sum.times(new Complex(BigDecimal.ZERO, angle.divide(BigDecimal.valueOf(k), DIGITS)));
                sum = new Complex(term.re.add(BigDecimal.ONE), term.im);
            }
            return sum;
        }

        Complex times(Complex other) {
            return new Complex(
                    re.multiply(other.re).subtract(im.multiply(other.im)).round(DIGITS),
                    re.multiply(other.im).add(im.multiply(other.re)).round(DIGITS));
        }
    }
}
