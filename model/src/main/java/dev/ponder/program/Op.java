package dev.ponder.program;

/**
 * What an {@link Expression} does with its operands. A boolean is 0 or 1, and a choice is the position of its option. An
 * unknown operand, NaN, makes the result unknown unless the op says otherwise. A program stores an op's position.
 */
public enum Op {
    CONSTANT(0, 0),
    INPUT(0, 0),
    /** An input that the game computes when it is asked. */
    PREDICATE(0, 0),
    X(1, 1),
    Y(1, 1),
    Z(1, 1),
    LENGTH(1, 1),
    DISTANCE(2, 2),
    /** In degrees; 0 if either vector has no length. */
    ANGLE(2, 2),
    SUBTRACT(2, 2),
    /** The remainder, with the sign of the divisor. */
    MODULO(2, Op.ANY),
    /** 1 if every component of the first vector is near that of the second, else 0. */
    SAME(2, 2),
    VECTOR(2, 3),
    NEGATE(1, 1),
    ADD(2, Op.ANY),
    MULTIPLY(2, Op.ANY),
    DIVIDE(2, Op.ANY),
    POWER(2, 2),
    MIN(2, Op.ANY),
    MAX(2, Op.ANY),
    ABS(1, 1),
    SQRT(1, 1),
    EXP(1, 1),
    LN(1, 1),
    SIN(1, 1),
    COS(1, 1),
    FLOOR(1, 1),
    CEIL(1, 1),
    ROUND(1, 1),
    BELOW(2, 2),
    AT_MOST(2, 2),
    EQUAL(2, 2),
    UNEQUAL(2, 2),
    AT_LEAST(2, 2),
    ABOVE(2, 2),
    NOT(1, 1),
    /** 0 if any operand is, even beside an unknown one. */
    AND(2, Op.ANY),
    /** 1 if any operand is, even beside an unknown one. */
    OR(2, Op.ANY),
    /** It works out only its test and the branch that is taken. */
    IF(3, 3),
    KNOWN(1, 1),
    /** The entry of its constant that the operand numbers. It turns an option of one choice into that of another. */
    LOOKUP(1, 1),
    /** Over the targets of one kind, leaving out those for which the operand is unknown. */
    SUM(1, 1),
    LEAST(1, 1),
    MOST(1, 1),
    /** Its operand, for the goal's target. */
    GOAL_TARGET(1, 1),
    /** Its operand, which is worked out once and kept until an input or a target changes. */
    CACHED(1, 1);

    private static final int ANY = Integer.MAX_VALUE;

    private final int minOperands;
    private final int maxOperands;

    Op(int minOperands, int maxOperands) {
        this.minOperands = minOperands;
        this.maxOperands = maxOperands;
    }

    public boolean takes(int operands) {
        return operands >= minOperands && operands <= maxOperands;
    }

    /** Returns whether it makes a number of whole vectors. */
    public boolean isMeasure() {
        return this == SAME || (compareTo(X) >= 0 && compareTo(ANGLE) <= 0);
    }

    /** Returns whether it works on each component of a vector in turn. A number beside a vector counts for every component. */
    public boolean isComponentwise() {
        return this == SUBTRACT
                || this == IF
                || this == GOAL_TARGET
                || this == CACHED
                || (compareTo(NEGATE) >= 0 && compareTo(DIVIDE) <= 0);
    }

    /** Returns whether it goes over the agent's targets. */
    public boolean isAggregate() {
        return this == SUM || this == LEAST || this == MOST;
    }
}
