package dev.ponder.design;

import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaException;
import java.util.List;
import java.util.stream.Stream;

/**
 * A formula that stands in a task.
 *
 * @param key the file's key that holds it
 */
public record TaskFormula(Role role, String key, String text) {
    /** What it must come to. */
    public enum Role {
        CONDITION,
        EFFECT,
        COST;

        /** Throws a {@link FormulaException} at the first mistake. */
        public TypedFormula check(Catalog catalog, String text) {
            Formula parsed = this == EFFECT ? Formula.parseEffect(text) : Formula.parse(text);
            TypedFormula formula = new FormulaTypeCheck(catalog, parsed).check();
            FormulaType type = formula.type(parsed.root());
            FormulaType expected = this == EFFECT ? type : this == COST ? FormulaType.NUMBER : FormulaType.BOOLEAN;
            if (!type.fits(expected)) {
                throw new FormulaException(
                        parsed.root(),
                        "it gives " + type.description() + ", but " + (this == COST ? "a cost" : "a condition") + " is "
                                + expected.description());
            }
            catalog.derived().checkNesting(formula);
            return formula;
        }
    }

    /** Returns all those of a task. */
    public static Stream<TaskFormula> in(Task task) {
        TaskRules rules = task.rules();
        Stream<TaskFormula> effects = rules.effects().stream()
                .flatMap(effect -> effect instanceof FormulaEffect typed
                        ? Stream.of(new TaskFormula(Role.EFFECT, "effects", typed.text()))
                        : Stream.empty());
        return Stream.of(
                        among("pre", rules.pre()),
                        among("while", rules.invariants()),
                        among("post", rules.post()),
                        effects,
                        Stream.ofNullable(task.body().costFormula())
                                .map(text -> new TaskFormula(Role.COST, "cost", text)))
                .flatMap(formulas -> formulas);
    }

    private static Stream<TaskFormula> among(String key, List<Condition> conditions) {
        return conditions.stream()
                .filter(FormulaCondition.class::isInstance)
                .map(condition -> new TaskFormula(Role.CONDITION, key, condition.text()));
    }

    /** Returns it checked, or nothing if it has a mistake. */
    public Stream<TypedFormula> ifSound(Catalog catalog) {
        try {
            return Stream.of(catalog.formula(role, text));
        } catch (FormulaException e) {
            return Stream.empty();
        }
    }
}
