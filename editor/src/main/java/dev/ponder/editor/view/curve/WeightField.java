package dev.ponder.editor.view.curve;

import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.CommonFields;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.OverridableEntry;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import javax.swing.JTextField;

/** The field for the selected member's weight. It is shown only if its group uses weights, or the weight is not 1. */
public final class WeightField {
    private WeightField() {}

    public static boolean isWanted(EditorState state) {
        Member member = state.edited().design().member(state.selection());
        return member != null
                && (member.weight() != 1
                        || (!state.selection().path().isEmpty()
                                && state.overrides().keys(state.selection()).contains(OverrideKey.WEIGHT))
                        || (state.design().member(state.selection().parent()) instanceof Group parent
                                && parent.combiner().usesWeights()));
    }

    public static void addIfWanted(Bindings bind, WrappingGrid fields) {
        if (isWanted(bind.state())) {
            Place place = bind.state().selection();
            OverridableEntry<Member> member = new OverridableEntry<>(bind, place, Member.class);
            JTextField field = member.number("Weight in group", Member::weight, (it, weight) -> {
                InvalidValueException.unless(weight > 0, "weight must be above 0");
                return it.withWeight(weight);
            });
            String tip = "Its share of its group's score. Only mean and sum use weights.";
            if (place.path().isEmpty()) {
                new CommonFields(fields, bind.state().isEditingProfile()).field(field, tip);
            } else {
                member.field(fields, OverrideKey.WEIGHT, field, tip);
            }
        }
    }
}
