package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.Village;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code --trait}, and {@code --set} in a design that has formulas and defaults by profile and kind. */
class SituationOptionsTest {
    @TempDir
    Path folder;

    private Path village;

    @BeforeEach
    void saveTheVillage() throws IOException {
        village = CommandRun.save(folder, "village.json", Village.JSON);
    }

    @Test
    void traitsAreAddedToTheScenariosOwn() {
        assertThat(CommandRun.of("rank", village, "--scenario", "Noon", "--trait", "lazy", "--trait", "Lazy")
                        .out())
                .contains("Big eater ×1.2", "weight ×0.4, Lazy ×0.5");
        assertThat(CommandRun.of("plan", village, "--scenario", "Morning", "--trait", "Lazy", "--json")
                        .each("/goal"))
                .containsExactly("Sleep");
    }

    @Test
    void anUnknownTraitIsRefusedAlsoIfTheDesignHasNone() throws IOException {
        CommandRun.of("rank", village, "--trait", "Lasy").assertRefused("--trait", "did you mean \"Lazy\"");
        CommandRun.of("rank", village, "--trait", "Lazy,Big eater").assertRefused("a --trait of its own");
        CommandRun.of("rank", CommandRun.save(folder, "guard.json", CommandRun.DESIGN), "--trait", "Lazy")
                .assertRefused("there is no trait");
    }

    @Test
    void aValueForADerivedInputIsPassedOverAndTheInputsBehindItAreNamed() {
        CommandRun run = CommandRun.of("rank", village, "--set", "danger=3", "--json");

        assertThat(run.each("/winner/task")).containsExactly("Work");
        assertThat(run.err()).contains("--set danger=3", "passed over", "from \"target.ferocity\"");
    }

    @Test
    void theOtherComponentsComeFromTheProfileAndTheKind() throws IOException {
        Path design = CommandRun.save(folder, "points.json", """
                {'format': 2,
                 'inputs': [{'name': 'at', 'type': 'vector', 'size': 2}, {'name': 'target.at', 'type': 'vector', 'size': 2}],
                 'kinds': [{'name': 'bed', 'state': {'at': [0, 6]}}],
                 'tasks': [{'name': 'Go', 'targets': ['bed'], 'score': {'of': [{'input': 'at', 'measure': 'distance', 'to': 'target.at'}]}}],
                 'profiles': [{'name': 'P', 'state': {'at': [0, 2]}}],
                 'scenarios': [{'name': 'S', 'targets': [{'id': 'b', 'kind': 'bed'}]}]}
                """);

        assertThat(CommandRun.of(
                                "rank",
                                design,
                                "--scenario",
                                "S",
                                "--profile",
                                "P",
                                "--set",
                                "at.x=1",
                                "--set",
                                "target.at.x=4")
                        .out())
                .contains("at 5");
    }
}
