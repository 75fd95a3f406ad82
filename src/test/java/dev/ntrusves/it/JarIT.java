package dev.ntrusves.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.NtruProvider;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the provider's jar holds, and that it runs alone on each JDK. */
@Execution(ExecutionMode.CONCURRENT)
class JarIT {
    @TempDir
    Path folder;

    @Test
    void itHoldsTheProviderAndNothingElse() throws IOException {
        try (JarFile jar = new JarFile(Shell.PROVIDER.toFile())) {
            for (JarEntry entry : jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .toList()) {
                String name = entry.getName();
                assertTrue(name.matches("module-info.class|dev/ntrusves/(?!cli/|bench/).*"), name);
                assertTrue(jar.getInputStream(entry).readNBytes(8)[7] <= 61, name + " needs a Java later than 17");
            }
            assertNotNull(jar.getEntry("META-INF/licenses/bouncycastle.txt"));
            assertNotNull(jar.getEntry("META-INF/licenses/jagged-and-picocli.txt"));
        }
    }

    /** The build minimizes this jar from Ntru alone, so what is in it a user's shrinker can reach too. */
    @Test
    void aShrinkerFindsTheOptionalClassesAndItsRules() throws IOException {
        try (JarFile jar = new JarFile(Shell.PROVIDER.toFile())) {
            assertNotNull(jar.getEntry("dev/ntrusves/internal/jca/NtruKem.class"));
            assertNotNull(jar.getEntry("dev/ntrusves/internal/poly/vector/VectorFft.class"));
            byte[] rules = jar.getInputStream(jar.getEntry("META-INF/proguard/ntrusves.pro"))
                    .readAllBytes();
            Matcher named = Pattern.compile("dev\\.ntrusves[.a-z]*[A-Z]\\w*").matcher(new String(rules, UTF_8));
            assertTrue(named.find());
            do {
                assertNotNull(jar.getEntry(named.group().replace('.', '/') + ".class"), named.group());
            } while (named.find());
        }
    }

    @Test
    void theModuleExportsTwoPackages() {
        ModuleDescriptor module = ModuleFinder.of(Shell.PROVIDER)
                .find("dev.ntrusves")
                .orElseThrow()
                .descriptor();
        assertEquals(
                Set.of("dev.ntrusves", "dev.ntrusves.spec"),
                module.exports().stream().map(ModuleDescriptor.Exports::source).collect(Collectors.toSet()));
        assertEquals(Optional.of(new NtruProvider().getVersionStr()), module.rawVersion());
    }

    @ParameterizedTest
    @MethodSource("dev.ntrusves.it.Jdk#all")
    void itRunsOnEitherPathWithAndWithoutTheVectorApi(Jdk jdk) throws Exception {
        Shell shell = new Shell(jdk, folder);
        String classPath = "java -cp \"$PROVIDER:$PROBES\" ";
        String modulePath = "java -p \"$PROVIDER\" -cp \"$PROBES\" ";
        String vector = "--add-modules jdk.incubator.vector -Dbusy=true ";
        String probe = Probe.class.getName();
        shell.expect(
                classPath + probe, "opened NTRUSVES\nopened NTRU\nopened a stream\n", "module null", "plain kernels");
        shell.expect(modulePath + "--limit-modules dev.ntrusves " + probe, "module dev.ntrusves", "plain kernels");
        shell.expect(classPath + vector + probe, "module null", "Vector API kernels");
        String trials = "--add-exports dev.ntrusves/dev.ntrusves.internal.poly.kernel=ALL-UNNAMED ";
        shell.expect(modulePath + vector + trials + probe, "module dev.ntrusves", "Vector API kernels");
    }
}
