package dev.ponder.formula;

import dev.ponder.text.Names;

/** A mistake in a formula, and the span of text that it is about. */
public final class FormulaException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTED_LENGTH = 120;

    private final int start;
    private final int end;
    private final String reason;

    public FormulaException(int start, int end, String reason) {
        super(reason, null, false, false);
        this.start = start;
        this.end = end;
        this.reason = reason;
    }

    public FormulaException(Syntax part, String reason) {
        this(part.start(), part.end(), reason);
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public String reason() {
        return reason;
    }

    /** Returns the column, the formula and the reason. Of a long formula it quotes only the part around the mistake. */
    public String describe(String formula) {
        int from = Math.max(0, Math.min(start - MAX_QUOTED_LENGTH / 2, formula.length() - MAX_QUOTED_LENGTH));
        int to = Math.min(formula.length(), from + MAX_QUOTED_LENGTH);
        String quoted = (from > 0 ? "…" : "") + formula.substring(from, to) + (to < formula.length() ? "…" : "");
        return "column " + (formula.codePointCount(0, start) + 1) + " of the formula " + Names.quoted(quoted) + ": "
                + reason;
    }
}
