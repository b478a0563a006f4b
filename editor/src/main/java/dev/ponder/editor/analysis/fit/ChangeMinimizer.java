package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shrinks a solution to few parameters, moved little, with round values. The objective stays met throughout. */
final class ChangeMinimizer {
    private static final int HALVINGS = 16;

    /** With more moved parameters than this, they are not swapped out in pairs. */
    private static final int MAX_PAIRED = 10;

    private static final int MAX_DIGITS = 13;
    private static final int PREFERRED_DIGITS = 3;
    private static final int NEIGHBOURS = 6;

    /** The share of the margins that rounding must leave. */
    private static final double MARGIN_KEPT = 0.6;

    /** How many steps a step curve's threshold keeps from the input value that made it move. */
    private static final double CLEARANCE = 0.06;

    private final ParameterSet parameters;
    private final FitObjective objective;
    private final FitObjective relaxed;

    ChangeMinimizer(ParameterSet parameters, FitObjective objective) {
        this.parameters = parameters;
        this.objective = objective;
        relaxed = objective.withMarginShare(MARGIN_KEPT);
    }

    void minimize() {
        do {
            resetUnneeded();
            // Together first, since one may have moved far only to make up for another.
            for (int pass = 0; pass < 2; pass++) {
                pullBack(parameters.moved());
                parameters.moved().forEach(parameter -> pullBack(List.of(parameter)));
            }
        } while (!objective.budget().isSpent() && swapAny());
    }

    /** Resets whole curves and single parameters, in several passes since one reset can allow another. */
    void resetUnneeded() {
        for (int before = -1; before != parameters.moved().size(); ) {
            List<FitParameter> moved = new ArrayList<>(parameters.moved());
            before = moved.size();
            moved.sort(Comparator.comparingDouble(parameter -> -parameter.cost()));
            for (FitParameter parameter : moved) {
                Stream<FitParameter> samePlace =
                        moved.stream().filter(other -> other.site.place().equals(parameter.site.place()));
                if (parameter.hasMoved() && !tryScaling(samePlace.toList(), 0)) {
                    tryScaling(List.of(parameter), 0);
                }
            }
        }
    }

    void round() {
        for (FitParameter parameter : parameters.moved()) {
            if (parameter.isThreshold()) {
                double steps = parameter.steps();
                tryValue(parameter, parameter.scale.at(steps + Math.copySign(CLEARANCE, steps)), relaxed);
            }
            if (!round(parameter, PREFERRED_DIGITS) && !roundWithAnother(parameter)) {
                round(parameter, MAX_DIGITS);
            }
        }
        parameters.moved().forEach(parameter -> tryValue(parameter, parameter.scale.start(), relaxed));
    }

    private boolean round(FitParameter parameter, int maxDigits) {
        for (int digits = 0; digits < maxDigits; digits++) {
            for (FitObjective wanted : List.of(objective, relaxed)) {
                if (Arrays.stream(parameter.roundings(digits)).anyMatch(value -> tryValue(parameter, value, wanted))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An exact score may need many digits in one parameter, but only round values in two: 2400 × 0.5. */
    private boolean roundWithAnother(FitParameter parameter) {
        double[] before = parameters.values();
        double value = parameter.value();
        double precision = parameter.scale.precision(value);
        for (int i = 0; i <= 2 * NEIGHBOURS; i++) {
            int offset = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
            double near = PlotRange.snap(value + precision * offset, precision);
            parameter.set(parameter.scale.allows(near) ? near : value);
            for (FitParameter other : relaxed.relevantParameters()) {
                double was = other.value();
                if (other != parameter
                        && CoordinateDescent.optimize(other, relaxed) == 0
                        && round(other, PREFERRED_DIGITS)) {
                    return true;
                }
                other.set(was);
            }
        }
        parameters.restore(before);
        return false;
    }

    /** Moves parameters as far back towards their start as the objective allows. */
    private void pullBack(List<FitParameter> group) {
        double cut = 1;
        for (int i = 0; i < HALVINGS; i++, cut /= 2) {
            int repeats = 0;
            while (repeats < 3 && group.stream().anyMatch(FitParameter::hasMoved) && tryScaling(group, 1 - cut)) {
                repeats++;
            }
        }
    }

    /** Tries to reset one or two parameters and move others instead. Returns whether the change got smaller. */
    private boolean swapAny() {
        List<FitParameter> moved = parameters.moved();
        boolean swapped = false;
        for (int i = 0; i < moved.size(); i++) {
            FitParameter one = moved.get(i);
            swapped |= one.hasMoved() && swapForMoved(one);
            for (int j = moved.size() > MAX_PAIRED ? i : moved.size() - 1; j >= i; j--) {
                FitParameter other = moved.get(j);
                swapped |= one.hasMoved()
                        && other.hasMoved()
                        && !objective.budget().isSpent()
                        && swapForOne(one, other);
            }
        }
        return swapped;
    }

    /** Resets one parameter, if those that have moved anyway can make up for it. */
    private boolean swapForMoved(FitParameter parameter) {
        double[] before = parameters.values();
        double cost = parameters.cost();
        parameter.reset();
        if (CoordinateDescent.run(objective.withFree(FitParameter::hasMoved)) && parameters.cost() < cost) {
            return true;
        }
        parameters.restore(before);
        return false;
    }

    /** Resets two parameters, if a single one can make up for them at a lower cost. */
    private boolean swapForOne(FitParameter one, FitParameter other) {
        double[] before = parameters.values();
        double[] best = before;
        double bestCost = parameters.cost() - 0.02;
        one.reset();
        other.reset();
        for (FitParameter parameter : objective.relevantParameters()) {
            double value = parameter.value();
            if (CoordinateDescent.optimize(parameter, objective) == 0) {
                pullBack(List.of(parameter));
                if (parameters.cost() < bestCost) {
                    bestCost = parameters.cost();
                    best = parameters.values();
                }
            }
            parameter.set(value);
        }
        parameters.restore(best);
        return best != before;
    }

    /** Scales the parameters' distance from their start, and undoes that unless the objective is still met. */
    private boolean tryScaling(List<FitParameter> group, double factor) {
        double[] values = group.stream().mapToDouble(FitParameter::value).toArray();
        group.forEach(parameter -> parameter.scaleMove(factor));
        if (group.stream().allMatch(parameters::isValid) && objective.isMet()) {
            return true;
        }
        IntStream.range(0, values.length).forEach(i -> group.get(i).set(values[i]));
        return false;
    }

    private boolean tryValue(FitParameter parameter, double value, FitObjective wanted) {
        double before = parameter.value();
        if (parameter.scale.allows(value)) {
            parameter.set(value);
            if (parameters.isValid(parameter) && wanted.isMet()) {
                return true;
            }
        }
        parameter.set(before);
        return false;
    }
}
