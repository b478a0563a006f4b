package dev.ponder;

import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Task;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.stream.IntStream;

/** Situations that fit a design. */
record RandomSituations(Dice dice, Design design) {
    static final List<String> KINDS = List.of("wolf", "Sheep dog", "<b>gate");

    private static final List<Double> EXTREMES = List.of(
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            Double.MIN_VALUE,
            -1e-300,
            1e200,
            0.0);

    Situation situation() {
        boolean claims =
                design.tasks().stream().anyMatch(task -> task.settings().claim());
        List<TargetState> targets = IntStream.range(0, dice.between(0, 4))
                .mapToObj(i -> new TargetState(
                        dice.oneIn(2) ? Integer.toString(i) : dice.name(),
                        dice.respelled(dice.pick(KINDS)),
                        state(true),
                        claims && dice.oneIn(2) ? new Value.Flag(dice.oneIn(2)) : null,
                        null))
                .toList();
        List<Task> goals = design.tasks().stream().filter(Task::isGoal).toList();
        List<GoalTarget> goalTargets =
                goals.isEmpty() ? List.of() : dice.several(0, 3, () -> goalTarget(dice.pick(goals), targets));
        return new Situation(
                design.profiles().isEmpty() || dice.oneIn(2)
                        ? null
                        : dice.respelled(dice.pick(design.profiles()).name()),
                dice.some(design.traits()).stream()
                        .map(trait -> dice.respelled(trait.name()))
                        .toList(),
                state(false),
                targets,
                goalTargets.isEmpty() ? null : dice.pick(goalTargets),
                dice.some(goalTargets));
    }

    private GoalTarget goalTarget(Task goal, List<TargetState> targets) {
        boolean aimed = !goal.settings().targets().isEmpty() && !targets.isEmpty() && !dice.oneIn(4);
        return new GoalTarget(
                dice.respelled(goal.name()), aimed ? dice.pick(targets).id() : null);
    }

    State state(boolean ofTarget) {
        State state = State.EMPTY;
        for (Input input : design.inputs()) {
            if (input.belongsToTarget() == ofTarget && !input.isTargetKind() && !input.isDerived() && !dice.oneIn(4)) {
                state = state.with(dice.respelled(input.stateName()), dice.oneIn(12) ? Value.UNKNOWN : value(input));
            }
        }
        return state;
    }

    private Value value(Input input) {
        return switch (input.type()) {
            case NUMBER -> new Value.Scalar(number());
            case BOOLEAN, PREDICATE -> new Value.Flag(dice.oneIn(2));
            case CHOICE ->
                input.options().isEmpty() ? Value.UNKNOWN : new Value.Word(dice.respelled(dice.pick(input.options())));
            case VECTOR -> new Value.Vector(dice.several(input.width(), input.width(), this::number));
        };
    }

    private double number() {
        return dice.oneIn(6) ? dice.pick(EXTREMES) : dice.number();
    }
}
