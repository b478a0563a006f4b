package dev.ponder.editor.workspace;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.text.Rounding;
import org.jspecify.annotations.Nullable;

/** Makes a test of a game's moment. */
final class FrameToScenario {
    private FrameToScenario() {}

    /**
     * Names the scenario by who and when, which stays true if another winner is wished for later, and has it expect the
     * winner under the design on screen. With no game's moment on the bench, it is returned as it is.
     */
    static Scenario asTest(Scenario scenario, Preview preview, @Nullable RankingRow winner) {
        Frame frame = preview.showsGame() ? preview.frame() : null;
        if (frame == null) {
            return scenario;
        }
        StoredFrame moment = preview.orLatest(preview.storedFrame());
        Scenario named = scenario.withName(preview.frameHistory().nameOf(frame.agent())
                + (moment == null ? "" : " at " + Rounding.fixed(moment.time(), 1) + " s"));
        return winner == null
                ? named
                : named.withExpect(Expectation.NONE.withWinner(winner.name()).withTarget(winner.target()));
    }
}
