package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The recorded frames in which a design picks another winner than the game's design did.
 *
 * @param frames how many frames were compared
 * @param differences oldest first
 * @param transitions the differences counted by old and new goal, the most frequent first
 */
public record ReplayDifferences(
        int frames, List<Difference> differences, List<TransitionCounts.Transition> transitions) {
    /** A frame, what won then and what wins now. Null is no goal. */
    public record Difference(
            StoredFrame frame,
            @Nullable GoalTarget was,
            @Nullable GoalTarget now) {}

    /** The recorded winner of a frame never changes, so it is cached across edits. */
    private static final Map<StoredFrame, Optional<GoalTarget>> RECORDED_WINNERS =
            Collections.synchronizedMap(new WeakHashMap<>());

    /** Throws {@link CancellationException} soon after it is cancelled. */
    public static ReplayDifferences of(Scorer scorer, FrameHistory history, BooleanSupplier cancelled) {

        List<StoredFrame> frames = history.frames()
                .sorted(Comparator.comparingDouble(StoredFrame::time))
                .toList();
        ReplayComparator comparator = new ReplayComparator(scorer);
        Design compared = null;
        boolean isTheSame = false;
        List<Difference> differences = new ArrayList<>();
        TransitionCounts transitions = new TransitionCounts();
        for (StoredFrame frame : frames) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            Design running = frame.design();
            if (running != compared) {
                compared = running;
                isTheSame = scorer.design().equals(running);
            }
            if (isTheSame || frame.isForced()) {
                continue;
            }
            Situation situation = frame.frame().situation();
            GoalTarget was = RECORDED_WINNERS
                    .computeIfAbsent(frame, unused -> Optional.ofNullable(comparator.was(situation, running)))
                    .orElse(null);
            GoalTarget now = comparator.now(situation);
            if (!ReplayComparator.agree(was, now)) {
                differences.add(new Difference(frame, was, now));
                transitions.add(was, now);
            }
        }
        return new ReplayDifferences(frames.size(), List.copyOf(differences), transitions.sorted());
    }
}
