package dev.ponder.program;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A number or a vector, worked out from inputs. Equal expressions of one program are the same object. */
public final class Expression {
    /** The kind of an aggregate that goes over every target. */
    public static final int ANY_KIND = -1;

    /** How many ops may stand within each other. It bounds the stack that working one out takes. */
    public static final int MAX_HEIGHT = 1280;

    private static final int TARGET = 1;
    private static final int GOAL_TARGET = 2;
    private static final int ALL_TARGETS = 4;
    private static final int PREDICATE = 8;
    private static final double[] NO_NUMBERS = {};

    private final Op op;
    private final @Nullable CompiledInput input;
    private final double[] constant;
    private final Expression[] operands;
    private final int argument;
    private final int width;
    private final int uses;
    private final int ownSlot;
    private volatile CompiledInput @Nullable [] reads;

    Expression(Op op, @Nullable CompiledInput input, double[] constant, int argument, Expression... operands) {
        this.op = op;
        this.input = input;
        this.constant = constant;
        this.argument = argument;
        this.operands = operands;
        ownSlot = op == Op.INPUT && input != null && !input.ofTarget() && input.width() == 1 ? input.slot() : -1;
        int widest = 1;
        int used = (input != null && input.ofTarget() ? TARGET : 0) | (op == Op.PREDICATE ? PREDICATE : 0);
        for (Expression operand : operands) {
            widest = Math.max(widest, operand.width);
            used |= operand.uses;
        }
        if (op == Op.CONSTANT || op == Op.VECTOR) {
            width = constant.length + operands.length;
        } else {
            width = input != null ? input.width() : op.isComponentwise() ? widest : 1;
        }
        uses = op.isAggregate()
                ? (used & ~TARGET) | ALL_TARGETS
                : op == Op.GOAL_TARGET ? (used & ~TARGET) | GOAL_TARGET : used;
    }

    public static Expression of(double... constant) {
        return new Expression(Op.CONSTANT, null, constant, 0);
    }

    public static Expression of(CompiledInput input) {
        return new Expression(input.type() == InputType.PREDICATE ? Op.PREDICATE : Op.INPUT, input, NO_NUMBERS, 0);
    }

    public static Expression of(Op op, Expression... operands) {
        return new Expression(op, null, NO_NUMBERS, 0, operands);
    }

    public static Expression lookup(Expression position, double[] table) {
        return new Expression(Op.LOOKUP, null, table, 0, position);
    }

    public static Expression aggregate(Op op, int kind, Expression each) {
        return new Expression(op, null, NO_NUMBERS, kind, each);
    }

    /** Takes how many cache cells of the agent and of a target are in use, and adds its own to those. */
    public static Expression cached(Expression value, int[] cellsUsed) {
        int owner = value.readsTarget() ? 1 : 0;
        cellsUsed[owner] += value.width;
        return new Expression(Op.CACHED, null, NO_NUMBERS, cellsUsed[owner] - value.width, value);
    }

    public Op op() {
        return op;
    }

    /** Returns the input of {@link Op#INPUT} or {@link Op#PREDICATE}. */
    public @Nullable CompiledInput input() {
        return input;
    }

    /** Returns the slot if it is just one number that the agent holds, which is the commonest operand; else -1. */
    public int ownSlot() {
        return ownSlot;
    }

    /** Returns the components of {@link Op#CONSTANT}, or the table of {@link Op#LOOKUP}. */
    public double[] constant() {
        return constant;
    }

    public Expression[] operands() {
        return operands;
    }

    /** Returns an aggregate's kind of target, or {@link #ANY_KIND}. */
    public int kind() {
        return argument;
    }

    /** Returns where {@link Op#CACHED} keeps its first component: in a target's cache if it {@link #readsTarget}, else in the agent's. */
    public int cell() {
        return argument;
    }

    /** Returns how many components its value has. */
    public int width() {
        return width;
    }

    /** Returns how many values it can have, counted from 0, or 0 if it is treated as any number. */
    public int valueCount() {
        return input != null ? input.valueCount() : op == Op.SAME ? 2 : 0;
    }

    /** Returns whether it reads the target in hand or the goal's. The targets that an aggregate goes over do not count. */
    public boolean readsTarget() {
        return (uses & (TARGET | GOAL_TARGET)) != 0;
    }

    /** Returns whether it reads the target in hand. */
    public boolean readsOwnTarget() {
        return (uses & TARGET) != 0;
    }

    public boolean readsGoalTarget() {
        return (uses & GOAL_TARGET) != 0;
    }

    /** Returns whether there is an aggregate in it. */
    public boolean readsAllTargets() {
        return (uses & ALL_TARGETS) != 0;
    }

    public boolean readsPredicate() {
        return (uses & PREDICATE) != 0;
    }

    /** Returns every input that the game or the runtime must supply for it, each once, in the design's order. */
    public CompiledInput[] reads() {
        CompiledInput[] known = reads;
        if (known == null) {
            Map<Integer, CompiledInput> found = new TreeMap<>();
            addReads(found, new HashSet<>());
            known = found.values().toArray(new CompiledInput[0]);
            reads = known;
        }
        return known;
    }

    private void addReads(Map<Integer, CompiledInput> found, Set<Expression> seen) {
        if (input != null) {
            found.put(input.index(), input);
        } else if (seen.add(this)) {
            for (Expression operand : operands) {
                operand.addReads(found, seen);
            }
        }
    }
}
