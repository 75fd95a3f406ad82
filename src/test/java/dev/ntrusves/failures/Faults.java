package dev.ntrusves.failures;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Degrees;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.SeededRandom;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.crypto.Cipher;
import org.junit.jupiter.api.function.Executable;

/** The body of {@link FailureInjectionTest}, which runs inside a {@link FailingLoader}. It returns what went wrong. */
public final class Faults implements Function<String, Set<String>> {
    /** Between them these have every form of key and of private polynomial. */
    private static final List<String> SETS = List.of(
            "ees401ep1",
            "ees401ep2",
            "ees251ep6",
            "bc-APR2011_439",
            "sf-APR2011_439_FAST",
            "x-ternary",
            "ntruhps2048509",
            "ntruhrss701-2017",
            "ntruhps2048677x25519");

    private final Set<String> faults = new TreeSet<>();

    @Override
    public Set<String> apply(String part) {
        try {
            switch (part) {
                case "first use" -> failDuringFirstUse();
                case "cipher" -> failWithinAMessage();
                default -> failEachStep(Scenario.valueOf(part));
            }
            return faults;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    /** What is planned, read or pooled on first use outlives the failure, so each attempt goes on from the last. */
    private void failDuringFirstUse() throws Throwable {
        Set<String> tried = new HashSet<>();
        untilItSucceeds(NtruProvider::new, tried);
        for (String set : SETS) {
            Executable roundTrip = () -> {
                for (Ciphertext.Kind kind :
                        Ciphertext.Kind.of(EverySet.pair(set).getPrivate())) {
                    Ciphertext made = Ciphertext.of(kind, set);
                    assertArrayEquals(made.content(), made.open());
                    EverySet.PROVIDER.ntru().decodePrivateKey(made.key().getEncoded());
                }
            };
            untilItSucceeds(roundTrip, tried);
        }
        assertTrue(tried.size() > 1000);
    }

    private static void untilItSucceeds(Executable operation, Set<String> tried) throws Throwable {
        String failedStep;
        do {
            failedStep = Steps.run(operation, tried::add).failedStep();
        } while (failedStep != null);
    }

    /** Whatever a run wipes when all goes well, it must wipe when a step fails; and the next run must be right. */
    private void failEachStep(Scenario scenario) throws Throwable {
        Set<String> tried = new HashSet<>();
        for (String set : SETS) {
            if (!scenario.appliesTo.test(EverySet.PROVIDER.parameterSet(set))) {
                continue;
            }
            run(scenario, set, step -> false); // which plans and loads what all later runs share
            List<Steps.Made> clean = run(scenario, set, step -> false).arrays();
            Steps.Outcome outcome;
            while ((outcome = run(scenario, set, tried::add)).failedStep() != null) {
                if (outcome.failedStep().startsWith("Keys.ownCopy")) {
                    continue; // the array may be another provider's own, and the call that would tell has failed
                }
                for (int i = 0; i < outcome.arrays().size(); i++) {
                    Steps.Made array = outcome.arrays().get(i);
                    assertEquals(clean.get(i).site(), array.site(), "the runs must be alike up to the failure");
                    if (!array.isZero() && clean.get(i).isZero()) {
                        faults.add(
                                "the array from " + array.site() + " is left when " + outcome.failedStep() + " fails");
                    }
                }
            }
        }
        assertTrue(tried.size() > 100);
    }

    private static Steps.Outcome run(Scenario scenario, String set, Predicate<String> fails) throws Throwable {
        User user = new User(set);
        emptyThePool(set);
        Steps.Outcome outcome = Steps.run(() -> scenario.script.accept(user), fails);
        assertDoesNotThrow(() -> scenario.script.accept(user), () -> "after " + outcome.failedStep());
        user.leave();
        return outcome;
    }

    /** Then scratch space is allocated, and can run out, in every run. */
    private static void emptyThePool(String set) throws GeneralSecurityException {
        int n = set.equals("x-ternary") ? 443 : Degrees.of(SetRegistry.builtIn().named(set));
        for (int i = 0; i < 8; i++) {
            WorkspacePool.of(n).borrow();
        }
    }

    /** A failed doFinal ends its message. After a failed update the message has a gap, and must never be sealed. */
    private void failWithinAMessage() throws Throwable {
        KeyPair pair = EverySet.pair("ees401ep2");
        byte[] message = new SeededRandom("message").bytes(40);
        Set<String> tried = new HashSet<>();
        String failedStep;
        do {
            Cipher cipher = Jca.cipher("NTRUwithAES-GCM", Cipher.ENCRYPT_MODE, pair.getPublic());
            boolean[] ending = {false};
            failedStep = Steps.run(
                            () -> {
                                cipher.updateAAD(message);
                                cipher.updateAAD(ByteBuffer.wrap(message));
                                cipher.update(message);
                                cipher.update(message, 0, 20, new byte[1000]);
                                ending[0] = true;
                                cipher.doFinal(message);
                                cipher.doFinal(message, 0, 20, new byte[1000]);
                            },
                            tried::add)
                    .failedStep();
            if (!ending[0]) {
                assertThrows(IllegalStateException.class, () -> cipher.update(message), failedStep);
                assertThrows(IllegalStateException.class, cipher::doFinal, failedStep);
            }
            assertArrayEquals(
                    message, Ntru.standard().open(pair.getPrivate(), cipher.doFinal(message), new byte[0]), failedStep);
        } while (failedStep != null);
        assertTrue(tried.size() > 100);
    }
}
