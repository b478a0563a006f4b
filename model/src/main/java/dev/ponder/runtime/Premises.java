package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Contract;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.former.plan.Check;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Request;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Layout;
import dev.ponder.former.score.Scorer;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that decides whether one goal has a plan. While these readings stay the same, so does the planner's answer. */
final class Premises {
    @FunctionalInterface
    private interface Premise {
        double read(Facts own, @Nullable Facts target);
    }

    private final List<Premise> premises = new ArrayList<>();
    private final @Nullable Plan onlyPlan;

    Premises(Planner planner, int goal) {
        Scorer scorer = planner.scorer();
        Set<Operator> tasks = planner.tasksFor(goal);
        Set<String> computed =
                tasks.stream().flatMap(Premises::computedInputs).map(Names::key).collect(Collectors.toSet());
        List<Check> checks = tasks.stream()
                .flatMap(task -> Stream.concat(task.pre().stream(), task.during().stream()))
                .toList();
        for (Check check : checks) {
            List<String> inputs = check.condition().reading().inputs();
            // The planner does sums with what a task adds or sets. Of anything else it asks only whether the condition
            // holds.
            if (inputs.stream().map(Names::key).anyMatch(computed::contains)) {
                inputs.forEach(
                        name -> addValueOf(requireNonNull(scorer.catalog().input(name)), scorer.layout()));
            }
            premises.add((own, target) -> check.holds(own, target) ? 1 : 0);
        }
        onlyPlan = checks.isEmpty()
                ? planner.plan(new Request(goal, scorer.layout().newFacts(), null))
                : null;
    }

    /** Returns the plan of a goal that has the same one in every state, or else null. */
    @Nullable
    Plan onlyPlan() {
        return onlyPlan;
    }

    double[] read(Facts own, @Nullable Facts target) {
        return premises.stream()
                .mapToDouble(premise -> premise.read(own, target))
                .toArray();
    }

    boolean areStill(double[] readings, Facts own, @Nullable Facts target) {
        for (int i = 0; i < readings.length; i++) {
            if (Double.compare(readings[i], premises.get(i).read(own, target)) != 0) {
                return false;
            }
        }
        return true;
    }

    private static Stream<String> computedInputs(Operator task) {
        Contract contract = task.task().contract();
        return Stream.concat(
                contract.effects().stream().map(Effect::input),
                contract.post().stream()
                        .filter(post -> post.op() == Comparison.EQUAL)
                        .map(post -> post.reading().input()));
    }

    private void addValueOf(Input input, Layout layout) {
        boolean ofTarget = input.belongsToTarget();
        for (int i = 0; i < input.width() && input.type() != InputType.PREDICATE; i++) {
            int slot = layout.slot(input) + i;
            premises.add((own, target) -> !ofTarget ? own.get(slot) : target == null ? Double.NaN : target.get(slot));
        }
    }
}
