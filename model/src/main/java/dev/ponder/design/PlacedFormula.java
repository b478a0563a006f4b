package dev.ponder.design;

import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Syntax;
import dev.ponder.program.InputType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A formula that stands in a key of a task, an input or a scenario. A derived input's is a {@link TypedFormula} alone.
 *
 * @param key the file's key that holds it
 */
public record PlacedFormula(Role role, String key, String text) {
    /** What it must come to. */
    public enum Role {
        CONDITION("a condition", FormulaType.BOOLEAN),
        EFFECT("an effect", null),
        /** An effect of a simulation's event, which may also set a predicate. */
        EVENT("an effect", null),
        COST("a cost", FormulaType.NUMBER),
        DURATION("a duration", FormulaType.NUMBER),
        RATE("a change in a second", FormulaType.NUMBER);

        private final String noun;
        private final @Nullable FormulaType expected;

        Role(String noun, @Nullable FormulaType expected) {
            this.noun = noun;
            this.expected = expected;
        }

        /** Throws a {@link FormulaException} at the first mistake. */
        public TypedFormula check(Catalog catalog, String text) {
            Formula parsed = expected == null ? Formula.parseEffect(text) : Formula.parse(text);
            TypedFormula formula = new FormulaTypeCheck(catalog, parsed).check();
            if (parsed.root() instanceof Syntax.Assignment effect) {
                Syntax.Name name = (Syntax.Name) effect.parts().get(0);
                Input changed = formula.reference(name).input();
                String unchangeable =
                        this == EVENT && changed.type() == InputType.PREDICATE ? null : changed.whyUnchangeable();
                if (unchangeable != null) {
                    throw new FormulaException(name, unchangeable);
                }
            }
            FormulaType type = formula.type(parsed.root());
            if (expected != null && !type.fits(expected)) {
                throw new FormulaException(
                        parsed.root(),
                        "it gives " + type.description() + ", but " + noun + " is " + expected.description());
            }
            catalog.derived().checkNesting(formula);
            return formula;
        }
    }

    /** Returns those of a task that a game runs. */
    public static Stream<PlacedFormula> in(Task task) {
        TaskRules rules = task.rules();
        return Stream.of(
                        among("pre", rules.pre()),
                        among("while", rules.invariants()),
                        among("post", rules.post()),
                        effects(Role.EFFECT, "effects", rules.effects()),
                        optional(Role.COST, "cost", task.body().costFormula()))
                .flatMap(formulas -> formulas);
    }

    /** Returns all those of a design that only a simulation reads. */
    public static Stream<PlacedFormula> ofSimulation(Design design) {
        return Stream.of(
                        design.inputs().stream().flatMap(PlacedFormula::ofSimulation),
                        design.tasks().stream().flatMap(PlacedFormula::ofSimulation),
                        design.scenarios().stream().flatMap(PlacedFormula::ofSimulation))
                .flatMap(formulas -> formulas);
    }

    static Stream<PlacedFormula> ofSimulation(Input input) {
        return optional(Role.RATE, "drift", input.drift());
    }

    static Stream<PlacedFormula> ofSimulation(Task task) {
        TaskSimulation simulation = task.simulation();
        return simulation == TaskSimulation.NONE
                ? Stream.empty()
                : Stream.of(
                                optional(Role.DURATION, "duration", simulation.duration()),
                                optional(Role.CONDITION, "until", simulation.until()),
                                simulation.rates().values().stream()
                                        .map(rate -> new PlacedFormula(Role.RATE, "rates", rate)))
                        .flatMap(formulas -> formulas);
    }

    private static Stream<PlacedFormula> ofSimulation(Scenario scenario) {
        return Stream.of(
                        among("always", scenario.expect().always()),
                        among("atEnd", scenario.expect().atEnd()),
                        scenario.simulation().events().stream()
                                .flatMap(event -> effects(Role.EVENT, "do", event.effects())))
                .flatMap(formulas -> formulas);
    }

    private static Stream<PlacedFormula> optional(Role role, String key, @Nullable String text) {
        return text == null ? Stream.empty() : Stream.of(new PlacedFormula(role, key, text));
    }

    private static Stream<PlacedFormula> effects(Role role, String key, List<Effect> effects) {
        return effects.stream()
                .filter(FormulaEffect.class::isInstance)
                .map(effect -> new PlacedFormula(role, key, effect.text()));
    }

    private static Stream<PlacedFormula> among(String key, List<Condition> conditions) {
        return conditions.stream()
                .filter(FormulaCondition.class::isInstance)
                .map(condition -> new PlacedFormula(Role.CONDITION, key, condition.text()));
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
