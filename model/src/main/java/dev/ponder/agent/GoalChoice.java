package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.text.Rounding;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a think has chosen, until the agent takes it up. It is reused. */
final class GoalChoice {
    /** Why the agent switches. A goal is null for none, and a score NaN for a goal that can no longer win. */
    private record Reason(
            @Nullable String goal,
            @Nullable String target,
            double score,
            @Nullable String current,
            @Nullable String currentTarget,
            double currentScore,
            boolean byPriority,
            boolean drawn,
            boolean passedOver)
            implements Supplier<String> {
        @Override
        public String get() {
            String replaced = current == null ? "" : ActiveGoal.label(current, currentTarget);
            if (goal == null) {
                return replaced + " is dropped: no goal " + (passedOver ? "that has a plan " : "")
                        + "scores above its minScore";
            }
            String taken = ActiveGoal.label(goal, target) + " (" + Rounding.brief(score) + ")";
            String how = drawn ? ", drawn for variety" : "";
            if (current == null) {
                return taken + " starts"
                        + (drawn ? how : ", as the best goal" + (passedOver ? " that has a plan" : ""));
            }
            if (Double.isNaN(currentScore)) {
                return taken + " replaces " + replaced + ", which is no longer above its minScore"
                        + (drawn ? "; it was drawn for variety" : "");
            }
            return taken + (byPriority ? " has a higher priority than " : " outscores ") + replaced + " ("
                    + Rounding.brief(currentScore) + ")" + how;
        }
    }

    /** It is empty if the agent is to have no goal. */
    final Candidate row = new Candidate();

    final Plan plan = new Plan();

    /** These wait until the think stops, since a listener may change what there is to choose from. */
    final Queue<AgentEvent> notes = new ArrayDeque<>();

    double score;
    double currentScore;
    boolean passedOver;
    boolean drawn;

    boolean uses(Blackboard target) {
        boolean used = row.target() == target;
        for (int node = 0; !used && !row.isEmpty() && node < plan.size(); node++) {
            used = plan.target(node) == target;
        }
        return used;
    }

    /** Returns false if another agent has taken a place that it needs. */
    boolean takeClaims(AgentCore agent) {
        return row.isEmpty() || agent.claims.take(row.goal().task(), row.target(), plan);
    }

    /** Switches the agent over, and starts its first action. */
    void takeUp(AgentCore agent) {
        ActiveGoal active = agent.active;
        CompiledTask goal =
                row.isEmpty() ? null : agent.brain.design.tasks[row.goal().task()];
        Reason reason = agent.hasListeners() ? reason(agent, goal) : null;
        report(agent);
        active.switchTo(goal, TargetCore.of(row.target()), plan, reason, false);
        if (active.goal != null) {
            agent.runner.proceed();
            active.endIfDone();
        }
    }

    void report(AgentCore agent) {
        for (AgentEvent note = notes.poll(); note != null; note = notes.poll()) {
            agent.emit(note);
        }
    }

    private Reason reason(AgentCore agent, @Nullable CompiledTask goal) {
        CompiledTask task = agent.active.goal;
        CompiledGoal current =
                task == null ? null : agent.perception.context.profile().goal(task.index());
        return new Reason(
                goal == null ? null : goal.name(),
                ActiveGoal.idOf(row.target()),
                score,
                agent.active.name(),
                ActiveGoal.idOf(agent.runner.targetBoard()),
                currentScore,
                goal != null && current != null && row.goal().priority() > current.priority(),
                drawn,
                passedOver);
    }
}
