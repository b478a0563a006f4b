package dev.ponder;

import static dev.ponder.design.FormulaType.BOOLEAN;
import static dev.ponder.design.FormulaType.CHOICE;
import static dev.ponder.design.FormulaType.NUMBER;
import static dev.ponder.design.FormulaType.VECTOR_2;
import static dev.ponder.design.FormulaType.VECTOR_3;

import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.formula.Lexer;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Sound formulas over given inputs, with every operator and function. */
public final class RandomFormulas {
    private final Dice dice;
    private final List<Input> inputs;
    private final Set<Input> ofGoalTarget;
    private final boolean perTarget;
    private boolean inAggregate;

    /** Takes the derived inputs that read the goal's target, and whether the formulas are those of a {@code target.} input. */
    public RandomFormulas(Dice dice, List<Input> inputs, Set<Input> ofGoalTarget, boolean perTarget) {
        this.dice = dice;
        this.inputs = inputs;
        this.ofGoalTarget = ofGoalTarget;
        this.perTarget = perTarget;
    }

    public String of(FormulaType type, int depth) {
        if (depth <= 0 || dice.oneIn(8)) {
            return leaf(type);
        }
        if (dice.oneIn(8)) {
            return call("if", of(BOOLEAN, depth - 1), of(type, depth - 1), of(type, depth - 1));
        }
        return type == NUMBER ? number(depth - 1) : type == BOOLEAN ? truth(depth - 1) : vector(type, depth - 1);
    }

    private String number(int depth) {
        FormulaType vector = dice.oneIn(2) ? VECTOR_2 : VECTOR_3;
        return switch (dice.between(0, 11)) {
            case 0, 1, 2 -> chain(List.of("+", "-", "*", "/", "%"), () -> of(NUMBER, depth));
            case 3 ->
                "(" + (dice.oneIn(2) ? "-" : "") + of(NUMBER, depth) + " ^ "
                        + dice.pick(List.of("2", "-1", "0.5", "0", "3")) + ")";
            case 4 ->
                call(
                        dice.pick(List.of("min", "max")),
                        dice.several(2, 3, () -> of(NUMBER, depth)).toArray(String[]::new));
            case 5, 6 ->
                call(
                        dice.pick(List.of("abs", "sqrt", "exp", "ln", "sin", "cos", "floor", "ceil", "round", "-")),
                        of(NUMBER, depth));
            case 7 -> call("clamp", of(NUMBER, depth), of(NUMBER, depth), of(NUMBER, depth));
            case 8 -> call(dice.pick(List.of("length", "x", vector == VECTOR_3 ? "z" : "y")), of(vector, depth));
            case 9 -> call(dice.pick(List.of("distance", "angle")), of(vector, depth), of(vector, depth));
            default -> inAggregate ? of(BOOLEAN, depth) : aggregate(depth);
        };
    }

    private String aggregate(int depth) {
        String kind = Lexer.optionText(dice.oneIn(3) ? "*" : dice.respelled(dice.pick(RandomSituations.KINDS)));
        inAggregate = true;
        String text = switch (dice.between(0, 4)) {
            case 0 -> call("count", kind);
            case 1 -> call("count", kind, of(BOOLEAN, depth));
            default -> call(dice.pick(List.of("sum", "least", "most")), kind, of(NUMBER, depth));
        };
        inAggregate = false;
        return text;
    }

    private String truth(int depth) {
        FormulaType any = dice.pick(List.of(NUMBER, BOOLEAN, VECTOR_2, VECTOR_3));
        String equality = dice.oneIn(2) ? " == " : " != ";
        return switch (dice.between(0, 7)) {
            case 0, 1 ->
                "(" + of(NUMBER, depth) + dice.pick(List.of(" < ", " <= ", " >= ", " > ")) + of(NUMBER, depth) + ")";
            case 2 -> "(" + of(any, depth) + equality + of(any, depth) + ")";
            case 3, 4 -> chain(List.of("and", "or", "&&", "||"), () -> of(BOOLEAN, depth));
            case 5 -> (dice.oneIn(2) ? "(not " : "(!") + of(BOOLEAN, depth) + ")";
            case 6 -> call("known", of(any, depth));
            default -> "(" + choices(equality, depth) + ")";
        };
    }

    private String choices(String equality, int depth) {
        Input choice = dice.pick(readable(CHOICE));
        String option = Lexer.optionText(dice.respelled(dice.pick(choice.options())));
        String other = name(dice.pick(readable(CHOICE)));
        return name(choice)
                + equality
                + dice.pick(List.of(option, option, other, call("if", of(BOOLEAN, depth), other, option)));
    }

    private String vector(FormulaType type, int depth) {
        return switch (dice.between(0, 4)) {
            case 0 -> chain(List.of("+", "-"), () -> of(type, depth));
            case 1 -> "(" + of(type, depth) + (dice.oneIn(2) ? " * " : " / ") + of(NUMBER, depth) + ")";
            case 2 -> "(" + of(NUMBER, depth) + " * -" + of(type, depth) + ")";
            default ->
                dice.several(type.width(), type.width(), () -> of(NUMBER, depth))
                        .toString();
        };
    }

    private String leaf(FormulaType type) {
        List<Input> readable = readable(type);
        if (!readable.isEmpty() && !dice.oneIn(4)) {
            return name(dice.pick(readable));
        }
        if (type.isVector()) {
            return dice.several(type.width(), type.width(), dice::number).toString();
        }
        return type == BOOLEAN ? dice.pick(List.of("true", "False")) : Decimals.exact(Math.abs(dice.number()));
    }

    private List<Input> readable(FormulaType type) {
        return inputs.stream()
                .filter(input -> FormulaType.of(input) == type)
                .filter(input ->
                        perTarget || !input.belongsToTarget() || (inAggregate && !ofGoalTarget.contains(input)))
                .toList();
    }

    private String name(Input input) {
        boolean ofGoal = perTarget && input.belongsToTarget() && dice.oneIn(5);
        return Lexer.nameText(ofGoal ? "goalTarget." + input.stateName() : dice.respelled(input.name()));
    }

    private String chain(List<String> operators, Supplier<String> operand) {
        StringBuilder text = new StringBuilder("(").append(operand.get());
        for (int left = dice.between(1, 3); left > 0; left--) {
            text.append(' ').append(dice.pick(operators)).append(' ').append(operand.get());
        }
        return text.append(')').toString();
    }

    private static String call(String function, String... arguments) {
        return function + "(" + String.join(", ", arguments) + ")";
    }
}
