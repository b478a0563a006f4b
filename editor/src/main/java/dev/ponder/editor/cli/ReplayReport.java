package dev.ponder.editor.cli;

import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import org.jspecify.annotations.Nullable;

/** What {@code replay} prints. It is made frame by frame, in bounded memory. */
interface ReplayReport {
    /** Takes every frame, whether the two winners differ or not. */
    void add(Frame frame, @Nullable GoalTarget was, @Nullable GoalTarget now);

    /** Takes how many frames there were, and how many of them were compared with the game's choice for want of its design. */
    void finish(long frames, long framesWithNoDesign);
}
