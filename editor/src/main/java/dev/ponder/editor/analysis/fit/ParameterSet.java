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

/** All the tunable parameters that a design's scenarios read. Each is made on first use, so muted entries have none. */
final class ParameterSet {
    private static final double MAX_GOAL_WEIGHT_STEPS = 14;
    private static final double MAX_MEMBER_WEIGHT_STEPS = 4;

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
                        ? ParameterScale.ratio(weight, MAX_GOAL_WEIGHT_STEPS)
                        : ParameterScale.fromZero(lowestWeight()));
    }

    FitParameter memberWeight(ScoreBreakdown member) {
        return weight(member.place(), ParameterScale.ratio(member.weight(), MAX_MEMBER_WEIGHT_STEPS));
    }

    TunedCurve curve(ScoreBreakdown.Leaf leaf) {
        return curves.computeIfAbsent(StructureEdits.resolve(scorer.catalog(), leaf.place()), place -> {
            TunedCurve curve = new TunedCurve(scorer, place);
            parameters.addAll(curve.parameters());
            return curve;
        });
    }

    /** Returns whether the parameter's curve, if it has one, is still valid and keeps its shape. */
    boolean isValid(FitParameter parameter) {
        TunedCurve curve = curves.get(parameter.place);
        return curve == null || curve.isValid();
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

    double[] values() {
        return parameters.stream().mapToDouble(FitParameter::value).toArray();
    }

    void restore(double[] values) {
        for (int i = 0; i < values.length; i++) {
            parameters.get(i).set(values[i]);
        }
    }

    void reset() {
        parameters.forEach(FitParameter::reset);
    }

    /** Returns the design with the parameters' present values. */
    Design design() {
        Design design = scorer.design();
        for (FitParameter parameter : moved()) {
            Named old = requireNonNull(design.at(parameter.place));
            design = design.replace(parameter.place, tuned(old, parameter));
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

    private double lowestWeight() {
        return scorer.design().tasks().stream()
                .filter(Task::isGoal)
                .mapToDouble(task -> task.settings().weight())
                .filter(weight -> weight > 0)
                .min()
                .orElse(1);
    }
}
