package dev.ponder.editor.explain;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds where an agent switches quickly back and forth between two goals and finishes neither, from one goal's start to the next. */
public final class OscillationFinder {
    /** In a game, a goal that is held for more seconds than this ends an oscillation. */
    public static final double MAX_HOLD_SECONDS = 3;

    private static final int MIN_SWITCHES = 4;

    /**
     * A goal being taken up.
     *
     * @param mark the caller's own number for the place
     */
    public record Start(String goal, double time, int mark) {}

    /**
     * One oscillation, with its first and its last switch.
     *
     * @param failing whether a goal ended because it failed
     */
    public record Found(String one, Start first, Start last, int switches, boolean failing) {
        public String other() {
            return first.goal();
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
                && start.goal().equals(open.switches() % 2 == 1 ? open.one() : open.other())
                && start.time() - before.time() <= maxHold) {
            open = new Found(open.one(), open.first(), start, open.switches() + 1, open.failing() || failed);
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
