package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.Axis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes a change that meets an aim small: few numbers, moved little, to round values. The aim stays met throughout. */
final class Pruning {
    private static final int HALVINGS = 16;
    private static final int MOST_PAIRED = 10;
    private static final int MOST_DIGITS = 13;
    private static final int SENSIBLE_DIGITS = 3;
    private static final int NEIGHBOURS = 6;
    /** Rounding may use up the rest of the margin. */
    private static final double MARGIN_KEPT = 0.6;
    /** How many strides a step's edge keeps from the value that made it move. */
    private static final double CLEARANCE = 0.06;

    private final Board board;
    private final Aim aim;

    Pruning(Board board, Aim aim) {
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
        Aim looser = aim.withShare(MARGIN_KEPT);
        for (Knob knob : board.moved()) {
            if (knob.isEdge()) {
                attempt(knob, knob.scale.at(knob.strides() + Math.copySign(CLEARANCE, knob.strides())), looser);
            }
            if (!round(knob, looser, SENSIBLE_DIGITS) && !roundWithAnother(knob, looser)) {
                round(knob, looser, MOST_DIGITS);
            }
        }
        board.moved().forEach(knob -> attempt(knob, knob.scale.start(), looser));
    }

    /** An exact score may take a long number from one knob, but round ones from two: 2400 × 0.5. */
    private boolean roundWithAnother(Knob knob, Aim looser) {
        double[] before = board.setting();
        double value = knob.value();
        double grain = knob.scale.grain(value);
        for (int i = 0; i <= 2 * NEIGHBOURS; i++) {
            int away = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
            double near = Axis.snap(value + grain * away, grain);
            knob.set(knob.scale.allows(near) ? near : value);
            for (Knob other : looser.suspects()) {
                double was = other.value();
                if (other != knob && Descent.turn(other, looser) == 0 && round(other, looser, SENSIBLE_DIGITS)) {
                    return true;
                }
                other.set(was);
            }
        }
        board.restore(before);
        return false;
    }

    private boolean round(Knob knob, Aim looser, int mostDigits) {
        for (int digits = 0; digits < mostDigits; digits++) {
            for (Aim wanted : List.of(aim, looser)) {
                for (double value : knob.roundings(digits)) {
                    if (attempt(knob, value, wanted)) {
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
            List<Knob> moved = new ArrayList<>(board.moved());
            before = moved.size();
            moved.sort(Comparator.comparingDouble(knob -> -knob.cost()));
            for (Knob knob : moved) {
                if (knob.hasMoved()
                        && !attempt(
                                moved.stream()
                                        .filter(other -> other.place.equals(knob.place))
                                        .toList(),
                                0)) {
                    attempt(List.of(knob), 0);
                }
            }
        }
    }

    /** Draws all back together, since one may be far out only to make up for another, and then each alone. */
    private void shrink() {
        for (int round = 0; round < 2; round++) {
            drawBack(board.moved());
            board.moved().forEach(knob -> drawBack(List.of(knob)));
        }
    }

    private void drawBack(List<Knob> knobs) {
        double cut = 1;
        for (int i = 0; i < HALVINGS; i++, cut /= 2) {
            int repeats = 0;
            while (repeats < 3 && knobs.stream().anyMatch(Knob::hasMoved) && attempt(knobs, 1 - cut)) {
                repeats++;
            }
        }
    }

    /** Tries to put back one or two numbers and to move another in their place, and returns whether that made the change smaller. */
    private boolean trade() {
        List<Knob> moved = board.moved();
        boolean traded = false;
        for (int i = 0; i < moved.size(); i++) {
            traded |= moved.get(i).hasMoved() && leaveToTheOthers(moved.get(i));
            for (int j = moved.size() > MOST_PAIRED ? i : moved.size() - 1; j >= i; j--) {
                traded |= moved.get(i).hasMoved()
                        && moved.get(j).hasMoved()
                        && !aim.effort().isSpent()
                        && trade(moved.get(i), moved.get(j));
            }
        }
        return traded;
    }

    /** Puts one number back, if those that move anyway can make up for it. */
    private boolean leaveToTheOthers(Knob knob) {
        double[] before = board.setting();
        double cost = board.cost();
        knob.reset();
        if (Descent.run(aim.withFree(Knob::hasMoved)) && board.cost() < cost) {
            return true;
        }
        board.restore(before);
        return false;
    }

    private boolean trade(Knob one, Knob other) {
        double[] best = board.setting();
        double before = board.cost();
        double least = before - 0.02;
        boolean traded = false;
        one.reset();
        other.reset();
        for (Knob knob : aim.suspects()) {
            double value = knob.value();
            if (Descent.turn(knob, aim) == 0) {
                drawBack(List.of(knob));
                if (board.cost() < least) {
                    least = board.cost();
                    best = board.setting();
                    traded = true;
                }
            }
            knob.set(value);
        }
        board.restore(best);
        return traded;
    }

    /** Keeps only this share of the knobs' moves, if the aim is then still met. */
    private boolean attempt(List<Knob> knobs, double kept) {
        double[] values = knobs.stream().mapToDouble(Knob::value).toArray();
        knobs.forEach(knob -> knob.set(knob.scale.at(kept * knob.strides())));
        if (knobs.stream().allMatch(board::isSound) && aim.isMet()) {
            return true;
        }
        for (int i = 0; i < values.length; i++) {
            knobs.get(i).set(values[i]);
        }
        return false;
    }

    private boolean attempt(Knob knob, double value, Aim wanted) {
        double before = knob.value();
        if (knob.scale.allows(value)) {
            knob.set(value);
            if (board.isSound(knob) && wanted.isMet()) {
                return true;
            }
        }
        knob.set(before);
        return false;
    }
}
