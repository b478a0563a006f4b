package dev.ponder.plan;

import dev.ponder.program.Expression;
import dev.ponder.program.Postcondition;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the planner expects at one point of a plan. It holds until the planner is next used. */
public final class Prediction {
    /** What a {@code post} says of a value that is not known, and what has been added to that since. */
    public record Promise(Postcondition said, double added) {}

    private final TaskIndex index;
    private final InitialState initial;
    private final PlanSimulator simulator;

    Prediction(TaskIndex index, InitialState initial, PlanSimulator simulator) {
        this.index = index;
        this.initial = initial;
        this.simulator = simulator;
    }

    /** Returns what the steps so far cost. */
    public double cost() {
        return simulator.cost;
    }

    /** Works out a value for one of the agent's targets; null stands for the goal's. */
    public double[] value(Expression value, @Nullable Blackboard target) {
        double[] numbers = new double[value.width()];
        Arrays.setAll(numbers, axis -> simulator.state.value(value, axis, initial.boards.slotOf(target)));
        return numbers;
    }

    /** Returns the promises that stand about the agent and its goal's target or, given another target, about that. */
    public List<Promise> promises(@Nullable Blackboard target) {
        PredictedState state = simulator.state;
        List<Promise> standing = new ArrayList<>();
        for (int value = 0; value < index.promisedValues.size(); value++) {
            int cell = state.cellOfPromise(value, initial.boards.slotOf(target));
            if (state.get(cell) != 0) {
                standing.add(new Promise(state.promiseIn(cell).promise(), state.get(cell + 1)));
            }
        }
        return standing;
    }
}
