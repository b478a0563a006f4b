package dev.ponder.samples;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Keeps the samples to the public runtime API, and the worlds apart from the window. */
class SamplesArchitectureTest {
    private static final JavaClasses SAMPLES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ponder.samples");

    @Test
    void theSamplesUseOnlyWhatIsOfferedToGames() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage("dev.ponder..")
                        .and(resideOutsideOfPackages("dev.ponder.runtime", "dev.ponder.samples..")))
                .check(SAMPLES);
    }

    @Test
    void theWorldsAndTheWindowShareOnlyTheBase() {
        slices().matching("dev.ponder.samples.(*)")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage("dev.ponder.samples.."), resideInAPackage("dev.ponder.samples.world"))
                .check(SAMPLES);
    }

    @Test
    void onlyTheWindowUsesSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..window")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(SAMPLES);
    }
}
