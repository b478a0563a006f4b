package dev.ponder.editor.explain;

import static java.util.stream.Collectors.joining;

import dev.ponder.compile.InputCompiler;
import dev.ponder.plan.Plan;
import dev.ponder.plan.Planner;
import dev.ponder.plan.Prediction;
import dev.ponder.plan.Relevance;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the predicted state after each step of a plan: the inputs that its tasks change, and the agent's own that they read. */
final class PredictedValues {
    private static final int MAX_ROWS = 60;

    /** The target is null for the agent's own input, and for one of the goal's target. */
    private record Row(CompiledInput input, @Nullable Blackboard target) {}

    private final Scorer scorer;
    private final Planner planner;
    private final PlanRequest request;
    private final Plan plan;
    private final List<Row> rows;
    private final Set<@Nullable Blackboard> targets = new LinkedHashSet<>();

    PredictedValues(PlanFinder finder, PlanRequest request, Plan plan) {
        scorer = finder.scorer();
        planner = finder.planner();
        this.request = request;
        this.plan = plan;
        Set<Row> changed = new LinkedHashSet<>();
        Set<Row> read = new LinkedHashSet<>();
        targets.add(null);
        for (int node = 0; node < plan.size(); node++) {
            CompiledTask task = scorer.compiled().tasks()[plan.task(node)];
            targets.add(plan.target(node));
            for (CompiledEffect effect : task.rules().effects()) {
                changed.add(new Row(
                        effect.input(),
                        effect.input().ofTarget() && !effect.ofGoalTarget() ? plan.target(node) : null));
            }
            Stream.of(Relevance.valuesOf(task))
                    .flatMap(value -> Stream.of(value.reads()))
                    .filter(input -> !input.ofTarget())
                    .forEach(input -> read.add(new Row(input, null)));
        }
        changed.addAll(read);
        rows = changed.stream()
                .filter(row -> !row.input.ofTarget() || idOf(row.target) != null)
                .limit(MAX_ROWS)
                .toList();
    }

    /** Takes the node of a step. */
    List<PredictedValue> after(int step) {
        List<String> before = values(planner.predict(plan, step));
        List<String> after = values(planner.predict(plan, step + 1));
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new PredictedValue(
                        name(rows.get(i)), after.get(i), before.get(i).equals(after.get(i)) ? null : before.get(i)))
                .toList();
    }

    private List<String> values(Prediction state) {
        return rows.stream().map(row -> value(state, row)).toList();
    }

    private String value(Prediction state, Row row) {
        Value value = InputCompiler.decode(
                row.input, state.value(scorer.compilation().values().get(row.input.index()), row.target));
        if (value instanceof Value.Scalar scalar) {
            return Rounding.brief(scalar.number());
        }
        if (value instanceof Value.Vector vector) {
            return vector.components().stream().map(Rounding::brief).collect(joining(", ", "(", ")"));
        }
        List<String> promised = new ArrayList<>();
        for (Blackboard about : targets) {
            for (Prediction.Promise promise : state.promises(about)) {
                Expression said = promise.said().value();
                if (Arrays.asList(said.reads()).contains(row.input) && (!row.input.ofTarget() || about == row.target)) {
                    promised.add(describe(promise, said.readsTarget() ? idOf(about) : null));
                }
            }
        }
        return value instanceof Value.Unknown && !promised.isEmpty()
                ? "known only to have " + String.join(" and ", promised)
                : value.text();
    }

    private static String describe(Prediction.Promise promise, @Nullable String target) {
        return Stream.of(promise.said().conditions())
                        .map(CompiledCondition::label)
                        .collect(joining(" and "))
                + (target == null ? "" : " for " + target)
                + (promise.added() == 0 ? "" : ", before " + Rounding.brief(promise.added()) + " was added");
    }

    private String name(Row row) {
        return row.input.ofTarget()
                ? idOf(row.target) + "."
                        + scorer.design().inputs().get(row.input.index()).stateName()
                : row.input.name();
    }

    private @Nullable String idOf(@Nullable Blackboard picked) {
        return picked != null ? picked.id() : request.targetId();
    }
}
