package dev.ntrusves;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layers that docs/architecture.md describes. */
class ArchitectureTest {
    private static final String ROOT = "dev.ntrusves";
    private static final String CLI = ROOT + ".cli..";
    private static final String KEYS = ROOT + ".internal.keys";
    private static final String VECTOR = ROOT + ".internal.poly.vector";

    /** From the top down. Packages on one line do not know each other. */
    private static final List<String> LAYERS = List.of(
            ".cli..",
            "",
            ".internal.jca .internal.age",
            ".internal.message",
            ".internal.keys",
            ".internal.kem .internal.sves",
            ".internal.sves.format",
            ".internal.sves.padding",
            ".internal.params .internal.random",
            ".internal.hash .internal.poly.sparse .internal.poly.inverse",
            ".internal.poly .internal.poly.vector",
            ".internal.poly.kernel",
            ".internal.poly.fft .internal.sample .internal.pack",
            ".internal.ct .spec");

    /** KernelSwitch calls up to this class, so that a shrinker can follow it to the kernels. */
    private static final DescribedPredicate<JavaClass> VECTOR_ENTRY =
            name(VECTOR + ".VectorKernels").forSubtype();

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    private static String[] packages(List<String> layers) {
        return layers.stream()
                .flatMap(layer -> Stream.of(layer.split(" ")))
                .map(name -> ROOT + name)
                .toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(MAIN);
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            for (String name : packages(List.of(LAYERS.get(layer)))) {
                String[] notBelow = Stream.of(packages(LAYERS.subList(0, layer + 1)))
                        .filter(other -> !other.equals(name))
                        .toArray(String[]::new);
                forbid(name, notBelow);
            }
        }
    }

    @Test
    void hashingAndRandomnessKnowNoPolynomials() {
        forbid(ROOT + ".internal.hash", ROOT + ".internal.poly..");
        forbid(ROOT + ".internal.random", ROOT + ".internal.poly..");
    }

    @Test
    void theToolSeesOnlyTheExportedPackagesTheAgeFormatAndTheHandlingOfSecrets() {
        noClasses()
                .that()
                .resideInAPackage(CLI)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.ntrusves\\.internal\\.(?!(age|ct)\\.).*")
                .check(MAIN);
    }

    @Test
    void bouncyCastleIsForAsn1InTheKeysAndTheTool() {
        noClasses()
                .that()
                .resideOutsideOfPackages(KEYS, CLI)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.bouncycastle..")
                .check(MAIN);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.bouncycastle\\.(?!asn1\\.).*")
                .check(MAIN);
    }

    /** Anything that linked to them would fail to load in a JVM or a jar that lacks them. */
    @Test
    void optionalCodeStaysApart() {
        confine(VECTOR, VECTOR, "jdk.incubator..");
        classes()
                .that()
                .haveNameMatching(".*\\.NtruKem")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.NtruKem(Loader|\\$.*)?")
                .check(MAIN);
        classes()
                .that(VECTOR_ENTRY)
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*\\.(KernelSwitch|VectorKernels)")
                .check(MAIN);
        confine(CLI, "picocli..");
        confine(ROOT + ".internal.age", "com.exceptionfactory..");
    }

    private static void forbid(String user, String... used) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat(resideInAnyPackage(used).and(not(VECTOR_ENTRY)))
                .check(MAIN);
    }

    private static void confine(String user, String... used) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat(resideInAnyPackage(used).and(not(VECTOR_ENTRY)))
                .check(MAIN);
    }
}
