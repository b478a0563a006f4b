package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Syntax;
import java.util.List;
import java.util.Map;

/**
 * A formula whose names and types suit a design.
 *
 * @param types of each of its parts, by identity
 * @param references its inputs, in the order written
 * @param options each option that it quotes, with the choices that this is compared with
 * @param kinds the kinds of target that it goes over, without "*"
 */
public record TypedFormula(
        Formula formula,
        Map<Syntax, FormulaType> types,
        List<InputReference> references,
        Map<Syntax.Option, List<Input>> options,
        List<Syntax.Option> kinds) {

    /** Throws a {@link FormulaException} at the first mistake. */
    public static TypedFormula of(Catalog catalog, String text) {
        return new FormulaTypeCheck(catalog, Formula.parse(text)).check();
    }

    public FormulaType type(Syntax part) {
        return requireNonNull(types.get(part));
    }

    public InputReference reference(Syntax.Name name) {
        return references.stream()
                .filter(found -> found.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the names and the quoted options that a part of type choice can come to. */
    public static List<Syntax> outcomes(Syntax choice) {
        if (choice instanceof Syntax.Call call && call.function() == FormulaFunction.IF) {
            return call.parts().stream()
                    .skip(1)
                    .flatMap(branch -> outcomes(branch).stream())
                    .toList();
        }
        return choice instanceof Syntax.Brackets ? outcomes(choice.parts().get(0)) : List.of(choice);
    }
}
