package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.score.Blackboard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Something that a goal can be aimed at, or a task can pick. It is one agent's own, or shared by all, or one agent's view of a shared
 * one. A view adds what depends on the agent: answers, formulas and whether it is taken.
 */
public final class TargetCore extends InputStore {
    /** Null for a shared target. */
    public @Nullable AgentCore agent;

    public String id;
    public String kind;

    /** For a view, the shared target. */
    @Nullable
    TargetCore shared;

    boolean removed;

    /** A mark for {@link AgentTargets} to sort views by. */
    boolean marked;

    /** Its position among the targets of the agent that is being saved. */
    int savedAt = -1;

    /** In a design that picks, where a removed target may still be scored, the last answer in each slot. */
    private double @Nullable [] answers;

    TargetCore(BrainCore brain, @Nullable AgentCore agent, String id, String kind) {
        super(brain, true, ownerBoard(brain, agent).newTarget(id, brain.design.defaultsOfKind(kind)));
        this.agent = agent;
        this.id = id;
        this.kind = kind;
    }

    /** Makes a view, to be given to an agent by {@link #show}. */
    TargetCore(TargetCore shared) {
        super(shared.brain, true, shared.brain.shared.owner.newTarget(shared.id, shared.board()));
        id = shared.id;
        kind = shared.kind;
    }

    /** Takes the blackboard of one of an agent's targets, or null. */
    static @Nullable TargetCore of(@Nullable Blackboard board) {
        return board == null ? null : (TargetCore) board.owner();
    }

    /** Returns the target that the game holds: for a view the shared one, and else itself. */
    public TargetCore original() {
        return shared != null ? shared : this;
    }

    /** Makes every agent that knows it forget it. */
    public void remove() {
        if (agent != null) {
            agent.perception.remove(this);
        } else {
            brain.shared.remove(this);
        }
    }

    /** Becomes an agent's view of a shared target, whose values {@link #refresh} then takes. */
    void show(TargetCore original, AgentCore viewer) {
        board().reassign(viewer.board(), original.id);
        shared = original;
        agent = viewer;
        id = original.id;
        kind = original.kind;
        answers = null;
        marked = false;
    }

    /** Has each predicate and sensor asked afresh if it is needed. */
    void refresh() {
        if (shared != null) {
            board().copyValues(shared.board());
        }
        requireNonNull(agent).perception.forgetAnswers(board(), this);
    }

    @Override
    public double answer(int slot) {
        Perception perception = requireNonNull(agent).perception;
        if (!brain.design.tables.lookups().picks()) {
            return perception.ask(slot, this);
        }
        double[] last = answers();
        if (!removed || last[slot] == Blackboard.UNASKED) {
            last[slot] = perception.ask(slot, this);
        }
        return last[slot];
    }

    void save(SaveWriter out) {
        out.text(id);
        out.text(kind);
        out.flag(removed);
        out.flag(shared != null);
        if (shared == null || removed) {
            original().saveValues(out);
        }
        int place = out.reserve();
        int count = 0;
        for (int slot = 0; answers != null && slot < answers.length; slot++) {
            if (answers[slot] != Blackboard.UNASKED) {
                count++;
                out.integer(slot);
                out.number(answers[slot]);
            }
        }
        out.fill(place, count);
    }

    /** Reads one of an agent's, or with null a shared one. */
    static TargetCore restore(SaveReader in, @Nullable AgentCore agent) {
        TargetCore target = new TargetCore(in.brain, agent, in.text(), in.text());
        target.removed = in.flag();
        boolean isView = in.flag();
        in.require(agent != null || !(isView || target.removed), "a shared target is not whole");
        TargetCore original = !isView ? target : target.removed ? null : in.shared.get(target.id);
        if (original == null) {
            original = new TargetCore(in.brain, null, target.id, target.kind);
            original.removed = true;
            original.board().setGone(true);
        }
        if (!isView || target.removed) {
            original.restoreValues(in);
        }
        if (!isView || original.removed) {
            in.unresolved.add(original);
        }
        if (agent != null && isView) {
            target.show(original, agent);
            target.board().copyValues(original.board());
        }
        target.board().setGone(target.removed);
        if (agent != null) {
            agent.perception.forgetAnswers(target.board(), target);
        }
        for (int left = in.count(12); left > 0; left--) {
            int slot = in.natural();
            double answer = in.number();
            if (in.changes.keepsLayout() && slot < target.board().size()) {
                target.answers()[slot] = answer;
            }
        }
        return target;
    }

    @Override
    Blackboard defaults(LoadedDesign next) {
        Blackboard board =
                ownerBoard(brain, agent).newTarget(id, shared != null ? shared.board() : next.defaultsOfKind(kind));
        answers = null;
        board.setGone(removed);
        if (agent != null) {
            agent.perception.forgetAnswers(board, this);
        }
        return board;
    }

    private double[] answers() {
        if (answers == null) {
            answers = new double[board().size()];
            Arrays.fill(answers, Blackboard.UNASKED);
        }
        return answers;
    }

    private static Blackboard ownerBoard(BrainCore brain, @Nullable AgentCore agent) {
        return agent != null ? agent.board() : brain.shared.owner;
    }
}
