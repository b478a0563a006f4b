package dev.ponder.program;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A number or a vector, worked out from inputs. Equal expressions of one program are the same object.
 *
 * @param input for {@link Op#INPUT} and {@link Op#PREDICATE}
 * @param constant for {@link Op#CONSTANT}, one number for each component
 * @param reads every input that it reads, each once
 */
public record Expression(
        Op op, @Nullable CompiledInput input, double[] constant, Expression[] operands, CompiledInput[] reads) {
    /** What an expression does with its operands. */
    public enum Op {
        CONSTANT,
        INPUT,
        /** An input that the game computes when it is asked. */
        PREDICATE,
        X,
        Y,
        Z,
        LENGTH,
        DISTANCE,
        /** In degrees; 0 if either vector has no length. */
        ANGLE,
        SUBTRACT,
        /** The remainder, with the sign of the second operand. */
        MODULO,
        /** 1 if every component of the first is within the slack of that of the second, else 0. */
        SAME
    }

    public static Expression of(double... constant) {
        return new Expression(Op.CONSTANT, null, constant, new Expression[0], new CompiledInput[0]);
    }

    public static Expression of(CompiledInput input) {
        Op op = input.type() == InputType.PREDICATE ? Op.PREDICATE : Op.INPUT;
        return new Expression(op, input, new double[0], new Expression[0], new CompiledInput[] {input});
    }

    public static Expression of(Op op, Expression... operands) {
        Map<Integer, CompiledInput> reads = new TreeMap<>();
        for (Expression operand : operands) {
            for (CompiledInput input : operand.reads) {
                reads.put(input.index(), input);
            }
        }
        return new Expression(op, null, new double[0], operands, reads.values().toArray(new CompiledInput[0]));
    }

    /** Returns how many components its value has. */
    public int width() {
        return input != null ? input.width() : op == Op.SUBTRACT ? operands[0].width() : Math.max(1, constant.length);
    }

    /** Returns how many values it can have, counted from 0, or 0 if it can be any number. */
    public int valueCount() {
        return input != null ? input.valueCount() : op == Op.SAME ? 2 : 0;
    }

    public boolean readsTarget() {
        for (CompiledInput read : reads) {
            if (read.ofTarget()) {
                return true;
            }
        }
        return false;
    }
}
