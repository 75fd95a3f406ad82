package dev.ntrusves.internal.poly.sparse;

import dev.ntrusves.internal.poly.Modulus;
import dev.ntrusves.internal.poly.Multiplier;
import dev.ntrusves.spec.Multiplication;
import java.util.Map;
import java.util.Objects;

/** The table of the multipliers that reproduce a paper. */
public final class PaperMultipliers {
    private PaperMultipliers() {}

    /** Returns the multiplier of any choice but {@link Multiplication#CONSTANT_TIME}. */
    public static Multiplier of(Multiplication choice, Modulus modulus) {
        SlidingWindow window = new SlidingWindow(modulus, SlidingWindow.DEFAULT_SIZE);
        Map<Multiplication, Multiplier> all = Map.of(
                Multiplication.BAILEY, new Bailey(modulus),
                Multiplication.SLIDING_WINDOW, window,
                Multiplication.PATTERN, new Patterns(modulus),
                Multiplication.HYBRID, new Hybrid(window));
        return Objects.requireNonNull(all.get(choice));
    }
}
