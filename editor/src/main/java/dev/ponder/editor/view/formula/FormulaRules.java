package dev.ponder.editor.view.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.FormulaException;
import org.jspecify.annotations.Nullable;

/** What the place where a formula stands asks of it, beyond the names and types that any formula must get right. */
public interface FormulaRules {
    /** Throws a {@link FormulaException} at the first mistake in its names and types. */
    default TypedFormula check(Catalog catalog, String text) {
        return TypedFormula.of(catalog, text);
    }

    /** Returns whether to offer an input. */
    boolean canRead(Input input);

    /** Returns why a formula will not do here, or null. */
    @Nullable
    FormulaException mistake(TypedFormula formula);
}
