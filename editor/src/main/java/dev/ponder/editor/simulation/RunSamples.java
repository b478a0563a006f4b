package dev.ponder.editor.simulation;

import dev.ponder.design.Input;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What is drawn of a stretch of a run, in a limited number of columns however many ticks it has. */
public final class RunSamples implements TickListener {
    private static final int MAX_COLUMNS = 2000;

    /** The stretch of time to sample, and the names of the agent's numbers to follow. */
    public record Request(double from, double to, List<String> inputs) {}

    /** A stretch in which one goal, or one step, runs. */
    public record Span(int task, double from, double to) {}

    /** One input: its value in the middle of each column of the first run, and its lowest and highest there in any run. */
    public static final class Line {
        public final Input input;
        public final double[] values;
        public final double[] lowest;
        public final double[] highest;
        private final Expression value;

        private Line(Scorer scorer, Input input, int columns) {
            this.input = input;
            value = scorer.compilation().values().get(scorer.input(input).index());
            values = new double[columns];
            lowest = new double[columns];
            highest = new double[columns];
            Arrays.fill(lowest, Double.POSITIVE_INFINITY);
            Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        }

        private void include(int column, double low, double high) {
            lowest[column] = low < lowest[column] ? low : lowest[column];
            highest[column] = high > highest[column] ? high : highest[column];
        }
    }

    public final List<Line> lines;
    private final double tickLength;
    private final double seconds;
    private final long firstTick;
    private final long ticksPerColumn;
    private final int[] goals;
    private final int[] steps;
    private int column;
    private long inColumn;

    RunSamples(Simulation simulation, Request request) {
        tickLength = simulation.tickLength;
        seconds = simulation.settings.seconds();
        firstTick = Math.max(0, simulation.tickAt(request.from()) - 1);
        long ticks = Math.min(simulation.ticks, simulation.tickAt(request.to()) + 2) - firstTick;
        ticksPerColumn = (ticks + MAX_COLUMNS - 1) / MAX_COLUMNS;
        goals = new int[(int) ((ticks + ticksPerColumn - 1) / ticksPerColumn)];
        steps = new int[goals.length];
        lines = InputExtremes.ownNumbers(simulation.scorer.design()).stream()
                .filter(input -> request.inputs().contains(input.name()))
                .map(input -> new Line(simulation.scorer, input, goals.length))
                .toList();
    }

    public int columns() {
        return goals.length;
    }

    /** Returns when a column begins. */
    public double timeOf(double position) {
        return Math.min(seconds, (firstTick + position * ticksPerColumn) * tickLength);
    }

    /** Returns the column that has a time, or the nearest. */
    public int columnAt(double time) {
        return (int) Math.max(0, Math.min(goals.length - 1, (time / tickLength - firstTick) / ticksPerColumn));
    }

    public List<Span> goals() {
        return spans(goals);
    }

    public List<Span> steps() {
        return spans(steps);
    }

    @Override
    public void ticked(SimulatedGame game) {
        if (game.tick < firstTick || column == goals.length) {
            return;
        }
        boolean upToMiddle = inColumn <= ticksPerColumn / 2;
        if (upToMiddle) {
            goals[column] = game.goal;
            steps[column] = game.step;
        }
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            double value = ExpressionEvaluator.value(line.value, game.own, null);
            line.values[column] = upToMiddle ? value : line.values[column];
            line.include(column, value, value);
        }
        if (++inColumn == ticksPerColumn) {
            inColumn = 0;
            column++;
        }
    }

    /** Widens each line's lowest and highest by those of another run. */
    void include(RunSamples other) {
        for (int i = 0; i < lines.size(); i++) {
            for (int at = 0; at < goals.length; at++) {
                lines.get(i).include(at, other.lines.get(i).lowest[at], other.lines.get(i).highest[at]);
            }
        }
    }

    private List<Span> spans(int[] tasks) {
        List<Span> spans = new ArrayList<>();
        for (int first = 0, at = 1; at <= tasks.length; at++) {
            if (at == tasks.length || tasks[at] != tasks[first] || goals[at] != goals[first]) {
                if (tasks[first] != SimulatedGame.NONE) {
                    spans.add(new Span(tasks[first], timeOf(first), timeOf(at)));
                }
                first = at;
            }
        }
        return spans;
    }
}
