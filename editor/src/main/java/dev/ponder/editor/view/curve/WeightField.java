package dev.ponder.editor.view.curve;

import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Cells;
import dev.ponder.editor.view.kit.Refusal;
import dev.ponder.editor.view.kit.Subject;
import dev.ponder.editor.workspace.Work;

/** The selected member's weight, which is offered only where it counts or has been set. */
public final class WeightField {
    private WeightField() {}

    public static boolean isWanted(Work work) {
        Member member = work.design().member(work.selection());
        return member != null
                && (member.weight() != 1
                        || (work.design().member(work.selection().parent()) instanceof Group parent
                                && parent.combiner().usesWeights()));
    }

    public static void addIfWanted(Bindings bind, Cells cells) {
        if (isWanted(bind.work())) {
            cells.field(
                    new Subject<>(bind, bind.work().selection(), Member.class)
                            .number("Weight in group", Member::weight, (member, weight) -> {
                                Refusal.unless(weight > 0, "weight must be above 0");
                                return member.withWeight(weight);
                            }),
                    "Its share of its group's score. Only mean and sum use weights.");
        }
    }
}
