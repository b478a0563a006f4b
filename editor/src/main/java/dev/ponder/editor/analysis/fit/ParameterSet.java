package dev.ponder.editor.analysis.fit;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** All the knobs of a design that its scenarios read. Each is made when it is first asked for, so muted things have none. */
final class ParameterSet {
    private static final double WEIGHT_REACH = 14;
    private static final double SHARE_REACH = 4;

    private final Scorer scorer;
    private final List<FitParameter> parameters = new ArrayList<>();
    private final Map<Place, FitParameter> weights = new LinkedHashMap<>();
    private final Map<Place, TunedCurve> curves = new LinkedHashMap<>();

    ParameterSet(Scorer scorer) {
        this.scorer = scorer;
    }

    FitParameter goalWeight(int task) {
        double weight = scorer.design().tasks().get(task).settings().weight();
        return weight(
                new Place(Section.TASK, task),
                weight > 0
                        ? new ParameterScale.Ratio(weight, WEIGHT_REACH)
                        : new ParameterScale.FromNothing(usualWeight()));
    }

    FitParameter memberWeight(ScoreBreakdown member) {
        return weight(member.place(), new ParameterScale.Ratio(member.weight(), SHARE_REACH));
    }

    TunedCurve curve(ScoreBreakdown.Leaf leaf) {
        return curves.computeIfAbsent(StructureEdits.resolve(scorer.catalog(), leaf.place()), place -> {
            TunedCurve curve = new TunedCurve(scorer, place, (Consideration)
                    requireNonNull(scorer.design().member(place)));
            parameters.addAll(curve.parameters());
            return curve;
        });
    }

    /** Returns whether the curve at the knob's place, if there is one, is still valid and runs as it did. */
    boolean isSound(FitParameter parameter) {
        TunedCurve curve = curves.get(parameter.place);
        return curve == null || curve.isSound();
    }

    boolean hasAny(Predicate<FitParameter> wanted) {
        return parameters.stream().anyMatch(wanted);
    }

    List<FitParameter> moved() {
        return parameters.stream().filter(FitParameter::hasMoved).toList();
    }

    double cost() {
        return parameters.stream().mapToDouble(FitParameter::cost).sum();
    }

    double[] setting() {
        return parameters.stream().mapToDouble(FitParameter::value).toArray();
    }

    void restore(double[] setting) {
        for (int i = 0; i < setting.length; i++) {
            parameters.get(i).set(setting[i]);
        }
    }

    void reset() {
        parameters.forEach(FitParameter::reset);
    }

    /** Returns the design with the knobs as they stand. */
    Design design() {
        Design design = scorer.design();
        for (FitParameter parameter : moved()) {
            design = StructureEdits.replace(
                    design, parameter.place, tuned(requireNonNull(design.at(parameter.place)), parameter));
        }
        return design;
    }

    private Named tuned(Named old, FitParameter parameter) {
        if (!parameter.isWeight()) {
            return ((Consideration) old)
                    .withCurve(requireNonNull(curves.get(parameter.place)).written());
        }
        return old instanceof Task task
                ? task.withSettings(task.settings().withWeight(parameter.value()))
                : ((Member) old).withWeight(parameter.value());
    }

    private FitParameter weight(Place place, ParameterScale scale) {
        return weights.computeIfAbsent(place, unused -> {
            FitParameter parameter = new FitParameter(place, "weight", List.of("weight"), scale);
            parameters.add(parameter);
            return parameter;
        });
    }

    private double usualWeight() {
        return scorer.design().tasks().stream()
                .filter(Task::isGoal)
                .mapToDouble(task -> task.settings().weight())
                .filter(weight -> weight > 0)
                .min()
                .orElse(1);
    }
}
