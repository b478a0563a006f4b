package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** Something that one agent can aim a goal at, or pick for a task. */
public final class TargetCore extends InputStore {
    public final AgentCore agent;
    public final String id;
    public final String kind;
    boolean removed;

    /** In a design that picks, where a removed target may still be scored, the last answer of each predicate. */
    private @Nullable Blackboard answers;

    TargetCore(AgentCore agent, String id, String kind) {
        super(agent.brain, true, agent.board().newTarget(agent.brain.design.tables, id, kind));
        this.agent = agent;
        this.id = id;
        this.kind = kind;
    }

    /** Takes the blackboard of one of an agent's targets, or null. */
    static @Nullable TargetCore of(@Nullable Blackboard board) {
        return board == null ? null : (TargetCore) board.owner();
    }

    @Override
    public double answer(CompiledInput predicate) {
        LoadedDesign design = brain.design;
        if (!design.tables.lookups().picks()) {
            return agent.perception.ask(predicate, this);
        }
        Blackboard last = answers;
        if (last == null) {
            last = Blackboard.empty().newTarget(design.tables, id, kind);
            Perception.forgetAnswers(last, design.targetPredicates);
            answers = last;
        }
        if (!removed || last.get(predicate.slot()) == Blackboard.UNASKED) {
            last.set(predicate.slot(), agent.perception.ask(predicate, this));
        }
        return last.get(predicate.slot());
    }

    @Override
    Blackboard defaults(LoadedDesign next) {
        Blackboard board = agent.board().newTarget(next.tables, id, kind);
        answers = null;
        if (removed) {
            board.markGone();
        }
        return board;
    }
}
