package dev.ponder.editor.view.ranking;

import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.workspace.EditorState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The row under a losing goal: the smallest change that would make it win, and a "Why?" link to the full answer. */
record WhyLine(RankingRow row, EditorState state, Supplier<WhyNotController.@Nullable Explanation> explanation)
        implements RankingLine {
    /** The width of the "Why?" link at the list's right edge. */
    static final int MORE_WIDTH = 52;

    @Nullable
    Suggestion suggestion() {
        WhyNotController.Explanation known = explanation.get();
        return known == null
                ? null
                : known.suggestions(state).stream().findFirst().orElse(null);
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        double more = g.font(-1, false).color(Palette.LINK).textRight("Why?", right, middle, MORE_WIDTH);
        double room = right - indent() - 8 - more;
        Suggestion suggestion = suggestion();
        String text = suggestion == null || g.width(toString()) <= room ? toString() : "Try " + suggestion.words();
        g.color(suggestion == null ? Palette.MUTED : Palette.LINK).text(text, indent(), middle, room);
    }

    @Override
    public String tip() {
        WhyNotController.Explanation known = explanation.get();
        return known == null
                ? ""
                : toString()
                        + (suggestion() == null ? ".\n" : ". Click to try it.\n")
                        + String.join("\n", known.answer().reasons())
                        + (row.group() == null ? "" : "\nIts score: " + RowReasons.factors(row));
    }

    @Override
    public String toString() {
        Suggestion suggestion = suggestion();
        if (row.status() == RowStatus.NO_TARGET) {
            return "No target here" + (suggestion instanceof Suggestion.NewTarget ? ": add " + suggestion.words() : "");
        }
        if (row.status() == RowStatus.TAKEN) {
            return "Other agents have claimed it";
        }
        if (suggestion == null) {
            return explanation.get() == null ? "…" : "No single change would do";
        }
        return (suggestion instanceof Suggestion.Weight
                ? "No input would do, but " + suggestion.words() + " would"
                : "Would win with " + suggestion.words());
    }
}
