package dev.ponder.editor.view.ranking;

import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.workspace.EditorState;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The line under a goal that loses: the nearest suggestion as a link, and at the right a link to the whole answer. */
record WhyLine(RankingRow row, EditorState work, Supplier<WhyNotController.@Nullable Advice> advice)
        implements RankingLine {
    /** How far from the list's right edge a click asks for the whole answer. */
    static final int MORE_WIDTH = 52;

    @Nullable
    Suggestion suggestion() {
        WhyNotController.Advice known = advice.get();
        return known == null ? null : known.offers(work).stream().findFirst().orElse(null);
    }

    @Override
    public void paint(ScaledGraphics ink, double middle, double right) {
        double more = ink.font(-1, false).color(Palette.LINK).textRight("Why?", right, middle, MORE_WIDTH);
        double room = right - indent() - 8 - more;
        Suggestion suggestion = suggestion();
        String text = suggestion == null || ink.width(toString()) <= room ? toString() : "Try " + suggestion.words();
        ink.color(suggestion == null ? Palette.MUTED : Palette.LINK).text(text, indent(), middle, room);
    }

    @Override
    public String tip() {
        WhyNotController.Advice known = advice.get();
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
        if (suggestion == null) {
            return advice.get() == null ? "…" : "No single change would do";
        }
        return (suggestion instanceof Suggestion.Weight
                ? "No input would do, but " + suggestion.words() + " would"
                : "Would win with " + suggestion.words());
    }
}
