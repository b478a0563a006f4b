package dev.ponder.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditorArchitectureTest {
    /** Each package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "explain",
            "disk",
            "edit",
            "live",
            "simulation",
            "analysis",
            "comparison",
            "exchange",
            "workspace",
            "chart",
            "view",
            "app",
            "cli");

    private static final JavaClasses EDITOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ponder.editor");

    private static String[] packages(int from, int to) {
        return ORDER.subList(from, to).stream()
                .map(name -> "dev.ponder.editor." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void everyClassHasItsPlaceInTheOrder() {
        classes().should().resideInAnyPackage(packages(0, ORDER.size())).check(EDITOR);
    }

    @Test
    void noPackageUsesALaterOne() {
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(0, i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(i, ORDER.size()))
                    .allowEmptyShould(true)
                    .check(EDITOR);
        }
    }

    @Test
    void thePackagesBeforeTheChartsNeedNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(0, ORDER.indexOf("chart")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(EDITOR);
    }
}
