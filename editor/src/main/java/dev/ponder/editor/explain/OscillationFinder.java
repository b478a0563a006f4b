package dev.ponder.editor.explain;

import dev.ponder.situation.GoalTarget;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds where an agent switches quickly back and forth between two goals, or two targets of one, and finishes neither, from one goal's start to the next. */
public final class OscillationFinder {
    /** In a game, a goal that is held for more seconds than this ends an oscillation. */
    public static final double MAX_HOLD_SECONDS = 3;

    private static final int MIN_SWITCHES = 4;

    /**
     * A goal being taken up.
     *
     * @param mark the caller's own number for the place
     */
    public record Start(GoalTarget goal, double time, int mark) {}

    /**
     * One oscillation, with its first and its last switch.
     *
     * @param failing whether a goal ended because it failed
     */
    public record Found(GoalTarget before, Start first, Start last, int switches, boolean failing) {
        /** Returns what the first switch left. It has a target only if both sides are one goal. */
        public GoalTarget one() {
            return side(before);
        }

        public GoalTarget other() {
            return side(first.goal());
        }

        private GoalTarget side(GoalTarget goal) {
            return before.task().equals(first.goal().task()) ? goal : new GoalTarget(goal.task(), null);
        }
    }

    private final double maxHold;
    private final Consumer<Found> report;
    private @Nullable Start previous;
    private @Nullable Found open;

    public OscillationFinder(double maxHold, Consumer<Found> report) {
        this.maxHold = maxHold;
        this.report = report;
    }

    /** Takes whether the goal before was cut short, and whether that was by its own failure. */
    public void add(Start start, boolean cutShort, boolean failed) {
        Start before = previous;
        previous = start;
        if (before == null || !cutShort || before.goal().equals(start.goal())) {
            finish();
        } else if (open != null
                && open.side(start.goal()).equals(open.switches() % 2 == 1 ? open.one() : open.other())
                && start.time() - before.time() <= maxHold) {
            open = new Found(open.before(), open.first(), start, open.switches() + 1, open.failing() || failed);
        } else {
            finish();
            open = new Found(before.goal(), start, start, 1, failed);
        }
    }

    /** Reports the oscillation that is under way, if there is one. */
    public void finish() {
        if (open != null && open.switches() >= MIN_SWITCHES) {
            report.accept(open);
        }
        open = null;
    }
}
