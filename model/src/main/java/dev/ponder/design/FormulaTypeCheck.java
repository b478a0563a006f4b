package dev.ponder.design;

import static dev.ponder.design.FormulaType.BOOLEAN;
import static dev.ponder.design.FormulaType.CHOICE;
import static dev.ponder.design.FormulaType.NUMBER;
import static dev.ponder.design.FormulaType.VECTOR_2;
import static dev.ponder.design.FormulaType.VECTOR_3;

import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Syntax;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Looks up the names in a formula, and works out the type of each part. It throws at the first mistake. */
final class FormulaTypeCheck {
    private static final int MAX_QUOTED_LENGTH = 40;

    private final Catalog catalog;
    private final Formula formula;
    private final TypedFormula result;
    private boolean inAggregate;

    FormulaTypeCheck(Catalog catalog, Formula formula) {
        this.catalog = catalog;
        this.formula = formula;
        result = new TypedFormula(
                formula, new IdentityHashMap<>(), new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>());
    }

    TypedFormula check() {
        typeOf(formula.root());
        return result;
    }

    private FormulaType typeOf(Syntax part) {
        FormulaType type = infer(part);
        result.types().put(part, type);
        return type;
    }

    private FormulaType infer(Syntax part) {
        if (part instanceof Syntax.Literal literal) {
            return literal.isBoolean() ? BOOLEAN : NUMBER;
        }
        if (part instanceof Syntax.Name name) {
            InputReference reference = InputReference.of(catalog, name, inAggregate);
            result.references().add(reference);
            return FormulaType.of(reference.input());
        }
        if (part instanceof Syntax.Vector) {
            if (part.parts().size() < 2 || part.parts().size() > 3) {
                throw new FormulaException(
                        part,
                        "a vector has 2 or 3 components, and this has "
                                + part.parts().size());
            }
            expectAll(part.parts(), NUMBER, "a vector's component");
            return part.parts().size() == 2 ? VECTOR_2 : VECTOR_3;
        }
        if (part instanceof Syntax.Prefix prefix) {
            Syntax operand = prefix.parts().get(0);
            return prefix.operator().equals("not")
                    ? expectAll(prefix.parts(), BOOLEAN, "\"not\"")
                    : numberOrVector(operand, "-");
        }
        if (part instanceof Syntax.Call call) {
            return call.function().isAggregate() ? aggregate(call) : call(call);
        }
        if (part instanceof Syntax.Chain chain) {
            return chain(chain);
        }
        if (part instanceof Syntax.Assignment assignment) {
            return assignment(assignment);
        }
        return part instanceof Syntax.Option ? CHOICE : typeOf(part.parts().get(0));
    }

    private FormulaType assignment(Syntax.Assignment effect) {
        Syntax changed = effect.parts().get(0);
        FormulaType type = typeOf(changed);
        Input input = result.reference((Syntax.Name) changed).input();

        if (!effect.operator().equals("=") && !input.type().hasRange()) {
            throw mismatch(changed, effect.operator(), "a number or a vector");
        }
        expectAll(effect.parts().subList(1, 2), type, quoted(changed));
        if (type == CHOICE) {
            checkOptions(effect.parts());
        }
        return type;
    }

    private FormulaType chain(Syntax.Chain chain) {
        String operator = chain.operators().get(0);
        return switch (operator) {
            case "and", "or" -> expectAll(chain.parts(), BOOLEAN, Names.quoted(operator));
            case "^" -> expectAll(chain.parts(), NUMBER, operator);
            case "+", "-", "*", "/", "%" -> arithmetic(chain);
            case "==", "!=" -> {
                if (common(chain.parts().get(0), chain.parts().get(1), operator) == CHOICE) {
                    checkOptions(chain.parts());
                }
                yield BOOLEAN;
            }
            default -> {
                expectAll(chain.parts(), NUMBER, operator);
                yield BOOLEAN;
            }
        };
    }

    private FormulaType arithmetic(Syntax.Chain chain) {
        FormulaType total =
                numberOrVector(chain.parts().get(0), chain.operators().get(0));
        for (int i = 1; i < chain.parts().size(); i++) {
            String operator = chain.operators().get(i - 1);
            Syntax operand = chain.parts().get(i);
            FormulaType next = numberOrVector(operand, operator);
            boolean suits = switch (operator) {
                case "+", "-" -> next == total;
                case "*" -> next == NUMBER || total == NUMBER;
                case "/" -> next == NUMBER;
                default -> next == NUMBER && total == NUMBER;
            };
            if (!suits) {
                throw new FormulaException(
                        chain.start(),
                        operand.end(),
                        operator + " cannot join " + total.description() + " and " + next.description());
            }
            total = next.isVector() ? next : total;
        }
        return total;
    }

    private FormulaType call(Syntax.Call call) {
        List<Syntax> arguments = call.parts();
        String name = call.function().word();
        switch (call.function()) {
            case IF -> {
                expectAll(arguments.subList(0, 1), BOOLEAN, "the test of \"if\"");
                return common(arguments.get(1), arguments.get(2), "\"if\"");
            }
            case KNOWN -> {
                if (typeOf(arguments.get(0)) == CHOICE) {
                    checkOptions(arguments);
                }
                return BOOLEAN;
            }
            case Z -> expectAll(arguments, VECTOR_3, name);
            case LENGTH, X, Y, DISTANCE, ANGLE -> {
                FormulaType first = typeOf(arguments.get(0));
                if (!first.isVector()) {
                    throw mismatch(arguments.get(0), name, "a vector");
                }
                expectAll(arguments.subList(1, arguments.size()), first, "the second argument of this " + name);
            }
            default -> expectAll(arguments, NUMBER, name);
        }
        return NUMBER;
    }

    private FormulaType aggregate(Syntax.Call call) {
        String name = call.function().word();
        if (inAggregate) {
            throw new FormulaException(
                    call, "count, sum, least and most do not nest; give this one a derived input of its own");
        }
        if (!(call.parts().get(0) instanceof Syntax.Option kind) || kind.name().isBlank()) {
            throw new FormulaException(
                    call.parts().get(0),
                    name + " starts with a kind of target in single quotes, such as 'foe', or '*' for all");
        }
        result.types().put(kind, CHOICE);
        if (!Names.same(kind.name(), GoalSettings.ANY_KIND)) {
            result.kinds().add(kind);
        }
        inAggregate = true;
        boolean counts = call.function() == FormulaFunction.COUNT;
        expectAll(
                call.parts().subList(1, call.parts().size()),
                counts ? BOOLEAN : NUMBER,
                counts ? "the test of count" : name);
        inAggregate = false;
        return NUMBER;
    }

    /** Checks that each option which some choices quote is an option of a choice among them. */
    private void checkOptions(List<Syntax> choices) {
        List<Syntax> outcomes = choices.stream()
                .flatMap(choice -> TypedFormula.outcomes(choice).stream())
                .toList();
        List<Input> inputs = outcomes.stream()
                .flatMap(outcome -> outcome instanceof Syntax.Name name
                        ? Stream.of(result.reference(name).input())
                        : Stream.empty())
                .toList();
        for (Syntax outcome : outcomes) {
            if (outcome instanceof Syntax.Option option) {
                if (inputs.stream().allMatch(input -> Names.indexOf(input.options(), option.name()) < 0)) {
                    throw new FormulaException(
                            option,
                            inputs.isEmpty()
                                    ? "an option can only be compared with a choice"
                                    : inputs.get(0).unknownOption(option.name()));
                }
                result.options().put(option, inputs);
            }
        }
    }

    private FormulaType common(Syntax one, Syntax other, String user) {
        FormulaType first = typeOf(one);
        FormulaType second = typeOf(other);
        if (!first.fits(second) && !second.fits(first)) {
            throw new FormulaException(
                    one.start(),
                    other.end(),
                    "%s needs two of one type, but %s is %s and %s is %s"
                            .formatted(user, quoted(one), first.description(), quoted(other), second.description()));
        }
        return first.fits(second) ? second : first;
    }

    private FormulaType numberOrVector(Syntax part, String operator) {
        FormulaType type = typeOf(part);
        if (type == CHOICE) {
            throw mismatch(part, operator, "a number or a vector");
        }
        return type.isVector() ? type : NUMBER;
    }

    private FormulaType expectAll(List<Syntax> parts, FormulaType expected, String user) {
        for (Syntax part : parts) {
            if (!typeOf(part).fits(expected)) {
                throw mismatch(part, user, expected.description());
            }
        }
        return expected;
    }

    private FormulaException mismatch(Syntax part, String user, String expected) {
        return new FormulaException(
                part,
                user + " needs " + expected + ", but " + quoted(part) + " is "
                        + result.type(part).description());
    }

    private String quoted(Syntax part) {
        String text = formula.textOf(part);
        return Names.quoted(text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "…" : text);
    }
}
