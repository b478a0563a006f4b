package dev.ponder;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelArchitectureTest {
    private static final String API = "dev.ponder.runtime";
    private static final List<String> ORDER = Stream.of(
                    "text",
                    "program",
                    "score",
                    "plan",
                    "agent",
                    "situation",
                    "curve",
                    "formula",
                    "design",
                    "file",
                    "compile",
                    "link",
                    "runtime")
            .map(name -> "dev.ponder." + name)
            .toList();
    private static final JavaClasses MODEL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ponder");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        classes().should().resideInAnyPackage(ORDER.toArray(String[]::new)).check(MODEL);
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(ORDER.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(ORDER.get(i))
                    .check(MODEL);
        }
    }

    @Test
    void aGameNeedsNoDesktopToEmbedIt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..")
                .check(MODEL);
    }

    @Test
    void theApiOffersTheseTypesForGood() {
        assertThat(offered())
                .map(JavaClass::getSimpleName)
                .containsExactlyInAnyOrder(
                        "Action",
                        "Agent",
                        "Brain",
                        "DesignException",
                        "Event",
                        "Kind",
                        "Handle",
                        "LiveServer",
                        "Outcome",
                        "Resolver",
                        "SaveException",
                        "Run",
                        "Scheduler",
                        "Target");
    }

    @Test
    void theApisSignaturesNameOnlyTheApiAndTheJdk() {
        List<JavaClass> offered = offered();
        for (JavaClass type : offered) {
            assertThat(type.getAllClassesSelfIsAssignableTo())
                    .allMatch(
                            parent -> isOfJdk(parent) || parent.getPackageName().equals(API));
            for (JavaMember member : type.getAllMembers()) {
                if (!isOfJdk(member.getOwner())
                        && !Collections.disjoint(
                                member.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED))) {
                    assertThat(member.getAllInvolvedRawTypes())
                            .as(member.getFullName())
                            .allMatch(named -> isOfJdk(named) || offered.contains(named));
                }
            }
        }
    }

    private static List<JavaClass> offered() {
        return MODEL.stream()
                .filter(type ->
                        type.getPackageName().equals(API) && type.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();
    }

    private static boolean isOfJdk(JavaClass type) {
        return type.getBaseComponentType().isPrimitive()
                || type.getPackageName().startsWith("java.");
    }
}
