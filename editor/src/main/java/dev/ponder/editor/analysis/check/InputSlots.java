package dev.ponder.editor.analysis.check;

import dev.ponder.design.Input;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The numbers of one input in a blackboard, and the values that they may be given. */
final class InputSlots {
    final Input input;
    final boolean ofTarget;
    final int width;
    private final int first;
    private final PlotRange axis;
    private final int options;
    private final double[] usual;

    InputSlots(Input input, CompiledInput compiled) {
        this.input = input;
        ofTarget = input.belongsToTarget();
        width = input.width();
        first = compiled.slot();
        axis = new PlotRange(input.min(), input.max(), "");
        options = input.tableOptions().size();
        // A default that the designer wrote is meant even outside the range; the 0 that stands in for none is not.
        usual = Arrays.stream(compiled.defaults())
                .map(number -> input.preset() == null && input.type().hasRange() ? limited(number) : number)
                .toArray();
    }

    double[] get(Blackboard board) {
        double[] numbers = new double[width];
        Arrays.setAll(numbers, i -> board.get(first + i));
        return numbers;
    }

    void set(Blackboard board, double... numbers) {
        for (int i = 0; i < width; i++) {
            board.set(first + i, numbers[i]);
        }
    }

    /** Sets it as near to these numbers as its range allows. */
    void approach(Blackboard board, double... numbers) {
        for (int i = 0; i < width; i++) {
            board.set(first + i, limited(numbers[i]));
        }
    }

    void reset(Blackboard board) {
        set(board, usual);
    }

    /** Gives it any value of its range. A target's kind stays what it is. */
    void draw(Blackboard board, SplittableRandom random) {
        if (input.type().hasRange()) {
            for (int i = 0; i < width; i++) {
                board.set(first + i, axis.at(random.nextDouble()));
            }
        } else if (options > 0 && !input.isTargetKind()) {
            board.set(first, random.nextInt(options));
        }
    }

    PlotRange axis() {
        return axis;
    }

    private double limited(double number) {
        return Math.max(axis.min(), Math.min(axis.max(), number));
    }
}
