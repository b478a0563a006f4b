package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Reads and writes one input in whichever blackboard of a pair holds it, and knows the values that it may take. */
final class InputSlots {
    final Input input;
    final boolean ofTarget;
    final int width;
    final PlotRange range;
    private final CompiledInput compiled;
    private final int options;
    private final double[] defaults;

    InputSlots(Input input, CompiledInput compiled) {
        this.input = input;
        ofTarget = input.belongsToTarget();
        width = input.width();
        this.compiled = compiled;
        range = new PlotRange(input.min(), input.max(), "");
        options = input.tableOptions().size();
        // A default that the designer wrote counts even outside the range. The implicit default of 0 does not.
        defaults = Arrays.stream(compiled.defaults())
                .map(number -> input.defaultValue() == null && input.type().hasRange() ? range.clamp(number) : number)
                .toArray();
    }

    double[] get(BlackboardPair pair) {
        return board(pair).get(compiled);
    }

    void set(BlackboardPair pair, double... values) {
        board(pair).set(compiled, values);
    }

    void setClamped(BlackboardPair pair, double... values) {
        for (int i = 0; i < width; i++) {
            board(pair).set(compiled.slot() + i, range.clamp(values[i]));
        }
    }

    /** Sets the default. Like {@link #randomize}, it leaves a target's kind alone. */
    void reset(BlackboardPair pair) {
        if (!input.isTargetKind()) {
            set(pair, defaults);
        }
    }

    void randomize(BlackboardPair pair, SplittableRandom random) {
        if (input.type().hasRange()) {
            for (int i = 0; i < width; i++) {
                board(pair).set(compiled.slot() + i, range.at(random.nextDouble()));
            }
        } else if (options > 0 && !input.isTargetKind()) {
            set(pair, random.nextInt(options));
        }
    }

    private Blackboard board(BlackboardPair pair) {
        return ofTarget ? requireNonNull(pair.target()) : pair.own();
    }
}
