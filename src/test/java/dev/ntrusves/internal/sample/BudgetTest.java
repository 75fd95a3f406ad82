package dev.ntrusves.internal.sample;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The budgets that keep the time of a rejection sampler constant. */
public class BudgetTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 51, 136, 300})
    void theBudgetOfMaskBytesRunsOutOnceIn2To80(int wanted) {
        double[] chances = new double[wanted];
        Arrays.fill(chances, 243 / 256.0);
        checkBudget(chances, Budget.trials(chances));
    }

    /** Asserts that the budget is enough, and not much more. */
    public static void checkBudget(double[] chances, int budget) {
        assertTrue(chanceOfRunningOut(chances, budget) < 0x1p-80, "too small");
        assertTrue(chanceOfRunningOut(chances, budget * 4 / 5) > 0x1p-80, "wasteful");
    }

    /** Exact but for rounding, as nothing is subtracted: entry i is the chance of i successes so far. */
    private static double chanceOfRunningOut(double[] chances, int trials) {
        double[] state = new double[chances.length];
        state[0] = 1;
        for (int trial = 0; trial < trials; trial++) {
            for (int i = state.length - 1; i >= 0; i--) {
                state[i] = state[i] * (1 - chances[i]) + (i == 0 ? 0 : state[i - 1] * chances[i - 1]);
            }
        }
        return Arrays.stream(state).sum();
    }
}
