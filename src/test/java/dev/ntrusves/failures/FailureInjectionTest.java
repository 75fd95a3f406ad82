package dev.ntrusves.failures;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Makes each step of each operation run out of memory in turn. The next call must be right, and no secret left. */
class FailureInjectionTest {
    private static final ClassLoader SHARED = new FailingLoader();

    @Test
    void aFailureDuringFirstUsePoisonsNothing() throws Exception {
        check(new FailingLoader(), "first use");
    }

    @Test
    void aCipherNeverSealsTheRemainsOfAFailedMessage() throws Exception {
        check(SHARED, "cipher");
    }

    @ParameterizedTest
    @EnumSource
    void aFailureLeavesNoSecretAndTheNextCallIsRight(Scenario scenario) throws Exception {
        check(SHARED, scenario.name());
    }

    @SuppressWarnings("unchecked")
    private static void check(ClassLoader loader, String part) throws ReflectiveOperationException {
        var faults = (Function<String, Set<String>>)
                loader.loadClass(Faults.class.getName()).getConstructor().newInstance();
        assertEquals("", String.join("\n", faults.apply(part)));
    }
}
