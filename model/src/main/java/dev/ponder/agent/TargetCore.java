package dev.ponder.agent;

import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** Something that one agent can aim a goal at. */
public final class TargetCore extends InputStore {
    private final AgentCore agent;
    private final String id;
    private final String kind;
    private boolean removed;

    TargetCore(AgentCore agent, String id, String kind) {
        super(agent.brain(), true, Blackboard.ofTarget(agent.brain().design().tables(), id, kind));
        this.agent = agent;
        this.id = id;
        this.kind = kind;
    }

    static @Nullable Blackboard boardOf(@Nullable TargetCore target) {
        return target == null ? null : target.board();
    }

    public String id() {
        return id;
    }

    public String kind() {
        return kind;
    }

    public void remove() {
        agent.remove(this);
    }

    @Override
    public double answer(CompiledInput predicate) {
        return agent.perception().ask(predicate, this);
    }

    boolean isRemoved() {
        return removed;
    }

    void markRemoved() {
        removed = true;
    }

    @Override
    Blackboard defaults(CompiledDesign tables) {
        return Blackboard.ofTarget(tables, id, kind);
    }
}
