package dev.ponder.editor.view.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.NewFormulas;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.formula.FormulaException;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** "New formula…" in the lists of inputs. It makes a derived input, and puts the focus where the user goes on. */
public final class NewFormulaChoice {
    public static final String LABEL = "New formula…";

    private static final String UNDO_NAME = "Add Formula";

    private NewFormulaChoice() {}

    /** Takes an edit that selects a page with the new formula on it. */
    public static void add(Workspace workspace, Function<Design, EditResult> edit) {
        workspace.make(UNDO_NAME, edit);
        DerivedInputFields.focus(DerivedInputFields.FORMULA, 0);
    }

    public static Picker.Choice of(Workspace workspace, Function<Design, EditResult> edit) {
        return new Picker.Choice(LABEL, "", () -> add(workspace, edit));
    }

    /**
     * Returns it with the choice that makes a plain input of a search text. It comes first if the text begins its label, or is
     * itself a formula.
     */
    public static List<Picker.Choice> beside(
            Picker.Choice plain,
            String typed,
            Workspace workspace,
            BiFunction<Design, String, EditResult> addConsideration) {
        if (isFormula(workspace.now().catalog(), typed)) {
            Runnable add = () -> {
                workspace.make(UNDO_NAME, design -> addConsideration.apply(design, typed));
                List<Input> inputs = workspace.now().design().inputs();
                DerivedInputFields.focusName(FormulaBar.nameFieldName(0), inputs.get(inputs.size() - 1));
            };
            return List.of(new Picker.Choice(typed, "a new formula", add), plain);
        }
        Picker.Choice formula = of(workspace, design -> addConsideration.apply(design, NewFormulas.NUMBER));
        return typed.length() > "form".length() && Controls.matches(LABEL, typed)
                ? List.of(formula, plain)
                : List.of(plain, formula);
    }

    /** Replaces what the selection's expression reads. A consideration shows the formula itself, and a task does not. */
    public static void replace(
            Editable<InputExpression> expression,
            Value read,
            BiFunction<InputExpression, String, InputExpression> redirect) {
        Workspace workspace = expression.bind().workspace();
        workspace.commitPendingEdit();
        Place selection = workspace.now().selection();
        Place user = StructureEdits.resolve(workspace.now().catalog(), selection);
        boolean ofTask = workspace.now().selected() instanceof Task;
        InputExpression old = expression.get();
        workspace.make(UNDO_NAME, design -> {
            EditResult added = NewFormulas.replace(design, user, old, read, redirect);
            return ofTask ? added : new EditResult(added.design(), selection);
        });
        List<String> names = workspace.now().catalog().names(Section.INPUT);
        String field =
                FormulaBar.fieldName(ofTask ? 0 : expression.get().inputs().indexOf(names.get(names.size() - 1)));
        DerivedInputFields.focus(field, 0);
    }

    private static boolean isFormula(Catalog catalog, String text) {
        try {
            return !TypedFormula.of(catalog, text).formula().root().parts().isEmpty();
        } catch (FormulaException e) {
            return false;
        }
    }
}
