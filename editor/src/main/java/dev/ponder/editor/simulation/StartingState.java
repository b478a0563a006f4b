package dev.ponder.editor.simulation;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.ProfileKey;
import dev.ponder.agent.RefusalException;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.link.Frame;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The situation that every run starts from, compiled. */
final class StartingState {
    final AgentProfile profile;
    private final Scorer scorer;
    private final Situation situation;
    private final Blackboard values;
    private final List<TargetSetup> targets;

    StartingState(Scorer scorer, Situation situation) {
        this.scorer = scorer;
        this.situation = situation;
        profile = scorer.profile(situation);
        values = ScoringContexts.of(scorer, situation.withTargets(List.of())).own();
        Set<String> ids = new HashSet<>();
        targets = TargetSetup.of(scorer, situation.targets()).stream()
                .filter(target -> ids.add(target.id()))
                .toList();
    }

    AgentCore spawn(BrainCore brain, InputWriter writer) {
        AgentCore agent = brain.spawn(Frame.DEFAULT_AGENT, ProfileKey.of(profile));
        writer.fill(agent, values, false);
        targets.forEach(target -> target.addTo(agent, writer));
        situation.cooling().forEach(cooling -> coolDown(agent, cooling));
        GoalTarget current = situation.current();
        if (current != null) {
            try {
                agent.force(new ForcedGoal(current.task(), current.target(), ForcedGoal.GAME));
                agent.release(ForcedGoal.GAME);
            } catch (RefusalException noPlan) {
                // The agent then chooses at the first tick, as it does with no current goal.
            }
        }
        return agent;
    }

    /** A situation does not say how much of a cooldown is left, so all of it is. */
    private void coolDown(AgentCore agent, GoalTarget cooling) {
        CompiledTask task = scorer.compiled().task(cooling.task());
        if (task != null) {
            CompiledGoal goal = profile.goal(task.index());
            double seconds = goal == null
                    ? task.body().cooldown()
                    : cooling.target() == null && goal.cooldown() > 0 ? goal.cooldown() : goal.retry();
            agent.timers.coolDown(task.index(), cooling.target(), seconds);
        }
    }
}
