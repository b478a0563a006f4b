package dev.ponder.editor.cli;

import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import org.jspecify.annotations.Nullable;

/** An output format of {@code ponder replay}. It is built frame by frame, in bounded memory. */
interface ReplayReport {
    /** Is called for every frame, whether the two winners differ or not. */
    void add(Frame frame, @Nullable GoalTarget was, @Nullable GoalTarget now);

    /** Ends the report. Frames recorded with no design were compared with the goal that the game was running. */
    void finish(long frames, long framesWithNoDesign);
}
