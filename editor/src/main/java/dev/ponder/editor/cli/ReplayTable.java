package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.analysis.ReplayComparator;
import dev.ponder.editor.analysis.TransitionCounts;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text report of {@code ponder replay}: how many frames differ, which goals replace which, and the first differences. */
final class ReplayTable implements ReplayReport {
    private static final int MAX_RUNS = 50;

    private static final String NO_GOAL = "(no goal)";

    /** Consecutive frames of one agent that differ in the same way. */
    private static final class Run {
        final Frame first;
        final @Nullable GoalTarget was;
        final @Nullable GoalTarget now;

        @Nullable
        Double lastTime;

        long frames;

        Run(Frame first, @Nullable GoalTarget was, @Nullable GoalTarget now) {
            this.first = first;
            this.was = was;
            this.now = now;
        }

        String when() {
            if (first.time() == null || lastTime == null) {
                return "";
            }
            return Rounding.fixed(first.time(), 2)
                    + (lastTime.equals(first.time()) ? "" : " to " + Rounding.fixed(lastTime, 2)) + " s";
        }
    }

    private final Terminal terminal;
    private final TransitionCounts transitions = new TransitionCounts();
    private final List<Run> runs = new ArrayList<>();
    private final Map<String, Run> openRuns = new HashMap<>();
    private long differences;

    ReplayTable(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void add(Frame frame, @Nullable GoalTarget was, @Nullable GoalTarget now) {
        Run run = openRuns.remove(frame.agent());
        if (ReplayComparator.agree(was, now)) {
            return;
        }
        differences++;
        transitions.add(was, now);
        if (run == null || !ReplayComparator.agree(run.was, was) || !ReplayComparator.agree(run.now, now)) {
            if (runs.size() == MAX_RUNS) {
                return;
            }
            run = new Run(frame, was, now);
            runs.add(run);
        }
        run.frames++;
        run.lastTime = frame.time();
        openRuns.put(frame.agent(), run);
    }

    @Override
    public void finish(long frames, long framesWithNoDesign) {
        terminal.print(
                Terminal.Tone.STRONG,
                differences + " of " + frames(frames) + (differences == 1 || frames == 1 ? " is" : " are")
                        + " decided differently");
        if (framesWithNoDesign > 0) {
            terminal.print("The recording has no design"
                    + (framesWithNoDesign < frames ? " for " + frames(framesWithNoDesign) : "")
                    + ", so \"was\" is the goal that the game had.");
        }
        if (differences == 0) {
            return;
        }
        TextTable counts = new TextTable(0);
        counts.add(Terminal.Tone.FAINT, "frames", "was", "now");
        for (TransitionCounts.Transition transition : transitions.sorted()) {
            String was = requireNonNullElse(transition.was(), NO_GOAL);
            String now = requireNonNullElse(transition.now(), NO_GOAL);
            String suffix = Names.same(was, now) ? ", another target" : "";
            counts.add(Terminal.Tone.PLAIN, Long.toString(transition.count()), was, now + suffix);
        }
        TextTable first = new TextTable(0);
        first.add(Terminal.Tone.FAINT, "frames", "agent", "time", "was", "now");
        for (Run run : runs) {
            String count = Long.toString(run.frames);
            first.add(Terminal.Tone.PLAIN, count, run.first.agent(), run.when(), label(run.was), label(run.now));
        }
        for (TextTable table : List.of(counts, first)) {
            terminal.print("");
            table.print(terminal::print);
        }
        long unlisted = differences - runs.stream().mapToLong(run -> run.frames).sum();
        if (unlisted > 0) {
            terminal.print(Terminal.Tone.FAINT, "and " + unlisted + " more; --json lists every frame");
        }
    }

    private static String label(@Nullable GoalTarget goalTarget) {
        return goalTarget == null ? NO_GOAL : goalTarget.label();
    }

    private static String frames(long count) {
        return count + (count == 1 ? " frame" : " frames");
    }
}
