package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.Goals;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one agent knows, in the form that goals are scored from: its targets, its predicates' answers, and what has no plan. */
public final class Perception implements ScoringContext.Cooldowns {
    public static final int MAX_TARGETS = 10_000;

    private final AgentCore agent;
    private final GoalTimers timers;
    private final Map<String, TargetCore> targets = new LinkedHashMap<>();
    private LoadedDesign design;
    private ScoringContext context;
    private @Nullable List<TargetCore> listed;
    private @Nullable NoPlanCache noPlans;
    private boolean skippingNoPlans;
    private boolean asking;

    Perception(AgentCore agent, GoalTimers timers, CompiledProfile profile) {
        this.agent = agent;
        this.timers = timers;
        design = agent.brain().design();
        context = new ScoringContext(profile, agent.board(), this);
    }

    public ScoringContext context() {
        return context;
    }

    public TargetCore add(String id, String kind) {
        refuseWhileAsking();
        if (targets.containsKey(id)) {
            throw new IllegalArgumentException(
                    "agent " + Names.quoted(agent.id()) + " already has a target with the id " + Names.quoted(id));
        }
        if (targets.size() == MAX_TARGETS) {
            throw new IllegalStateException("there are too many targets: the limit is 10,000");
        }
        TargetCore target = new TargetCore(agent, id, kind);
        targets.put(id, target);
        context.targets().add(target.board());
        listed = null;
        return target;
    }

    public @Nullable TargetCore target(String id) {
        return targets.get(id);
    }

    /** Returns a list that never changes, and the same one until a target comes or goes. */
    public List<TargetCore> targets() {
        if (listed == null) {
            listed = new ArrayList<>(targets.values());
        }
        return listed;
    }

    /** Brings the runtime's own inputs up to now, and has each predicate computed afresh if it is asked. */
    public void refresh() {
        refresh(null);
        List<Blackboard> boards = context.targets();
        for (int i = 0; design.predicates(true).length > 0 && i < boards.size(); i++) {
            forgetAnswers(boards.get(i), true);
        }
    }

    @Override
    public boolean isCooling(int goal, @Nullable Blackboard target) {
        return timers.isCooling(goal, target) || (skippingNoPlans && failure(goal, target) != null);
    }

    /** Refreshes only what a plan reads: the agent's own inputs and those of one target. */
    void refresh(@Nullable Blackboard target) {
        fillTimerInputs();
        forgetAnswers(context.own(), false);
        if (target != null) {
            forgetAnswers(target, true);
        }
    }

    void fillTimerInputs() {
        for (CompiledInput input : design.timerInputs()) {
            context.own().set(input.slot(), timers.valueOf(input, design));
        }
    }

    /** Lays everything out for the brain's new design. */
    void follow(CompiledProfile profile) {
        design = agent.brain().design();
        context = new ScoringContext(profile, agent.board(), this);
        targets.values().forEach(target -> context.targets().add(target.board()));
        noPlans = null;
    }

    void remove(TargetCore target) {
        refuseWhileAsking();
        if (targets.remove(target.id(), target)) {
            target.markRemoved();
            context.targets().remove(target.board());
            listed = null;
            if (noPlans != null) {
                noPlans.forget(target.id());
            }
        }
    }

    /** Returns the score of a row that was ranked earlier, or NaN if it cannot win now. */
    double rescore(Candidate row) {
        Blackboard board = row.target();
        return board != null && TargetCore.boardOf(target(board.id())) != board
                ? Double.NaN
                : Goals.eligibleScore(row.goal(), context, board);
    }

    /** Finds the best row that is not known to have no plan. */
    void findContender(Candidate best) {
        skippingNoPlans = true;
        try {
            Goals.decide(context, best);
        } finally {
            skippingNoPlans = false;
        }
    }

    NoPlanCache.@Nullable Attempt failure(int goal, @Nullable Blackboard target) {
        return noPlans == null ? null : noPlans.failure(goal, target);
    }

    NoPlanCache noPlans() {
        if (noPlans == null) {
            noPlans = new NoPlanCache(design.tables().tasks().length);
        }
        return noPlans;
    }

    double ask(CompiledInput predicate, @Nullable TargetCore target) {
        asking = true;
        try {
            return agent.brain()
                    .callbacks()
                    .predicate(design.inputKey(predicate))
                    .answer(agent, target);
        } catch (Exception e) {
            String thrower = "the predicate " + Names.quoted(predicate.name());
            agent.brain().events().logOnce(thrower, e);
            agent.tell(AgentEvent.Type.NOTE, agent.active().name(), thrower + " is unknown: it threw " + e, e);
            return Double.NaN;
        } finally {
            asking = false;
        }
    }

    private void forgetAnswers(Blackboard board, boolean ofTarget) {
        for (int slot : design.predicates(ofTarget)) {
            board.set(slot, Blackboard.UNASKED);
        }
    }

    private void refuseWhileAsking() {
        if (asking) {
            throw new IllegalStateException("a predicate may not add or remove targets");
        }
    }
}
