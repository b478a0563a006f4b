package dev.ponder.editor.explain;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTrait;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a {@link Ranking}: a goal, scored for one target. */
public final class RankingRow {
    private final Scorer scorer;
    private final CompiledGoal goal;
    private final AgentProfile profile;
    private final ScoringContext context;
    private final Blackboard own;
    private final @Nullable Blackboard target;
    private final boolean current;
    private final double score;
    private final RowStatus status;
    private final long tier;
    private final long tie;
    private ScoreBreakdown.@Nullable Branch group;

    /** Takes the position of the target among the context's. */
    RankingRow(Scorer scorer, CompiledGoal goal, ScoringContext context, @Nullable Blackboard target, int position) {
        this.scorer = scorer;
        this.goal = goal;
        this.target = target;
        this.context = context;
        profile = context.profile();
        own = context.own();
        current = context.isCurrent(goal.task(), target);
        if (goal.score() == null || (goal.targeted() && target == null)) {
            score = 0;
            status = goal.score() == null ? RowStatus.BROKEN : RowStatus.NO_TARGET;
        } else {
            score = GoalScoring.score(goal, context, target);
            if (context.isOut(goal, target)) {
                status = context.isCooling(goal.task(), target) ? RowStatus.COOLING : RowStatus.TAKEN;
            } else {
                status = isEligibleAt(score) ? RowStatus.OK : RowStatus.LOW;
            }
        }
        tier = status == RowStatus.OK ? goal.priority() : RankOrder.INELIGIBLE;
        tie = RankOrder.tie(current, goal.task(), position);
    }

    public CompiledGoal goal() {
        return goal;
    }

    /** Returns the goal's position among the design's tasks. */
    public int task() {
        return goal.task();
    }

    public String name() {
        return scorer.name(goal);
    }

    /** Returns the target's id. */
    public @Nullable String target() {
        return target == null ? null : target.id();
    }

    public double score() {
        return score;
    }

    public RowStatus status() {
        return status;
    }

    /** Returns the kinds of target that it takes, as they are written. It is empty for a goal that takes any. */
    public List<String> kinds() {
        return goal.kinds().length == 0
                ? List.of()
                : scorer.design().tasks().get(task()).settings().targets();
    }

    /** Returns the factor that momentum gives its score, which is 1 unless it is the current goal. */
    public double momentumFactor() {
        return current ? 1 + goal.momentum() : 1;
    }

    /** Returns the profile's factor. */
    public double multiplier() {
        return profile.multiplier(task());
    }

    /** Returns the factor of each of the agent's traits that has one for this goal, by the trait's name. */
    public Map<String, Double> traitMultipliers() {
        Map<String, Double> factors = new LinkedHashMap<>();
        for (CompiledTrait trait : profile.traits()) {
            Double factor = trait.multipliers().get(task());
            if (factor != null) {
                factors.put(trait.name(), factor);
            }
        }
        return factors;
    }

    /** Returns whether it is the current goal, and so has its momentum. */
    public boolean current() {
        return current;
    }

    public GoalTarget goalTarget() {
        return new GoalTarget(name(), target());
    }

    /** Returns whether it is its goal's row for that target. A goal without targets has one row for any. */
    public boolean isFor(@Nullable String id) {
        return target == null || target.id().equals(id);
    }

    /** Returns the breakdown of its score, made on first use; null if it is broken or lacks a target. */
    public ScoreBreakdown.@Nullable Branch group() {
        // The rows of a ranking share their blackboards, whose caches scoring writes to.
        synchronized (own) {
            if (group == null && status != RowStatus.BROKEN && status != RowStatus.NO_TARGET) {
                group = new ScoreExplainer(own, target, target).branch(SourceTerm.of(scorer.catalog(profile), goal));
            }
            return group;
        }
    }

    public List<ScoreBreakdown> considerations() {
        ScoreBreakdown.Branch scored = group();
        return scored == null ? List.of() : scored.members();
    }

    /** Returns whether that score would be enough for it to compete. */
    public boolean isEligibleAt(double ownScore) {
        return ownScore > goal.minScore();
    }

    /** Returns whether it would rank above another row, if they had these scores and both were eligible. */
    public boolean outranks(double ownScore, RankingRow other, double otherScore) {
        return RankOrder.compare(goal.priority(), ownScore, tie, other.goal.priority(), otherScore, other.tie) < 0;
    }

    /** Returns whether it would rank above another row, if they had these scores and were in one tier. */
    public boolean outscores(double ownScore, RankingRow other, double otherScore) {
        return RankOrder.compare(0, ownScore, tie, 0, otherScore, other.tie) < 0;
    }

    PlanRequest planRequest() {
        return PlanRequest.of(scorer, task(), context, target);
    }

    static int compare(RankingRow one, RankingRow other) {
        return RankOrder.compare(one.tier, one.score, one.tie, other.tier, other.score, other.tie);
    }

    @Override
    public String toString() {
        return goalTarget().label() + " " + score + " " + status.word();
    }
}
