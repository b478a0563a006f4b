package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.CandidateQueue;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.text.Names;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one agent knows, in the form that goals are scored from: its targets, the game's answers, and what has no plan. */
public final class Perception implements ScoringContext.Cooldowns {
    public final AgentTargets targets;
    public ScoringContext context;

    final NoPlanCache noPlans = new NoPlanCache();

    private final AgentCore agent;
    private @Nullable KeptAnswers kept;

    /** The {@link ClaimTable#version} that its targets are marked for. */
    private long claimsSeen;

    private boolean skippingNoPlans;
    private boolean asking;

    Perception(AgentCore agent, AgentProfile profile) {
        this.agent = agent;
        targets = new AgentTargets(agent);
        context = new ScoringContext(profile, agent.board(), this);
    }

    public TargetCore add(String id, String kind) {
        refuseWhileAsking();
        claimsSeen = -1;
        return targets.add(id, kind);
    }

    public void remove(TargetCore target) {
        refuseWhileAsking();
        if (targets.remove(target)) {
            agent.settle();
        }
    }

    /** Brings everything up to now: the runtime's own inputs, the shared targets and the claims. The game is asked afresh. */
    public void refresh() {
        refresh(agent.brain.design.views);
    }

    void refresh(ViewPool views) {
        refresh(agent.runner.target, true);
        lookAround(views);
        markCurrent();
    }

    /** Adds the shared targets, if it has not yet in this call, and marks those that are taken. */
    void lookAround() {
        lookAround(agent.brain.design.views);
    }

    void markCurrent() {
        CompiledTask goal = agent.active.goal;
        context.setCurrent(goal == null ? ScoringContext.NO_TASK : goal.index(), agent.runner.targetBoard());
    }

    @Override
    public boolean isCooling(int goal, @Nullable Blackboard target) {
        return agent.timers.isCooling(goal, target) || (skippingNoPlans && noPlans.failure(goal, target) != null);
    }

    /** Refreshes only what a plan reads: the agent's own inputs and those of one target, or of all if a formula or a pick reads them. */
    void refreshForPlan() {
        CompiledDesign.Lookups lookups = agent.brain.design.tables.lookups();
        refresh(agent.runner.target, lookups.rulesReadAllTargets() || lookups.picks());
        if (lookups.rulesReadAllTargets()) {
            lookAround();
        }
    }

    void fillTimerInputs() {
        for (CompiledInput input : agent.brain.design.timerInputs) {
            context.own().set(input.slot(), agent.timers.valueOf(input, agent.brain.design.tasks));
        }
    }

    /** Takes another profile, or the same in the brain's new design. */
    void setProfile(AgentProfile profile) {
        List<TargetCore> before = context.own() == agent.board()
                ? Collections.emptyList()
                : context.targets().stream()
                        .map(board -> requireNonNull(TargetCore.of(board)))
                        .collect(Collectors.toList());
        context = new ScoringContext(profile, agent.board(), this);
        targets.migrate(before);
        claimsSeen = -1;
        noPlans.clear();
    }

    /** Returns the score of a row that was ranked earlier, or NaN if it cannot win now. */
    double rescore(Candidate row) {
        Blackboard board = row.target();
        return board == null || !board.isGone() ? GoalScoring.eligibleScore(row.goal(), context, board) : Double.NaN;
    }

    /** Finds the best row that is not known to have no plan. */
    void findContender(CandidateQueue scratch, Candidate best) {
        skippingNoPlans = true;
        scratch.decide(context, best);
        skippingNoPlans = false;
    }

    double ask(int slot, @Nullable TargetCore target) {
        AskedInput input = agent.brain.callbacks.asked(target != null, slot);
        double answer = Double.NaN;
        asking = true;
        try {
            answer = input.function().applyAsDouble(agent, target);
        } catch (Exception e) {
            String thrower = "the " + input.noun() + " " + Names.quoted(input.name());
            agent.emitError(thrower, e);
            agent.emit(AgentEvent.note(agent, unknown(thrower, e), e));
        } finally {
            asking = false;
        }
        if (input.keepSeconds() > 0) {
            kept().put(input.key(), target == null ? null : target.id, answer, agent.timers.now + input.keepSeconds());
        }
        return answer;
    }

    void askNearby(BiConsumer<AgentCore, Consumer<TargetCore>> source, Consumer<TargetCore> offer) {
        asking = true;
        try {
            source.accept(agent, offer);
        } catch (Exception e) {
            agent.emitError("the source of nearby targets", e);
        } finally {
            asking = false;
        }
    }

    /** Takes the blackboard of a target, or with null the agent's. */
    void forgetAnswers(Blackboard board, @Nullable TargetCore target) {
        for (AskedInput input : agent.brain.callbacks.asked(target != null)) {
            board.set(
                    input.slot(),
                    kept == null || input.keepSeconds() == 0
                            ? Blackboard.UNASKED
                            : kept.get(input.key(), target == null ? null : target.id));
        }
    }

    void refuseWhileAsking() {
        if (asking) {
            throw new IllegalStateException("a predicate or a sensor may not change its agent");
        }
    }

    void save(SaveWriter out) {
        targets.save(out);
        noPlans.save(out);
        if (kept == null) {
            out.integer(0);
        } else {
            kept.save(out);
        }
    }

    void restore(SaveReader in) {
        claimsSeen = -1;
        targets.restore(in);
        noPlans.restore(in);
        for (int left = in.count(21); left > 0; left--) {
            kept().put(in.text(), in.optionalText(), in.number(), in.number());
        }
    }

    private static Supplier<String> unknown(String thrower, Exception thrown) {
        return () -> thrower + " is unknown: it threw " + thrown;
    }

    private KeptAnswers kept() {
        kept = kept != null ? kept : new KeptAnswers(agent.timers);
        return kept;
    }

    private void lookAround(ViewPool views) {
        List<Blackboard> boards = context.targets();
        if (targets.gather(views)) {
            claimsSeen = -1;
            for (int i = targets.ownCount(); i < boards.size(); i++) {
                requireNonNull(TargetCore.of(boards.get(i))).refresh();
            }
            noPlans.prune(agent);
        }
        ClaimTable claims = agent.brain.claims;
        if (claimsSeen != claims.version && agent.brain.design.tables.lookups().claims()) {
            claimsSeen = claims.version;
            for (int i = 0; i < boards.size(); i++) {
                boards.get(i).setTaken(claims.isTaken(boards.get(i), agent));
            }
        }
    }

    private void refresh(@Nullable TargetCore target, boolean allTargets) {
        CallbackRegistry callbacks = agent.brain.callbacks;
        boolean asksOfTargets = callbacks.asked(true).length > 0;
        fillTimerInputs();
        context.own().setAsks(asksOfTargets || callbacks.asked(false).length > 0);
        forgetAnswers(context.own(), null);
        if (target != null) {
            target.refresh();
        }
        for (int i = asksOfTargets ? 0 : targets.ownCount();
                allTargets && i < context.targets().size();
                i++) {
            requireNonNull(TargetCore.of(context.targets().get(i))).refresh();
        }
    }
}
