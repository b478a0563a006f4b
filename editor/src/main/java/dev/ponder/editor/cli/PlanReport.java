package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Condition;
import dev.ponder.design.Section;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.file.TaskJson;
import dev.ponder.file.ValueJson;
import dev.ponder.former.plan.Blocker;
import dev.ponder.former.plan.Intention;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Request;
import dev.ponder.former.plan.Result;
import dev.ponder.former.score.Row;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code ponder plan} found in one situation.
 *
 * @param goal null if no row of the ranking is {@code ok}
 * @param passed the other rows that were tried, and have no plan
 */
record PlanReport(@Nullable Pursuit goal, Plan plan, List<Intention.Attempt> passed) {
    static PlanReport ofAgent(Planner planner, Scene scene) {
        Intention intention = Intention.of(planner, planner.scorer().rank(scene), scene);
        Intention.Attempt shown = intention.shown();
        return shown == null
                ? new PlanReport(null, new Plan(Result.NO_PLAN, List.of(), 0, List.of()), List.of())
                : new PlanReport(
                        shown.row().pursuit(),
                        shown.plan(),
                        intention.passed().stream()
                                .filter(attempt -> attempt != shown)
                                .toList());
    }

    static PlanReport ofTask(Planner planner, Scene scene, String name) {
        int task = planner.scorer().catalog().indexOf(Section.TASK, name);
        Row best = planner.scorer().rank(scene).best(name);
        String target = best == null ? null : best.target();
        return new PlanReport(
                new Pursuit(planner.operator(task).name(), target),
                planner.plan(new Request(task, scene.own(), scene.target(target)).explained()),
                List.of());
    }

    String json() {
        return JsonLayout.line(new JsonObject()
                .put("goal", textOrNull(goal == null ? null : goal.task()))
                .put("target", textOrNull(goal == null ? null : goal.target()))
                .put("result", plan.result().word())
                .put("steps", JsonObject.array(plan.steps(), TextNode::new))
                .put("cost", ValueJson.write(new Value.Scalar(plan.cost())))
                .put("blocked", JsonObject.array(plan.blocked(), PlanReport::blocker))
                .json());
    }

    /** Unlike a design file it spells out a default op and value, so that no reader has to know them. */
    private static JsonNode blocker(Blocker blocker) {
        Condition condition = blocker.check().condition();
        ObjectNode json =
                TaskJson.writeCondition(condition).put("op", condition.op().word());
        json.set("value", ValueJson.write(condition.value()));
        return json.put("task", blocker.check().taskName()).put("why", blocker.why());
    }

    private static JsonNode textOrNull(@Nullable String text) {
        return text == null ? NullNode.instance : new TextNode(text);
    }
}
