package dev.ponder.editor.view.curve;

import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;

/** The selected member's weight, which is offered only where it counts or has been set. */
public final class WeightField {
    private WeightField() {}

    public static boolean isWanted(EditorState work) {
        Member member = work.design().member(work.selection());
        return member != null
                && (member.weight() != 1
                        || (work.design().member(work.selection().parent()) instanceof Group parent
                                && parent.combiner().usesWeights()));
    }

    public static void addIfWanted(Bindings bind, WrappingGrid cells) {
        if (isWanted(bind.state())) {
            cells.field(
                    new EditedEntry<>(bind, bind.state().selection(), Member.class)
                            .number("Weight in group", Member::weight, (member, weight) -> {
                                InvalidValueException.unless(weight > 0, "weight must be above 0");
                                return member.withWeight(weight);
                            }),
                    "Its share of its group's score. Only mean and sum use weights.");
        }
    }
}
