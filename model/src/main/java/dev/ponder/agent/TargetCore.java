package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;

/** Something that one agent can aim a goal at. */
public final class TargetCore extends InputStore {
    public final AgentCore agent;
    public final String id;
    public final String kind;
    boolean removed;

    TargetCore(AgentCore agent, String id, String kind) {
        super(agent.brain, true, agent.board().newTarget(agent.brain.design.tables, id, kind));
        this.agent = agent;
        this.id = id;
        this.kind = kind;
    }

    @Override
    public double answer(CompiledInput predicate) {
        return agent.perception.ask(predicate, this);
    }

    @Override
    Blackboard defaults(LoadedDesign next) {
        return agent.board().newTarget(next.tables, id, kind);
    }
}
