package dev.ponder.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Tests the list of bundled libraries and their licences. */
class LibrariesTest {
    private static final Pattern COORDINATES = Pattern.compile("[\\w.-]+:[\\w.-]+:[\\w.-]+");
    private static final Pattern BUNDLED =
            Pattern.compile("([\\w.-]+:[\\w.-]+):jar(?::[\\w-]+)?(:[\\w.-]+):(?:compile|runtime)");

    @Test
    void theListNamesExactlyWhatMavenBundles() {
        String dependencies = System.getProperty("ponder.dependencies");
        assertThat(dependencies).as("the dependencies, which Maven passes in").isNotNull();
        List<String> bundled = BUNDLED.matcher(dependencies)
                .results()
                .map(found -> found.group(1) + found.group(2))
                .filter(library -> !library.startsWith("dev.ponder:"))
                .toList();

        assertThat(Help.libraries().stream()
                        .flatMap(entry -> COORDINATES.matcher(entry).results())
                        .map(MatchResult::group))
                .as("the libraries in META-INF/THIRD-PARTY.txt")
                .containsExactlyInAnyOrderElementsOf(bundled);
    }

    @Test
    void everyLibraryHasItsSourceAndTheTextOfItsTerms() {
        assertThat(Help.libraries()).isNotEmpty().allSatisfy(entry -> {
            assertThat(entry).contains("\nSource: https://", "\nTerms: ");
            assertThat(entry.replaceFirst("(?s).*\nTerms: ", "").split(", "))
                    .allSatisfy(file -> assertThat(Help.class.getResource("/" + file))
                            .as(file)
                            .isNotNull());
        });
    }
}
