package dev.ponder.editor.analysis.why;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;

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

    /** Another weight for the goal with that task index. */
    record Weight(int task, double weight) implements Suggestion {
        @Override
        public String words() {
            return "weight " + Decimals.exact(weight);
        }

        public Design applyTo(Design design) {
            Task goal = design.tasks().get(task);
            return design.replace(
                    new Place(Section.TASK, task),
                    goal.withSettings(goal.settings().withWeight(weight)));
        }
    }
}
