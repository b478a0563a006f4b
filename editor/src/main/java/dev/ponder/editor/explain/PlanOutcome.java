package dev.ponder.editor.explain;

import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.score.RankOrder;
import dev.ponder.situation.Withers;
import dev.ponder.text.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The result of planning one task. {@link PlanExplainer} adds the reasons.
 *
 * @param nodes the helpers that come before the goal, then the goal; none without a plan
 * @param optimal whether there is a plan, and it is proved best
 * @param blocked for an explained {@link PlanResult#NO_PLAN}; empty if a task that it needs has errors
 */
@Withers
public record PlanOutcome(PlanResult result, List<PlanNode> nodes, double cost, boolean optimal, List<Blocker> blocked)
        implements PlanOutcomeBuilder.With {
    public static PlanOutcome failed(PlanResult result, List<Blocker> blocked) {
        return new PlanOutcome(result, List.of(), 0, false, blocked);
    }

    /** Says in words where a search gives up. */
    public static String limits() {
        return String.format(
                Locale.ROOT,
                "%d steps, %,d tasks or %,d units of work",
                Planner.MAX_STEPS,
                Planner.MAX_TASKS,
                Planner.MAX_WORK);
    }

    /** Returns the names of its simple tasks, in order. */
    public List<String> steps() {
        return nodes.stream().flatMap(PlanNode::steps).map(PlanNode::name).toList();
    }

    /** Returns whether those are the names of its steps, however they are spelled. */
    boolean hasSteps(List<String> names) {
        List<String> own = steps().stream().map(Names::key).toList();
        return own.equals(names.stream().map(Names::key).toList());
    }

    /** Returns whether the planner would prefer it to another plan of the same task: by options, then cost, then steps. */
    boolean isBetterThan(PlanOutcome other) {
        int order = Arrays.compare(options(), other.options());
        if (order == 0) {
            order = Double.compare(RankOrder.rounded(cost), RankOrder.rounded(other.cost));
        }
        return order == 0 ? steps().size() < other.steps().size() : order < 0;
    }

    private int[] options() {
        return nodes.stream().flatMapToInt(PlanNode::options).toArray();
    }
}
