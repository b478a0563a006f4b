package dev.ponder.editor.analysis;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.text.Names;

/**
 * Whether momentum would stop a {@link Oscillation}.
 *
 * @param momentum the least that was tried and stops it, if the finding is {@link Finding#MOMENTUM}
 */
public record MomentumAdvice(Finding finding, String one, String other, double momentum) {
    /** What running the choice again showed. Only the first is a cure. */
    public enum Finding {
        MOMENTUM,
        /** The design does not flip on these frames as it is. */
        STEADY,
        FAILS,
        DROPS_OUT,
        PRIORITY,
        /** The scores swing further than any sensible momentum covers. */
        SWINGS,
        /** The design lacks one of the two goals. */
        UNKNOWN
    }

    /** Gives both goals the momentum, unless they have more. */
    public Design applyTo(Design design) {
        return design.withTasks(design.tasks().stream()
                .map(task -> isAbout(task) && task.settings().momentum() < momentum
                        ? task.withSettings(task.settings().withMomentum(momentum))
                        : task)
                .toList());
    }

    boolean isAbout(Task task) {
        return task.isGoal() && (Names.same(task.name(), one) || Names.same(task.name(), other));
    }
}
