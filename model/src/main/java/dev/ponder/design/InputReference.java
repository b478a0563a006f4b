package dev.ponder.design;

import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Syntax;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name in a formula, and the input that it stands for.
 *
 * @param ofGoalTarget whether it is written {@code goalTarget.…}
 * @param inAggregate whether it stands within count, sum, least or most
 */
public record InputReference(Syntax.Name name, Input input, boolean ofGoalTarget, boolean inAggregate) {
    public static final String GOAL_TARGET_PREFIX = "goalTarget.";

    /** Throws a {@link FormulaException} if the design has no such input. */
    static InputReference of(Catalog catalog, Syntax.Name name, boolean inAggregate) {
        Input input = inputNamed(catalog, name.name());
        if (input == null) {
            throw new FormulaException(name, whyUnknown(catalog, declaredName(name.name())));
        }
        return new InputReference(name, input, catalog.input(name.name()) == null, inAggregate);
    }

    /** Returns the input that a name stands for, which may be written {@code goalTarget.…}; null if there is none. */
    public static @Nullable Input inputNamed(Catalog catalog, String written) {
        Input input = catalog.input(written);
        return input != null ? input : catalog.input(declaredName(written));
    }

    /** Returns "target.price" for "goalTarget.price", and any other name as it is. */
    public static String declaredName(String written) {
        String bare = Names.strip(written);
        return bare.regionMatches(true, 0, GOAL_TARGET_PREFIX, 0, GOAL_TARGET_PREFIX.length())
                ? Input.TARGET_PREFIX + bare.substring(GOAL_TARGET_PREFIX.length())
                : written;
    }

    private static String whyUnknown(Catalog catalog, String name) {
        int dot = name.lastIndexOf('.');
        Input whole = dot < 0 ? null : catalog.input(name.substring(0, dot));
        String axis = Names.key(name.substring(dot + 1));
        if (whole != null
                && whole.type() == InputType.VECTOR
                && List.of("x", "y", "z").contains(axis)) {
            return "write a vector's component as " + axis + "(" + Lexer.nameText(whole.name()) + ")";
        }
        for (Input input : catalog.design().inputs()) {
            if (Names.indexOf(input.options(), name) >= 0) {
                return "there is no input " + Names.quoted(name) + "; write an option in single quotes, as "
                        + Lexer.optionText(name);
            }
        }
        return catalog.unknown(Section.INPUT, name);
    }
}
