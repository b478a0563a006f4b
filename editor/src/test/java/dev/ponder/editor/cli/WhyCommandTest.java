package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.file.JsonText;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyCommandTest {
    @TempDir
    Path folder;

    private Path design;

    @BeforeEach
    void saveTheDesign() throws IOException {
        design = CommandRun.save(folder, "guard.ponder.json", CommandRun.DESIGN);
    }

    @Test
    void itSaysWhatHoldsAGoalBackAndWhatWouldHelp() {
        assertThat(CommandRun.of("why", design, "--goal", "rest", "--set", "stamina=90")
                        .out())
                .isEqualTo("""
    The defaults, with stamina=90: Rest does not win
      Patrol scores 0.250 against its 0.100.
      Its weakest consideration is "Tired": 0.100, as stamina is 90.
    It would win with:
      stamina at most 75
    """);
    }

    @Test
    void aValueInJsonIsWholeAndWinsWhenItIsGivenBack() {
        String situation =
                "{'state': {'stamina': 52}, 'targets': [{'id': 'a', 'kind': 'thief', 'state': {'position': %s}}]}";
        CommandRun run = CommandRun.withInput(
                situation.formatted("[0, 6]"), "why", design, "--goal", "chase", "--situations", "-", "--json");
        JsonNode answer = new JsonText("output", run.out()).value().json();
        assertThat(answer.get("goal").asText()).isEqualTo("Chase");
        assertThat(answer.get("wins").asBoolean()).isFalse();
        assertThat(answer.get("changes").findValuesAsText("input"))
                .containsExactly("stamina", "position", "target.position");
        assertThat(answer.at("/changes/0/target").isNull()).isTrue();
        assertThat(run.each("/changes/2/target")).containsExactly("a");
        assertThat(run.each("/changes/2/component")).containsExactly("y");
        assertThat(CommandRun.withInput(
                                situation.formatted(answer.at("/changes/2/value")),
                                "rank",
                                design,
                                "--situations",
                                "-",
                                "--json")
                        .each("/winner/task"))
                .containsExactly("Chase");
    }

    @Test
    void aGoalThatWinsHasNoChanges() {
        CommandRun run = CommandRun.withInput(
                "{} {'state': {'stamina': 0}}", "why", design, "--goal", "Patrol", "--situations", "-", "--json");
        assertThat(run.each("/wins")).containsExactly("true", "false");
        assertThat(run.out().lines().findFirst().orElseThrow()).containsPattern("\"changes\": ?\\[]");
    }

    @Test
    void theGoalMustBeNamedAndKnown() {
        CommandRun.of("why", design).assertRefused("--goal");
        CommandRun.of("why", design, "--goal", "Rets").assertRefused("--goal", "did you mean \"Rest\"");
    }
}
