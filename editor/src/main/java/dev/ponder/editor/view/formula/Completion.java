package dev.ponder.editor.view.formula;

import dev.ponder.design.Input;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Lexer;
import dev.ponder.text.Rounding;

/**
 * One thing that can be written at the caret.
 *
 * @param name what typed text is matched against
 * @param text what is written
 */
record Completion(String name, String text, TokenStyle style, String label, String detail, String description)
        implements ListLine {
    static Completion of(Input input, String name) {
        String range = input.type().hasRange()
                ? "From " + Rounding.brief(input.min()) + " to " + new PlotRange(0, 1, input.unit()).show(input.max())
                : String.join(", ", input.tableOptions());
        String description =
                !input.note().isBlank() ? input.note() : input.isDerived() ? "= " + input.formula() : range;
        return new Completion(
                name,
                Lexer.nameText(name),
                TokenStyle.ofName(name),
                name,
                input.type().word() + (input.isDerived() ? " formula" : ""),
                description);
    }

    static Completion of(FormulaFunction function) {
        return new Completion(
                function.word(),
                function.word() + "(",
                TokenStyle.FUNCTION,
                function.signature(),
                "function",
                NewEntries.capitalised(function.description()));
    }

    static Completion quoted(String name, String detail, String description) {
        return new Completion(
                name, Lexer.optionText(name), TokenStyle.OPTION, Lexer.optionText(name), detail, description);
    }

    /** Takes the word with the space that must follow it, if one must. */
    static Completion keyword(String text, String description) {
        return new Completion(text.strip(), text, TokenStyle.KEYWORD, text.strip(), "", description);
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        double used = g.color(Palette.MUTED).font(-1, false).textRight(detail, right, middle, right / 2.5);
        g.color(style.color()).font(0, false).text(label, indent(), middle, right - used - indent() - 6);
    }

    @Override
    public int indent() {
        return 13;
    }

    @Override
    public String toString() {
        return (label + " " + detail).strip();
    }
}
