package dev.ponder.design;

import static java.util.Objects.requireNonNull;

import dev.ponder.formula.Formula;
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
        List<Syntax> parts = choice.parts();
        return parts.isEmpty()
                ? List.of(choice)
                : parts.subList(choice instanceof Syntax.Call ? 1 : 0, parts.size()).stream()
                        .flatMap(part -> outcomes(part).stream())
                        .toList();
    }
}
