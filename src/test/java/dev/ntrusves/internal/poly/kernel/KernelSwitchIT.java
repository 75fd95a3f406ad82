package dev.ntrusves.internal.poly.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.ntrusves.Ntru;
import dev.ntrusves.internal.ct.WorkspacePool;
import dev.ntrusves.internal.kem.EncapsulationKey;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.sves.EncryptionKey;
import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.Reachable;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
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
    void theyTakeOverKeysInUseFollowAndNothingIsLeftBehind() throws Exception {
        assumeTrue(ChildJvm.run(List.of(MODULE), Suitable.class).endsWith("true"));
        ChildJvm.run(List.of(MODULE), Redeployment.class);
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

    /** Runs the {@link BusyProgram} as a server runs an application: in a class loader that it later lets go of. */
    static final class Redeployment {
        private Redeployment() {}

        public static void main(String[] args) throws Exception {
            int threads = Thread.activeCount();
            WeakReference<ClassLoader> application = deploy();
            // The JIT holds a class for as long as it is compiling one of its methods.
            for (int i = 0; i < 600 && application.get() != null; i++) {
                System.gc();
                Thread.sleep(50);
            }
            assertNull(application.get());
            assertEquals(threads, Thread.activeCount());
        }

        private static WeakReference<ClassLoader> deploy() throws Exception {
            List<URL> path = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
                path.add(Path.of(entry).toUri().toURL());
            }
            try (var loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
                Method main = loader.loadClass(BusyProgram.class.getName()).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                return new WeakReference<>(loader);
            }
        }
    }

    static final class BusyProgram {
        private BusyProgram() {}

        public static void main(String[] args) throws Exception {
            List<Ciphertext> ciphertexts = List.of(
                    Ciphertext.of(Ciphertext.Kind.BLOCK, "ees677ep1"),
                    Ciphertext.of(Ciphertext.Kind.BLOCK, "ees743ep1"),
                    Ciphertext.of(Ciphertext.Kind.ENCAPSULATION, "ntruhrss701"));
            assertFalse(Ntru.usesVectorApi());
            // Measured before C2 removes some ordinary objects, which it may not have done again after the switch.
            long plainGarbage = leastGarbage(ciphertexts, 10);
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5); // against a hang
            Thread trial = null;
            for (int afterSwitch = 0; afterSwitch < 2; afterSwitch += Ntru.usesVectorApi() ? 1 : 0) {
                for (Ciphertext ciphertext : ciphertexts) {
                    assertArrayEquals(ciphertext.content(), ciphertext.open());
                }
                if (trial == null) {
                    trial = runningTrial();
                } else if (!trial.isAlive()) {
                    // A busy JIT needs several trials, and the provider would leave minutes between them.
                    KernelSwitch.tryVectorApi();
                }
                assertTrue(System.nanoTime() - deadline < 0, "the kernels were never switched");
            }
            while ((trial = runningTrial()) != null) {
                trial.join();
            }
            long garbage = leastGarbage(ciphertexts, 2000);
            assertTrue(garbage <= plainGarbage, "vectors are left in the heap: " + garbage + " > " + plainGarbage);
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

        /** Returns the thread of a trial that the provider started by itself, or null. */
        private static Thread runningTrial() {
            Thread[] threads = new Thread[Thread.activeCount() + 1];
            return Arrays.stream(threads, 0, Thread.enumerate(threads))
                    .filter(thread -> thread.getName().startsWith("ntrusves"))
                    .findAny()
                    .orElse(null);
        }

        /** Returns the fewest bytes that were allocated in opening each ciphertext once. */
        private static long leastGarbage(List<Ciphertext> ciphertexts, int runs) throws Exception {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int run = 0; run < runs; run++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (Ciphertext ciphertext : ciphertexts) {
                    ciphertext.open();
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return least;
        }
    }
}
