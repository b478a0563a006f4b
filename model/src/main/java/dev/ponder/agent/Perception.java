package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one agent knows, in the form that goals are scored from: its targets, its predicates' answers, and what has no plan. */
public final class Perception implements ScoringContext.Cooldowns {
    public static final int MAX_TARGETS = 10_000;

    public ScoringContext context;

    final NoPlanCache noPlans = new NoPlanCache();
    private final AgentCore agent;
    private final Map<String, TargetCore> targets = new LinkedHashMap<>();
    private @Nullable List<TargetCore> listed;
    /** The current goal's target, if it has been removed and is kept among the blackboard's for that goal's row. */
    private @Nullable TargetCore gone;

    /** The {@link ClaimTable#version} that its targets are marked for. */
    private long claimsSeen;

    private boolean skippingNoPlans;
    private boolean asking;

    Perception(AgentCore agent, AgentProfile profile) {
        this.agent = agent;
        context = new ScoringContext(profile, agent.board(), this);
    }

    public TargetCore add(String id, String kind) {
        refuseWhileAsking();
        if (targets.containsKey(id)) {
            throw new IllegalArgumentException(
                    "agent " + Names.quoted(agent.id) + " already has a target with the id " + Names.quoted(id));
        } else if (targets.size() == MAX_TARGETS) {
            throw new IllegalStateException("there are too many targets: the limit is 10,000");
        }
        TargetCore target = new TargetCore(agent, id, kind);
        targets.put(id, target);
        context.own().add(target.board());
        listed = null;
        claimsSeen = -1;
        return target;
    }

    public void remove(TargetCore target) {
        refuseWhileAsking();
        if (targets.remove(target.id, target)) {
            target.removed = true;
            target.board().markGone();
            if (target == agent.runner.target
                    && agent.brain.design.tables.lookups().picks()) {
                gone = target;
            } else {
                context.own().remove(target.board());
            }
            listed = null;
            noPlans.attempts.remove(target.id);
            agent.runner.notice(target);
            agent.settle();
        }
    }

    public @Nullable TargetCore target(String id) {
        return targets.get(id);
    }

    /** Returns a list that never changes, and the same one until a target comes or goes. */
    public List<TargetCore> targets() {
        listed = listed != null ? listed : new ArrayList<>(targets.values());
        return listed;
    }

    /** Returns the targets that it ranks, in order: with the current goal's, even if that is gone. */
    public List<TargetCore> ranked() {
        return context.targets().stream()
                .map(board -> requireNonNull(TargetCore.of(board)))
                .collect(Collectors.toList());
    }

    /** Brings the runtime's own inputs and the claims up to now, and has each predicate computed afresh if it is asked. */
    public void refresh() {
        refresh(null, true);
        markTaken();
    }

    void markTaken() {
        ClaimTable claims = agent.brain.claims;
        if (claimsSeen != claims.version && agent.brain.design.tables.lookups().claims()) {
            claimsSeen = claims.version;
            for (int i = 0; i < context.targets().size(); i++) {
                Blackboard target = context.targets().get(i);
                target.setTaken(claims.isTaken(target, agent));
            }
        }
    }

    /** Is told when the goal ends. */
    void forgetGone() {
        if (gone != null) {
            context.own().remove(gone.board());
            gone = null;
        }
    }

    @Override
    public boolean isCooling(int goal, @Nullable Blackboard target) {
        return agent.timers.isCooling(goal, target) || (skippingNoPlans && noPlans.failure(goal, target) != null);
    }

    /** Refreshes only what a plan reads: the agent's own inputs and those of one target, or of all if a formula or a pick reads them. */
    void refresh(@Nullable Blackboard target) {
        CompiledDesign.Lookups lookups = agent.brain.design.tables.lookups();
        refresh(target, lookups.rulesReadAllTargets() || lookups.picks());
    }

    void fillTimerInputs() {
        for (CompiledInput input : agent.brain.design.timerInputs) {
            context.own().set(input.slot(), agent.timers.valueOf(input, agent.brain.design.tasks));
        }
    }

    /** Lays everything out for the brain's new design. */
    void migrate(AgentProfile profile) {
        context = new ScoringContext(profile, agent.board(), this);
        if (gone != null) {
            context.own().add(gone.board());
        }
        targets.values().forEach(target -> context.own().add(target.board()));
        claimsSeen = -1;
        noPlans.attempts.clear();
    }

    /** Returns the score of a row that was ranked earlier, or NaN if it cannot win now. */
    double rescore(Candidate row) {
        Blackboard board = row.target();
        return board == null || !board.isGone() ? GoalScoring.eligibleScore(row.goal(), context, board) : Double.NaN;
    }

    /** Finds the best row that is not known to have no plan. */
    void findContender(Candidate best) {
        skippingNoPlans = true;
        GoalScoring.decide(context, best);
        skippingNoPlans = false;
    }

    double ask(CompiledInput predicate, @Nullable TargetCore target) {
        asking = true;
        try {
            return agent.brain.callbacks.ask(agent.brain.design.inputKeys[predicate.index()], agent, target);
        } catch (Exception e) {
            String thrower = "the predicate " + Names.quoted(predicate.name());
            agent.brain.events.logOnce(thrower, e);
            agent.emit(AgentEvent.Type.NOTE, agent.active.name(), thrower + " is unknown: it threw " + e, e);
            return Double.NaN;
        } finally {
            asking = false;
        }
    }

    private void refresh(@Nullable Blackboard target, boolean allTargets) {
        fillTimerInputs();
        forgetAnswers(context.own(), agent.brain.design.ownPredicates);
        int[] slots = agent.brain.design.targetPredicates;
        if (target != null) {
            forgetAnswers(target, slots);
        }
        for (int i = 0; allTargets && slots.length > 0 && i < context.targets().size(); i++) {
            forgetAnswers(context.targets().get(i), slots);
        }
    }

    static void forgetAnswers(Blackboard board, int[] slots) {
        for (int slot : slots) {
            board.set(slot, Blackboard.UNASKED);
        }
    }

    private void refuseWhileAsking() {
        if (asking) {
            throw new IllegalStateException("a predicate may not add or remove targets");
        }
    }
}
