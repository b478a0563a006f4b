package dev.ponder.editor.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.RecordingFile;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.AgentInfo;
import dev.ponder.situation.GoalTarget;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A recording of the library as {@code ponder watch --record} saved it. Every later version must open it: never redo it. */
class SavedRecordingTest {
    private Recording recording;

    @BeforeEach
    void open() throws Exception {
        recording = RecordingFile.read(
                Path.of(getClass()
                        .getResource("/recordings/library-protocol-1.jsonl")
                        .toURI()),
                share -> {},
                () -> false);
    }

    @Test
    void opensWhole() {
        assertThat(recording.faults()).isEmpty();
        assertThat(recording.history().agents()).hasSize(7).map(AgentInfo::id).contains("shelver", "patron-1");
        assertThat(ReplayDifferences.of(new Scorer(recording.design()), recording.history(), () -> false))
                .isEqualTo(new ReplayDifferences(47, List.of(), List.of()));
    }

    @Test
    void mutingAGoalChangesExactlyTheFramesThatItWonToTheRunnerUp() {
        Design design = recording.design();
        Scorer original = new Scorer(design);
        Map<StoredFrame, GoalTarget> runnersUp = new HashMap<>();
        recording
                .history()
                .tracks()
                .values()
                .forEach(track -> track.frames().forEach(stored -> {
                    Ranking ranking = original.rank(stored.frame().situation());
                    if (ranking.winner() != null && ranking.winner().name().equals("Read")) {
                        runnersUp.put(stored, ranking.rows().get(1).goalTarget());
                    }
                }));
        Design muted = design.withTasks(design.tasks().stream()
                .map(task -> task.name().equals("Read")
                        ? task.withSettings(task.settings().withMuted(true))
                        : task)
                .toList());

        ReplayDifferences replay = ReplayDifferences.of(new Scorer(muted), recording.history(), () -> false);
        assertThat(runnersUp).hasSizeBetween(5, replay.frames() - 5);
        assertThat(replay.differences().stream()
                        .collect(Collectors.toMap(
                                ReplayDifferences.Difference::frame, ReplayDifferences.Difference::now)))
                .isEqualTo(runnersUp);
        assertThat(replay.transitions()).map(TransitionCounts.Transition::was).containsOnly("Read");
    }
}
