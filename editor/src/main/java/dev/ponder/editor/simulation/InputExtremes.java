package dev.ponder.editor.simulation;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.Expression;
import dev.ponder.program.InputType;
import dev.ponder.score.ExpressionEvaluator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The lowest, highest and last value of each of the agent's own numbers in one run. */
public final class InputExtremes implements TickListener {
    /** Each is NaN if the value was unknown. */
    public record Extremes(String input, double min, double max, double end) {}

    private final List<Input> inputs;
    private final Expression[] values;
    private final double[] min;
    private final double[] max;
    private final double[] end;

    /** A run's result, with the extremes of its inputs. */
    public record Run(RunResult result, List<Extremes> inputs) {}

    private InputExtremes(Scorer scorer) {
        inputs = ownNumbers(scorer.design());
        values = inputs.stream()
                .map(input ->
                        scorer.compilation().values().get(scorer.input(input).index()))
                .toArray(Expression[]::new);
        min = DoubleStream.generate(() -> Double.NaN).limit(values.length).toArray();
        max = min.clone();
        end = min.clone();
    }

    public static List<Input> ownNumbers(Design design) {
        return design.inputs().stream()
                .filter(input -> input.type() == InputType.NUMBER && !input.belongsToTarget())
                .toList();
    }

    public static Run play(Simulation simulation, int seed) {
        InputExtremes seen = new InputExtremes(simulation.scorer);
        RunResult result = simulation.play(seed, List.of(seen));
        return new Run(
                result,
                IntStream.range(0, seen.values.length)
                        .mapToObj(i -> new Extremes(seen.inputs.get(i).name(), seen.min[i], seen.max[i], seen.end[i]))
                        .toList());
    }

    @Override
    public void started(SimulatedGame game) {
        game.agent.perception.refresh();
        ticked(game);
    }

    @Override
    public void ticked(SimulatedGame game) {
        for (int i = 0; i < values.length; i++) {
            end[i] = ExpressionEvaluator.value(values[i], game.own, null);
            min[i] = end[i] < min[i] || Double.isNaN(min[i]) ? end[i] : min[i];
            max[i] = end[i] > max[i] || Double.isNaN(max[i]) ? end[i] : max[i];
        }
    }
}
