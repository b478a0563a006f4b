package dev.ponder.editor.analysis;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Whether momentum would stop an {@link Oscillation}, and if not, why.
 *
 * @param momentum the least value tried that stops it, if the finding is {@link Finding#MOMENTUM}
 * @param profile the one that gets it as an override; null to change the goals themselves
 */
public record MomentumAdvice(
        Finding finding,
        String one,
        String other,
        double momentum,
        @Nullable String profile) {
    /** What replaying the choice showed. Only {@link #MOMENTUM} offers a fix. */
    public enum Finding {
        MOMENTUM,
        /** The design does not oscillate on these frames, and is not the one that the game ran. */
        MENDED,
        /** The game's own design does not oscillate on these frames, so its scores are not the cause. */
        UNEXPLAINED,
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
        int position = profile == null ? Scorer.NO_PROFILE : new Catalog(design).indexOf(Section.PROFILE, profile);
        return OverrideEdits.edit(design, position, this::raise);
    }

    private Design raise(Design design) {
        return design.withTasks(design.tasks().stream()
                .map(task -> isAbout(task) && task.settings().momentum() < momentum
                        ? task.withSettings(task.settings().withMomentum(momentum))
                        : task)
                .toList());
    }

    static MomentumAdvice of(Oscillation oscillation, Finding finding, double momentum, @Nullable String profile) {
        return new MomentumAdvice(
                finding, oscillation.one().task(), oscillation.other().task(), momentum, profile);
    }

    boolean isAbout(Task task) {
        return task.isGoal() && (Names.same(task.name(), one) || Names.same(task.name(), other));
    }
}
