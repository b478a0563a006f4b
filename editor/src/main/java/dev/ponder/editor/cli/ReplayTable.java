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
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A replay for people: the count, a table of goal to goal, and the first moments. */
final class ReplayTable implements ReplayReport {
    private static final int MAX_RUNS = 50;
    private static final int WIDEST_COLUMN = 48;
    private static final String NO_GOAL = "(no goal)";

    /** Frames of one agent in a row that differ in the same way. */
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
    private final TransitionCounts tally = new TransitionCounts();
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
        tally.add(was, now);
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
        printTable(List.of("frames", "was", "now"), tally.sorted().stream().map(ReplayTable::cells));
        printTable(
                List.of("frames", "agent", "time", "was", "now"),
                runs.stream()
                        .map(run -> List.of(
                                Long.toString(run.frames),
                                run.first.agent(),
                                run.when(),
                                label(run.was),
                                label(run.now))));
        long unlisted = differences - runs.stream().mapToLong(run -> run.frames).sum();
        if (unlisted > 0) {
            terminal.print(Terminal.Tone.FAINT, "and " + unlisted + " more; --json lists every frame");
        }
    }

    /** The first column holds numbers, and is set to the right. */
    private void printTable(List<String> heads, Stream<List<String>> body) {
        List<List<String>> rows = Stream.concat(Stream.of(heads), body).toList();
        int[] widths = IntStream.range(0, heads.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> Math.min(WIDEST_COLUMN, SafeText.width(row.get(column))))
                        .max()
                        .orElse(0))
                .toArray();
        terminal.print("");
        for (int i = 0; i < rows.size(); i++) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = rows.get(i).get(column);
                String padding = " ".repeat(Math.max(0, widths[column] - SafeText.width(cell)));
                line.add(column == 0 ? padding + cell : cell + padding);
            }
            terminal.print(
                    i == 0 ? Terminal.Tone.FAINT : Terminal.Tone.PLAIN,
                    line.toString().stripTrailing());
        }
    }

    private static List<String> cells(TransitionCounts.Transition shift) {
        String was = requireNonNullElse(shift.was(), NO_GOAL);
        String now = requireNonNullElse(shift.now(), NO_GOAL);
        return List.of(Long.toString(shift.count()), was, Names.same(was, now) ? now + ", another target" : now);
    }

    private static String label(@Nullable GoalTarget goalTarget) {
        return goalTarget == null ? NO_GOAL : goalTarget.label();
    }

    private static String frames(long count) {
        return count + (count == 1 ? " frame" : " frames");
    }
}
