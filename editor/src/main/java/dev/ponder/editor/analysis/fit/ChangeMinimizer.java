package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes a change that meets an aim small: few numbers, moved little, to round values. The aim stays met throughout. */
final class ChangeMinimizer {
    private static final int HALVINGS = 16;
    private static final int MAX_PAIRED = 10;
    private static final int MAX_DIGITS = 13;
    private static final int SENSIBLE_DIGITS = 3;
    private static final int NEIGHBOURS = 6;
    /** Rounding may use up the rest of the margin. */
    private static final double MARGIN_KEPT = 0.6;
    /** How many strides a step's edge keeps from the value that made it move. */
    private static final double CLEARANCE = 0.06;

    private final ParameterSet board;
    private final FitObjective aim;

    ChangeMinimizer(ParameterSet board, FitObjective aim) {
        this.board = board;
        this.aim = aim;
    }

    void prune() {
        dropNeedless();
        shrink();
        while (!aim.effort().isSpent() && trade()) {
            dropNeedless();
            shrink();
        }
    }

    void round() {
        FitObjective looser = aim.withShare(MARGIN_KEPT);
        for (FitParameter parameter : board.moved()) {
            if (parameter.isEdge()) {
                attempt(
                        parameter,
                        parameter.scale.at(parameter.strides() + Math.copySign(CLEARANCE, parameter.strides())),
                        looser);
            }
            if (!round(parameter, looser, SENSIBLE_DIGITS) && !roundWithAnother(parameter, looser)) {
                round(parameter, looser, MAX_DIGITS);
            }
        }
        board.moved().forEach(parameter -> attempt(parameter, parameter.scale.start(), looser));
    }

    /** An exact score may take a long number from one knob, but round ones from two: 2400 × 0.5. */
    private boolean roundWithAnother(FitParameter parameter, FitObjective looser) {
        double[] before = board.setting();
        double value = parameter.value();
        double grain = parameter.scale.grain(value);
        for (int i = 0; i <= 2 * NEIGHBOURS; i++) {
            int away = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
            double near = PlotRange.snap(value + grain * away, grain);
            parameter.set(parameter.scale.allows(near) ? near : value);
            for (FitParameter other : looser.suspects()) {
                double was = other.value();
                if (other != parameter
                        && CoordinateDescent.turn(other, looser) == 0
                        && round(other, looser, SENSIBLE_DIGITS)) {
                    return true;
                }
                other.set(was);
            }
        }
        board.restore(before);
        return false;
    }

    private boolean round(FitParameter parameter, FitObjective looser, int mostDigits) {
        for (int digits = 0; digits < mostDigits; digits++) {
            for (FitObjective wanted : List.of(aim, looser)) {
                for (double value : parameter.roundings(digits)) {
                    if (attempt(parameter, value, wanted)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Puts back whole curves and single numbers. One may be free to go back only once another has. */
    void dropNeedless() {
        for (int before = -1; before != board.moved().size(); ) {
            List<FitParameter> moved = new ArrayList<>(board.moved());
            before = moved.size();
            moved.sort(Comparator.comparingDouble(parameter -> -parameter.cost()));
            for (FitParameter parameter : moved) {
                if (parameter.hasMoved()
                        && !attempt(
                                moved.stream()
                                        .filter(other -> other.place.equals(parameter.place))
                                        .toList(),
                                0)) {
                    attempt(List.of(parameter), 0);
                }
            }
        }
    }

    /** Draws all back together, since one may be far out only to make up for another, and then each alone. */
    private void shrink() {
        for (int round = 0; round < 2; round++) {
            drawBack(board.moved());
            board.moved().forEach(parameter -> drawBack(List.of(parameter)));
        }
    }

    private void drawBack(List<FitParameter> parameters) {
        double cut = 1;
        for (int i = 0; i < HALVINGS; i++, cut /= 2) {
            int repeats = 0;
            while (repeats < 3
                    && parameters.stream().anyMatch(FitParameter::hasMoved)
                    && attempt(parameters, 1 - cut)) {
                repeats++;
            }
        }
    }

    /** Tries to put back one or two numbers and to move another in their place, and returns whether that made the change smaller. */
    private boolean trade() {
        List<FitParameter> moved = board.moved();
        boolean traded = false;
        for (int i = 0; i < moved.size(); i++) {
            traded |= moved.get(i).hasMoved() && leaveToTheOthers(moved.get(i));
            for (int j = moved.size() > MAX_PAIRED ? i : moved.size() - 1; j >= i; j--) {
                traded |= moved.get(i).hasMoved()
                        && moved.get(j).hasMoved()
                        && !aim.effort().isSpent()
                        && trade(moved.get(i), moved.get(j));
            }
        }
        return traded;
    }

    /** Puts one number back, if those that move anyway can make up for it. */
    private boolean leaveToTheOthers(FitParameter parameter) {
        double[] before = board.setting();
        double cost = board.cost();
        parameter.reset();
        if (CoordinateDescent.run(aim.withFree(FitParameter::hasMoved)) && board.cost() < cost) {
            return true;
        }
        board.restore(before);
        return false;
    }

    private boolean trade(FitParameter one, FitParameter other) {
        double[] best = board.setting();
        double before = board.cost();
        double least = before - 0.02;
        boolean traded = false;
        one.reset();
        other.reset();
        for (FitParameter parameter : aim.suspects()) {
            double value = parameter.value();
            if (CoordinateDescent.turn(parameter, aim) == 0) {
                drawBack(List.of(parameter));
                if (board.cost() < least) {
                    least = board.cost();
                    best = board.setting();
                    traded = true;
                }
            }
            parameter.set(value);
        }
        board.restore(best);
        return traded;
    }

    /** Keeps only this share of the knobs' moves, if the aim is then still met. */
    private boolean attempt(List<FitParameter> parameters, double kept) {
        double[] values = parameters.stream().mapToDouble(FitParameter::value).toArray();
        parameters.forEach(parameter -> parameter.set(parameter.scale.at(kept * parameter.strides())));
        if (parameters.stream().allMatch(board::isSound) && aim.isMet()) {
            return true;
        }
        for (int i = 0; i < values.length; i++) {
            parameters.get(i).set(values[i]);
        }
        return false;
    }

    private boolean attempt(FitParameter parameter, double value, FitObjective wanted) {
        double before = parameter.value();
        if (parameter.scale.allows(value)) {
            parameter.set(value);
            if (board.isSound(parameter) && wanted.isMet()) {
                return true;
            }
        }
        parameter.set(before);
        return false;
    }
}
