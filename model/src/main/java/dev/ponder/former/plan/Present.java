package dev.ponder.former.plan;

import dev.ponder.design.Input;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Layout;
import dev.ponder.former.score.Scorer;
import org.jspecify.annotations.Nullable;

/** The real state, from which a plan starts. */
final class Present {
    private final Scorer scorer;
    private final Facts own;
    private final @Nullable Facts target;

    Present(Scorer scorer, Facts own, @Nullable Facts target) {
        this.scorer = scorer;
        this.own = own;
        this.target = target;
    }

    /** Returns whether a quantity is the target's when there is none, so that nothing can make it known. */
    boolean lacks(Quantity quantity) {
        return target == null && quantity.needsTarget;
    }

    double read(Quantity quantity) {
        return quantity.read(own, target);
    }

    boolean meets(Need need) {
        if (need.later().isEmpty()) {
            return need.allowed().contains(read(need.quantity()));
        }
        return need.allowed()
                .contains(need.quantity().plain ? need.later().get(0).amount() : readChanged(need));
    }

    private double readChanged(Need need) {
        Layout layout = scorer.layout();
        Facts changedOwn = layout.newFacts();
        Facts changedTarget = layout.newTarget("", "");
        for (int position : need.quantity().inputs) {
            Input input = scorer.design().inputs().get(position);
            Change change = need.later().stream()
                    .filter(each -> each.input() == position)
                    .findFirst()
                    .orElse(null);
            Facts real = input.belongsToTarget() ? target : own;
            int slot = layout.slot(input);
            for (int i = 0; i < input.width(); i++) {
                double now = real == null ? Double.NaN : real.get(slot + i);
                (input.belongsToTarget() ? changedTarget : changedOwn)
                        .set(
                                slot + i,
                                change == null
                                        ? now
                                        : change.numbers().get(i) + (change.kind() == Change.Kind.ADD ? now : 0));
            }
        }
        return need.quantity().read(changedOwn, changedTarget);
    }
}
