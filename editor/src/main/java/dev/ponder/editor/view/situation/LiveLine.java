package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.design.Problem;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import org.jspecify.annotations.Nullable;

/** A row in the list of an agent's input values: a heading, or one input. */
sealed interface LiveLine extends ListLine {

    record Heading(Object key, String text, Fold fold) implements LiveLine {
        @Override
        public int indent() {
            return fold == Fold.NONE ? 13 : 29;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.font(-2, true).color(Palette.MUTED).text(text, indent(), middle + 1, right - indent());
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** One input. {@code given} is null if the game does not send it. */
    record InputLine(
            PinnedValues.Key key, Input input, @Nullable Value given, boolean inUse, boolean pinned)
            implements LiveLine {
        /** Returns the value with no more digits than a field can show. */
        Value rounded() {
            Value value = input.interpret(given).value();
            return value instanceof Value.Scalar scalar
                    ? new Value.Scalar(Rounding.significant(scalar.number(), 4))
                    : value instanceof Value.Vector vector
                            ? new Value.Vector(vector.components().stream()
                                    .map(part -> Rounding.significant(part, 4))
                                    .toList())
                            : value;
        }

        @Override
        public int indent() {
            return 13;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double edge) {
            g.color(pinned ? Palette.ACCENT.color() : Palette.faded(Palette.MUTED.color(), 0.55));
            StatusIcons.pin(g, edge - 3, middle, pinned);
            double right = edge - 16;
            double split = Math.min(163, right * 0.36);
            g.font(0, inUse)
                    .color(inUse ? Palette.TEXT : Palette.SOFT)
                    .text(input.stateName(), indent(), middle, split - indent() - 4);
            Value value = input.interpret(given).value();
            g.font(0, false)
                    .color(pinned || given == null || value instanceof Value.Unknown ? Palette.MUTED : Palette.TEXT);
            double used = g.textRight(
                    ValueControls.show(input, value), right, middle, right - split - (given == null ? 54 : 0));
            if (given == null || input.interpret(given).problem() != null) {
                g.font(-2, false)
                        .color(Palette.WARNING)
                        .text(given == null ? "not sent" : "misread", split, middle, right - split - used);
            } else if (value instanceof Value.Scalar scalar) {
                double width = right - split - Math.max(72, used + 8);
                g.color(Palette.BORDER).fillBox(split, middle - 1.5, width, 3, 1.5);
                double share =
                        ResponseCurves.clamp(new PlotRange(input.min(), input.max(), "").shareOf(scalar.number()));
                g.color(inUse ? Palette.ACCENT : Palette.MUTED).fillBox(split, middle - 1.5, width * share, 3, 1.5);
            }
        }

        @Override
        public String tip() {
            Problem complaint = input.interpret(given).problem();
            if (given == null) {
                return "The game does not send " + input.name() + ", so it has its default.";
            }
            String hint = pinned ? "\nClick to unpin it." : "\nClick to pin it, and try another value.";
            return complaint != null ? NewEntries.capitalised(complaint.message()) : (input.note() + hint).strip();
        }

        @Override
        public String toString() {
            return input.name() + ", "
                    + ValueControls.show(input, input.interpret(given).value()) + (given == null ? ", not sent" : "")
                    + (pinned ? ", pinned" : "");
        }
    }
}
