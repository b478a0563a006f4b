package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNull;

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
    int INDENT = 13;

    /** Draws an input's name, and returns where its column ends. */
    private static double paintName(ScaledGraphics g, Input input, boolean inUse, double middle, double right) {
        double split = Math.min(163, right * 0.36);
        g.font(0, inUse)
                .color(inUse ? Palette.TEXT : Palette.SOFT)
                .text(input.stateName(), INDENT, middle, split - INDENT - 4);
        return split;
    }

    @Override
    default int indent() {
        return INDENT;
    }

    record Heading(Object key, String text, Fold fold) implements LiveLine {
        @Override
        public int indent() {
            return fold == Fold.NONE ? INDENT : 29;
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

    /** A derived input, which the editor works out. {@code sent} is whether the game sends a value all the same. */
    record DerivedLine(PinnedValues.Key key, Input input, String value, boolean sent, boolean inUse)
            implements LiveLine {
        @Override
        public void paint(ScaledGraphics g, double middle, double edge) {
            double right = edge - 16;
            double split = paintName(g, input, inUse, middle, right);
            double used = g.font(0, false).color(Palette.TEXT).textRight(value, right, middle, right - split);
            g.font(-1, false).color(Palette.MUTED).text(formula(), split, middle, right - split - used - 8);
        }

        private String formula() {
            return "= " + requireNonNull(input.formula()).replaceAll("\\s+", " ");
        }

        @Override
        public String tip() {
            return formula() + (sent ? "\nThe value that the game sends for it is passed over." : "")
                    + "\nIt cannot be pinned, but the inputs that it reads can. Click to open its page.";
        }

        @Override
        public String toString() {
            return input.name() + ", " + value + ", by formula";
        }
    }

    /**
     * An input that the game sets.
     *
     * @param given null if the game does not send it
     * @param preset whether the agent's profile or the target's kind gives its default, so that the game need not send it
     */
    record InputLine(
            PinnedValues.Key key, Input input, @Nullable Value given, boolean preset, boolean inUse, boolean pinned)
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

        private String origin() {
            return !preset ? "not sent" : key.target() == null ? "from its profile" : "from its kind";
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double edge) {
            g.color(pinned ? Palette.ACCENT.color() : Palette.faded(Palette.MUTED.color(), 0.55));
            StatusIcons.pin(g, edge - 3, middle, pinned);
            double right = edge - 16;
            double split = paintName(g, input, inUse, middle, right);
            Value value = input.interpret(given).value();
            g.font(0, false)
                    .color(pinned || given == null || value instanceof Value.Unknown ? Palette.MUTED : Palette.TEXT);
            double used = g.textRight(
                    ValueControls.show(input, value), right, middle, right - split - (given == null ? 54 : 0));
            if (given == null || input.interpret(given).problem() != null) {
                g.font(-2, false)
                        .color(given == null && preset ? Palette.MUTED : Palette.WARNING)
                        .text(given == null ? origin() : "misread", split, middle, right - split - used);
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
                return "The game does not send " + input.name() + ", so it has its default"
                        + (preset ? " " + origin() : "") + ".";
            }
            String hint = pinned ? "\nClick to unpin it." : "\nClick to pin it, and try another value.";
            return complaint != null ? NewEntries.capitalised(complaint.message()) : (input.note() + hint).strip();
        }

        @Override
        public String toString() {
            return input.name() + ", "
                    + ValueControls.show(input, input.interpret(given).value()) + (given == null ? ", " + origin() : "")
                    + (pinned ? ", pinned" : "");
        }
    }
}
