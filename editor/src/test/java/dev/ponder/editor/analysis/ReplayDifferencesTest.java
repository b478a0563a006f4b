package dev.ponder.editor.analysis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.RecordingFile;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.situation.GoalTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replaying a history under another design. */
class ReplayDifferencesTest {
    @TempDir
    Path folder;

    /** Rest wins where stamina is below 100 less a hundred times the weight of Patrol. */
    private static String design(double patrolWeight) {
        return """
                {"format": 1, "inputs": [{"name": "stamina", "type": "number", "max": 100}], "tasks": [
                  {"name": "Rest", "score": {"of": [{"input": "stamina", "curve": {"type": "linear", "from": 100, "to": 0}}]}},
                  {"name": "Patrol", "weight": %s, "score": {}}]}""".formatted(patrolWeight);
    }

    private static Scorer scorer(double patrolWeight) {
        return new Scorer(DesignJson.read(new JsonText("design", design(patrolWeight)).value()));
    }

    /** Each frame's time is its stamina, from 0 to 100. */
    private FrameHistory history() throws IOException {
        String frames = IntStream.rangeClosed(0, 100)
                .mapToObj(i -> "{\"agent\": %d, \"time\": %d, \"state\": {\"stamina\": %d}}\n".formatted(i % 3, i, i))
                .collect(joining());
        Path file = Files.writeString(
                folder.resolve("run.jsonl"),
                "{\"type\": \"hello\", \"protocol\": 1, \"design\": " + design(0.505) + "}\n" + frames);
        return RecordingFile.read(file, share -> {}, () -> false).history();
    }

    @Test
    void findsExactlyTheFramesThatEachEditChanges() throws IOException {
        FrameHistory history = history();
        ReplayDifferences keener = ReplayDifferences.of(scorer(0.545), history, () -> false);
        assertThat(keener.frames()).isEqualTo(101);
        assertThat(keener.differences())
                .map(difference -> difference.frame().time())
                .containsExactly(46.0, 47.0, 48.0, 49.0);
        assertThat(keener.transitions()).containsExactly(new TransitionCounts.Transition("Rest", "Patrol", 4));

        ReplayDifferences lazier = ReplayDifferences.of(scorer(0.485), history, () -> false);
        assertThat(lazier.differences())
                .map(difference -> difference.frame().time())
                .containsExactly(50.0, 51.0);
        assertThat(lazier.transitions()).containsExactly(new TransitionCounts.Transition("Patrol", "Rest", 2));

        assertThat(ReplayDifferences.of(scorer(0.505), history, () -> false).differences())
                .isEmpty();
    }

    @Test
    void canBeCancelled() throws IOException {
        FrameHistory history = history();
        assertThatThrownBy(() -> ReplayDifferences.of(scorer(0.1), history, () -> true))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void anotherTargetIsADifferenceAndAnotherSpellingIsNot() {
        assertThat(ReplayComparator.agree(new GoalTarget("Chase", "a"), new GoalTarget("chase ", "a")))
                .isTrue();
        assertThat(ReplayComparator.agree(new GoalTarget("Chase", "a"), new GoalTarget("Chase", "b")))
                .isFalse();
        assertThat(ReplayComparator.agree(null, null)).isTrue();
    }
}
