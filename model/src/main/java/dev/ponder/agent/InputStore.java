package dev.ponder.agent;

import dev.ponder.plan.StateWriter;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blackboard of an agent or of a target, which follows the brain from design to design. */
public abstract class InputStore implements Blackboard.Answers {
    public final BrainCore brain;

    /** The object that stands for it in the public API. */
    public @Nullable Object wrapper;

    private final boolean ofTarget;
    private LoadedDesign design;
    private Blackboard board;

    /** The slots that the game has set. The others take a new design's defaults. */
    private boolean[] given;

    InputStore(BrainCore brain, boolean ofTarget, Blackboard board) {
        this.brain = brain;
        this.ofTarget = ofTarget;
        this.board = board;
        design = brain.design;
        given = new boolean[board.size()];
        board.answerWith(this);
    }

    /** Sets one of an input's numbers. */
    public final void set(InputBinding binding, int component, double number) {
        CompiledInput input = binding.input;
        if (binding.brain != brain) {
            throw new IllegalArgumentException(
                    "the handle for " + Names.quoted(input.name()) + " came from another brain");
        } else if (input.ofTarget() != ofTarget) {
            String owner = ofTarget ? "an agent, not on a target" : "a target, not on an agent";
            throw new IllegalArgumentException("input " + Names.quoted(input.name()) + " is set on " + owner);
        }
        board().set(input.slot() + component, number);
        given[input.slot() + component] = true;
    }

    /**
     * Returns its values as the brain's design lays them out. They move over on demand, as a game may still hold a
     * removed target.
     */
    public final Blackboard board() {
        if (design != brain.design) {
            moveTo(brain.design);
        }
        return board;
    }

    abstract Blackboard defaults(LoadedDesign next);

    /** Gives the inputs that the game has not set their defaults again, as those may have changed. */
    final void resetDefaults() {
        Blackboard fresh = defaults(design);
        for (int slot = 0; slot < given.length; slot++) {
            if (!given[slot]) {
                board.set(slot, fresh.peek(slot));
            }
        }
    }

    final void saveValues(StateWriter out) {
        Blackboard values = board();
        int place = out.reserve();
        int count = 0;
        for (CompiledInput input : design.inputsOf(ofTarget)) {
            if (given[input.slot()]) {
                count++;
                out.integer(input.index());
                for (int i = 0; i < input.width(); i++) {
                    out.number(values.peek(input.slot() + i));
                }
            }
        }
        out.fill(place, count);
    }

    final void restoreValues(SaveReader in) {
        List<DesignOutline.InputOutline> inputs = in.changes.before.inputs();
        for (int left = in.count(4); left > 0; left--) {
            int old = in.below(inputs.size());
            for (int i = 0; i < inputs.get(old).width(); i++) {
                carry(in.changes, old, i, in.number());
            }
        }
    }

    private void moveTo(LoadedDesign next) {
        DesignChanges changes = next.changesFrom(design);
        CompiledInput[] inputs = design.inputsOf(ofTarget);
        Blackboard old = board;
        boolean[] wasGiven = given;
        board = defaults(next);
        board.answerWith(this);
        given = new boolean[board.size()];
        design = next;
        for (CompiledInput was : inputs) {
            for (int i = 0; wasGiven[was.slot()] && i < was.width(); i++) {
                carry(changes, was.index(), i, old.peek(was.slot() + i));
            }
        }
    }

    private void carry(DesignChanges changes, int old, int component, double number) {
        CompiledInput input = changes.input(old);
        if (input != null && input.ofTarget() == ofTarget) {
            board.set(input.slot() + component, changes.convert(old, input, number));
            given[input.slot() + component] = true;
        }
    }
}
