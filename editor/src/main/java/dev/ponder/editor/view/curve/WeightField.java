package dev.ponder.editor.view.curve;

import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;

/** The field for the selected member's weight. It is shown only if its group uses weights, or the weight is not 1. */
public final class WeightField {
    private WeightField() {}

    public static boolean isWanted(EditorState state) {
        Member member = state.design().member(state.selection());
        return member != null
                && (member.weight() != 1
                        || (state.design().member(state.selection().parent()) instanceof Group parent
                                && parent.combiner().usesWeights()));
    }

    public static void addIfWanted(Bindings bind, WrappingGrid fields) {
        if (isWanted(bind.state())) {
            fields.field(
                    new EditedEntry<>(bind, bind.state().selection(), Member.class)
                            .number("Weight in group", Member::weight, (member, weight) -> {
                                InvalidValueException.unless(weight > 0, "weight must be above 0");
                                return member.withWeight(weight);
                            }),
                    "Its share of its group's score. Only mean and sum use weights.");
        }
    }
}
