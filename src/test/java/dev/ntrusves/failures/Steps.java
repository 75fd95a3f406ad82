package dev.ntrusves.failures;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.junit.jupiter.api.function.Executable;

/** Hears from the classes of a {@link FailingLoader}, and makes a chosen step fail. */
public final class Steps {
    private static final List<Made> ARRAYS = new ArrayList<>();
    private static final Thread TESTER = Thread.currentThread();
    private static Predicate<String> fails;
    private static String failed;

    /** An array of numbers, or of such arrays, and where it came from. */
    record Made(Object array, String site) {
        boolean isZero() {
            return isZero(array);
        }

        private static boolean isZero(Object array) {
            if (array instanceof Object[] rows) {
                return Arrays.stream(rows).allMatch(Made::isZero);
            }
            Object zeros = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
            return Objects.deepEquals(array, zeros);
        }
    }

    /** What a run came to: the step that failed, if any did, and the arrays that were made before it. */
    record Outcome(String failedStep, List<Made> arrays) {}

    private Steps() {}

    /** Runs an operation, and lets the first step that is chosen run out of memory. */
    static Outcome run(Executable operation, Predicate<String> chosen) throws Throwable {
        ARRAYS.clear();
        failed = null;
        fails = chosen;
        try {
            operation.execute();
        } catch (Throwable e) {
            if (failed == null) {
                throw e;
            }
        } finally {
            fails = null;
        }
        return new Outcome(failed, List.copyOf(ARRAYS));
    }

    public static void step(String site) {
        // The JVM never again loads a class whose initialiser has failed, whatever that class does.
        if (fails != null && Thread.currentThread() == TESTER && fails.test(site) && !inInitialiser()) {
            fails = null;
            failed = site;
            throw new OutOfMemoryError("injected at " + site);
        }
    }

    public static void made(Object array, String site) {
        if (fails != null && Thread.currentThread() == TESTER && array != null) {
            ARRAYS.add(new Made(array, site));
        }
    }

    private static boolean inInitialiser() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
    }
}
