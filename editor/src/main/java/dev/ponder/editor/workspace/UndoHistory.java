package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The undo history, as an immutable list of designs.
 *
 * @param position the index of the current step
 */
public record UndoHistory(List<Step> steps, int position) {
    /**
     * A design and the edit that made it.
     *
     * @param before what was selected when the edit began, and is again when it is undone
     * @param repeatable whether the same edit again joins this step, as one nudge of an arrow key joins the last
     */
    record Step(Design design, String name, Place before, Place after, boolean repeatable) {}

    static UndoHistory startingAt(Design design) {
        return new UndoHistory(List.of(new Step(design, "", Place.DESIGN, Place.DESIGN, false)), 0);
    }

    public Design design() {
        return present().design();
    }

    /** Returns the design as it was opened. */
    public Design origin() {
        return steps.get(0).design();
    }

    /** Returns false if a design was opened between the two, even an equal one. */
    public boolean hasSameOrigin(UndoHistory other) {
        return steps.get(0) == other.steps.get(0);
    }

    /** Returns the name of the edit that undo would take back, or null. */
    public @Nullable String undoName() {
        return position == 0 ? null : present().name();
    }

    public @Nullable String redoName() {
        return position == steps.size() - 1 ? null : steps.get(position + 1).name();
    }

    Step present() {
        return steps.get(position);
    }

    UndoHistory then(Step next) {
        Step last = present();
        boolean joins = next.repeatable()
                && last.repeatable()
                && redoName() == null
                && last.name().equals(next.name())
                && last.after().equals(next.after());
        List<Step> kept = new ArrayList<>(steps.subList(0, joins ? position : position + 1));
        kept.add(next);
        return new UndoHistory(Collections.unmodifiableList(kept), kept.size() - 1);
    }

    UndoHistory moved(int by) {
        return new UndoHistory(steps, position + by);
    }
}
