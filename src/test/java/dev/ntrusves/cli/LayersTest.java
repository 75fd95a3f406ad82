package dev.ntrusves.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The layers of the tool's own packages. */
class LayersTest {
    private static final String CLI = "dev.ntrusves.cli";

    /** From the top down. */
    private static final String[] LAYERS = {
        CLI, CLI + ".plugin", CLI + ".keystore", CLI + ".keyfile", CLI + ".password", CLI + ".io"
    };

    private static final JavaClasses TOOL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(CLI);

    @Test
    void everyPackageIsALayer() {
        classes().should().resideInAnyPackage(LAYERS).check(TOOL);
    }

    @Test
    void aPackageUsesOnlyThoseBelowIt() {
        for (int layer = 1; layer < LAYERS.length; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS[layer])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOf(LAYERS, layer))
                    .check(TOOL);
        }
    }

    /** age starts the plugin for every key, and picocli would take longer than the work. */
    @Test
    void thePluginParsesItsOwnCommandLine() {
        noClasses()
                .that()
                .resideInAPackage(CLI + ".plugin")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(TOOL);
    }
}
