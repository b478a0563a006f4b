package dev.ponder.agent;

import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** The blackboard of an agent or of one of its targets, which follows the brain from design to design. */
public abstract class InputStore implements Blackboard.Predicates {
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

    private void moveTo(LoadedDesign next) {
        Blackboard moved = defaults(next);
        boolean[] stillGiven = new boolean[moved.size()];
        for (CompiledInput input : next.tables.inputs()) {
            CompiledInput was = design.tables.input(input.name());
            // An input that was set has a binding, so its type and width are as they were.
            for (int i = 0; was != null && was.ofTarget() == ofTarget && given[was.slot()] && i < was.width(); i++) {
                double number = board.get(was.slot() + i);
                boolean option = number >= 0 && number < was.options().size();
                moved.set(
                        input.slot() + i,
                        option ? Names.indexOf(input.options(), was.options().get((int) number)) : number);
                stillGiven[input.slot() + i] = true;
            }
        }
        moved.answerWith(this);
        design = next;
        board = moved;
        given = stillGiven;
    }
}
