package dev.ponder.editor.view.formula;

import java.util.List;

/**
 * What can be written at the caret, best first, and the span of text that it replaces.
 *
 * @param unasked whether they are worth showing without being asked for
 */
record Completions(int start, int end, List<Completion> choices, boolean unasked) {
    /** Returns the formula with one of the choices written into it. */
    String applied(String formula, Completion choice) {
        return formula.substring(0, start) + choice.text() + formula.substring(endFor(formula, choice));
    }

    /** A function's name that is corrected already has its bracket. */
    int endFor(String formula, Completion choice) {
        return choice.style() == TokenStyle.FUNCTION && formula.startsWith("(", end) ? end + 1 : end;
    }
}
