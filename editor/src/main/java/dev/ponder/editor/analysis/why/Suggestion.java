package dev.ponder.editor.analysis.why;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import org.jspecify.annotations.Nullable;

/** One thing to try for a goal that loses. All but a new target would make it win. */
public sealed interface Suggestion {
    /** Returns it in words that follow "would win with". */
    String words();

    /**
     * Another value for one input.
     *
     * @param value the input's whole new value
     * @param distance how far that is from the present value, as a share of the range; 1 for an option, or from unknown
     */
    record Change(InputAxis axis, Value value, double distance, String words) implements Suggestion {
        public Situation applyTo(Situation situation) {
            return axis.setValue(situation, value);
        }
    }

    /** A target for a goal that has none, so that it is scored at all. */
    record NewTarget(String kind) implements Suggestion {
        @Override
        public String words() {
            return "a new " + kind;
        }
    }

    /**
     * Another weight for the goal with that task index.
     *
     * @param profile the one that gets it as an override; null to change the goal itself
     */
    record Weight(int task, double weight, @Nullable String profile) implements Suggestion {
        @Override
        public String words() {
            return "weight " + Decimals.exact(weight) + (profile == null ? "" : " for " + profile);
        }

        public Design applyTo(Design design) {
            int position = profile == null ? Scorer.NO_PROFILE : new Catalog(design).indexOf(Section.PROFILE, profile);
            return OverrideEdits.edit(design, position, variant -> {
                Task goal = variant.tasks().get(task);
                return variant.replace(
                        new Place(Section.TASK, task),
                        goal.withSettings(goal.settings().withWeight(weight)));
            });
        }
    }
}
