package dev.ponder.editor.simulation;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.AgentTargets;
import dev.ponder.agent.TargetCore;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import java.util.List;
import java.util.stream.IntStream;

/** A target as a scenario or an event gives it, with its values in a blackboard that is only copied from. */
record TargetSetup(String id, String kind, Blackboard values) {
    /** Leaves out those that are gone. */
    static List<TargetSetup> of(Scorer scorer, List<TargetState> targets) {
        List<Blackboard> boards = ScoringContexts.of(scorer, Situation.DEFAULTS.withTargets(targets))
                .targets();
        return IntStream.range(0, targets.size())
                .filter(i -> !boards.get(i).isGone())
                .mapToObj(
                        i -> new TargetSetup(targets.get(i).id(), targets.get(i).kind(), boards.get(i)))
                .toList();
    }

    /** If the agent has it already, its values start afresh. */
    void addTo(AgentCore agent, InputWriter writer) {
        TargetCore known = agent.perception.targets.find(id);
        if (known != null && !Names.same(known.kind, kind)) {
            agent.perception.remove(known);
            known = null;
        }
        if (known != null || agent.board().targets().size() < AgentTargets.MAX_TARGETS) {
            writer.fill(known != null ? known : agent.perception.add(id, kind), values, true);
            agent.brain.claims.reserve(id, values.isTaken());
        }
    }
}
