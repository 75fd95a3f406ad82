package dev.ntrusves.internal.poly.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.kem.EncapsulationKey;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.sves.EncryptionKey;
import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Reachable;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Vector API kernels take over in a JVM that compiles them, and in no other. */
class KernelSwitchIT {
    private static final String MODULE = "--add-modules=jdk.incubator.vector";

    @Test
    void theyTakeOverByThemselvesAndKeysInUseFollow() throws Exception {
        assumeTrue(ChildJvm.run(List.of(MODULE), Suitable.class).endsWith("true"));
        ChildJvm.run(List.of(MODULE), BusyProgram.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:-UseFMA", "-XX:TieredStopAtLevel=1"})
    void theyNeverRunWhereTheyAreNotCompiled(String flag) throws Exception {
        assertTrue(ChildJvm.run(List.of(MODULE, flag), OneTrial.class).endsWith("before: false, after: false"));
    }

    static final class Suitable {
        private Suitable() {}

        public static void main(String[] args) {
            System.out.print(KernelSwitch.loadVectorKernels() != null);
        }
    }

    static final class OneTrial {
        private OneTrial() {}

        public static void main(String[] args) {
            System.out.print("before: " + Ntru.usesVectorApi() + ", after: " + KernelSwitch.tryVectorApi());
        }
    }

    static final class BusyProgram {
        private BusyProgram() {}

        public static void main(String[] args) throws Exception {
            List<Ciphertext> ciphertexts = List.of(
                    Ciphertext.of(Ciphertext.Kind.BLOCK, "ees677ep1"),
                    Ciphertext.of(Ciphertext.Kind.ENCAPSULATION, "ntruhrss701"));
            assertFalse(Ntru.usesVectorApi());
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2); // against a hang
            for (int afterSwitch = 0; afterSwitch < 2; afterSwitch += Ntru.usesVectorApi() ? 1 : 0) {
                for (Ciphertext ciphertext : ciphertexts) {
                    assertArrayEquals(ciphertext.content(), ciphertext.open());
                }
                assertTrue(System.nanoTime() - deadline < 0, "the kernels were never switched");
            }
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().startsWith("ntrusves")) {
                    thread.join();
                }
            }
            for (Ciphertext ciphertext : ciphertexts) {
                List<double[]> transforms = Reachable.arrays(
                        double[].class,
                        ciphertext.key(),
                        Fft.class,
                        WorkspacePool.class,
                        EncryptionKey.class,
                        EncapsulationKey.class);
                ciphertext.key().destroy();
                assertFalse(transforms.isEmpty());
                assertTrue(transforms.stream().flatMapToDouble(Arrays::stream).allMatch(x -> x == 0));
            }
        }
    }
}
