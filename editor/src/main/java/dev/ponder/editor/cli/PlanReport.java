package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.InputCondition;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.explain.TaskCondition;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.TaskJson;
import dev.ponder.file.ValueJson;
import dev.ponder.plan.PlanResult;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code ponder plan} found in one situation.
 *
 * @param goal null if no row of the ranking is {@code ok}
 * @param passed the other rows that were tried and have no plan, without the reasons
 */
record PlanReport(@Nullable GoalTarget goal, PlanOutcome plan, List<PlannedGoal.Attempt> passed) {
    static PlanReport ofAgent(PlanFinder finder, ScoringContext context) {
        PlannedGoal planned = PlannedGoal.of(finder, finder.scorer().rank(context));
        PlannedGoal.Attempt shown = planned.shown();
        return shown == null
                ? new PlanReport(null, PlanOutcome.failed(PlanResult.NO_PLAN, List.of()), List.of())
                : new PlanReport(
                        shown.row().goalTarget(),
                        shown.explained(finder).plan(),
                        planned.passed().stream()
                                .filter(attempt -> attempt != shown)
                                .toList());
    }

    static PlanReport ofTask(PlanFinder finder, ScoringContext context, String name) {
        int task = finder.scorer().catalog().indexOf(Section.TASK, name);
        RankingRow best = finder.scorer().rank(context).best(name);
        String target = best == null ? null : best.target();
        PlanRequest request = PlanRequest.of(finder.scorer(), task, context, ScoringContexts.target(context, target));
        return new PlanReport(
                new GoalTarget(finder.scorer().design().tasks().get(task).name(), target),
                finder.explain(request, finder.find(request)),
                List.of());
    }

    String json() {
        String target = goal == null ? null : goal.target();
        return JsonLayout.line(new JsonObject()
                .put("goal", goal == null ? null : goal.task())
                .put("target", target)
                .put("result", plan.result().word())
                .put("steps", JsonObject.array(plan.steps(), TextNode::new))
                .put("cost", ValueJson.write(new Value.Scalar(plan.cost())))
                .put("blocked", JsonObject.array(plan.blocked(), PlanReport::blocker))
                .put(
                        "stepTargets",
                        JsonObject.array(
                                plan.nodes().stream().flatMap(PlanNode::steps).toList(),
                                step -> step.target() == null ? NullNode.instance : new TextNode(step.target())))
                .put("optimal", BooleanNode.valueOf(plan.optimal()))
                .json());
    }

    /** Unlike a design file it spells out a default op and value, so that no reader has to know them. */
    private static JsonNode blocker(Blocker blocker) {
        TaskCondition needed = blocker.condition();
        ObjectNode json = new JsonObject().json();
        if (needed.condition() instanceof InputCondition condition) {
            json.setAll((ObjectNode) TaskJson.writeCondition(condition));
            json.put("op", condition.op().word()).set("value", ValueJson.write(condition.value()));
        } else if (needed.condition() != null) {
            json.put("formula", needed.condition().label());
            if (needed.input() != null) {
                json.put("input", needed.input());
            }
        }
        if (needed.kind() != TaskCondition.Kind.CONDITION) {
            json.put("needs", needed.kind().word());
        }
        return json.put("task", blocker.condition().taskName()).put("why", blocker.why());
    }
}
