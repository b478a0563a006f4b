package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.formula.Lexer;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.function.BiFunction;

/** Adds a derived input together with what reads it. Each starts with a formula that has no mistake. */
public final class NewFormulas {
    /** The formula of a new number. */
    public static final String NUMBER = "0";

    private NewFormulas() {}

    public static EditResult add(Design design, String formula) {
        EditResult added = NewEntries.append(
                design, Section.INPUT, new Input(FormulaEdits.NEW_NAME, InputType.NUMBER).withFormula(NUMBER));
        return new EditResult(FormulaEdits.setFormula(added.design(), added.place(), formula), added.place());
    }

    /** Adds a consideration of a new formula, and selects the consideration. */
    public static EditResult addConsideration(Design design, Place slot, String formula) {
        Design added = add(design, formula).design();
        return NewEntries.addConsideration(added, slot, last(added));
    }

    /**
     * Puts a new formula in the place of something that an expression reads, which is then the formula's first text.
     *
     * @param user the consideration or the task that holds this very expression
     * @param read the input's name or the fixed point that is replaced
     * @param redirect makes an expression read the input of that name instead
     */
    public static EditResult replace(
            Design design,
            Place user,
            InputExpression expression,
            Value read,
            BiFunction<InputExpression, String, InputExpression> redirect) {
        Catalog before = new Catalog(design);
        Input old = read instanceof Value.Word ? before.input(read.text()) : null;
        Input subject = requireNonNullElse(before.input(expression.input()), new Input("", InputType.NUMBER));
        boolean keeps = old != null ? old.type() != InputType.CHOICE : subject.type() == InputType.VECTOR;
        String formula = !keeps
                ? NUMBER
                : old != null ? Lexer.nameText(old.name()) : FormulaEdits.constant(subject.withDefaultValue(read));
        EditResult added = add(design, formula);
        Catalog catalog = new Catalog(added.design());
        String name = last(added.design()).name();
        InputExpression changed = keeps ? redirect.apply(expression, name) : new InputExpression(name);
        Named entry = requireNonNull(design.at(user));
        return new EditResult(
                added.design()
                        .replace(
                                user,
                                entry instanceof Consideration consideration
                                        ? InputExpressionEdits.withExpression(consideration, changed, catalog)
                                        : ConditionEdits.changeAll(
                                                (Task) entry,
                                                it -> isSame(it.expression(), expression)
                                                        ? ConditionEdits.withExpression(it, changed, catalog)
                                                        : it)),
                added.place());
    }

    /** Two conditions of a task often have equal expressions, as a precondition and a while condition do. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(InputExpression one, InputExpression other) {
        return one == other;
    }

    private static Input last(Design design) {
        return design.inputs().get(design.inputs().size() - 1);
    }
}
