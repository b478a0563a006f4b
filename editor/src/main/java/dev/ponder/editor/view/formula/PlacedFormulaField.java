package dev.ponder.editor.view.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.formula.FormulaException;
import org.jspecify.annotations.Nullable;

/** Makes the fields for the formulas that stand in a key: conditions, effects, costs, durations and rates. */
public record PlacedFormulaField(PlacedFormula.Role role) implements FormulaRules {
    /** Any text is kept. */
    public FormulaField of(String name, String undoName, Editable<String> text) {
        return new FormulaField(
                        text.bind(), name, text::get, typed -> text.edit(undoName, old -> typed), this, () -> {})
                .compact();
    }

    /** Gives the focus to a field that has just appeared, with its text selected. */
    public static void focus(String name) {
        DerivedInputFields.focus(name, 0);
    }

    @Override
    public TypedFormula check(Catalog catalog, String text) {
        return role.check(catalog, text);
    }

    @Override
    public boolean canRead(Input input) {
        return true;
    }

    @Override
    public @Nullable FormulaException mistake(TypedFormula formula) {
        return null;
    }
}
