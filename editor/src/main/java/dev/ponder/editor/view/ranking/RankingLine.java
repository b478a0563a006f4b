package dev.ponder.editor.view.ranking;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of the ranking: a goal, one of its members, the arithmetic of its score, or how a loser could win. */
sealed interface RankingLine extends ListLine
        permits RankingLine.GoalLine, RankingLine.MemberLine, RankingLine.FactorsLine, WhyLine {
    int SCORE_WIDTH = 48;

    RankingRow row();

    /** The default suits the line that ends a losing goal. */
    @Override
    default Object key() {
        return List.of(row().goalTarget());
    }

    @Override
    default int indent() {
        return 45;
    }

    @Override
    default Object look() {
        return toString();
    }

    default boolean selected() {
        return false;
    }

    /** Returns what a click on it selects. */
    default Place place() {
        return new Place(Section.TASK, row().task());
    }

    private static int indentAt(int depth) {
        return 45 + 16 * Math.min(depth, 5);
    }

    /** Draws a score and its bar at the right, and returns where the room for text ends. */
    private static double score(
            ScaledGraphics g, double middle, double right, double score, double share, double thickness, Color color) {
        int decimals = score < 10 ? 3 : score < 100 ? 2 : score < 1000 ? 1 : 0;
        g.color(Palette.TEXT).textRight(Rounding.fixed(score, decimals), right, middle, SCORE_WIDTH - 3);
        double width = Math.max(40, Math.min(130, (right - 220) * 0.7));
        double left = right - SCORE_WIDTH - width;
        StatusIcons.bar(g, left, middle, width, thickness, share, color);
        return left - 8;
    }

    /**
     * A goal and its score.
     *
     * @param scale the score that fills the bar
     * @param planNote a planning result that overrides its rank, such as "no plan"; or empty
     */
    record GoalLine(
            RankingRow row,
            Design design,
            double scale,
            Fold fold,
            boolean winner,
            String planNote,
            @Nullable Double chance,
            boolean selected)
            implements RankingLine {
        @Override
        public Object key() {
            return row.goalTarget();
        }

        @Override
        public int indent() {
            return 29;
        }

        @Override
        public @Nullable Color band() {
            return selected ? Palette.SELECTION.color() : winner ? Palette.faded(color(), 0.16) : null;
        }

        private Color color() {
            return Palette.ofTask(design, row.task());
        }

        @Override
        public Object look() {
            int priority = row.goal().priority();
            return Arrays.asList(toString(), row.score() / scale, color(), fold, band(), row.current(), priority);
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            String label = row.goalTarget().label();
            boolean ok = row.status() == RowStatus.OK;
            double needed = g.font(0, true).width(label);
            double end;
            if (ok) {
                end = score(g, middle, right, row.score(), row.score() / scale, 12, color());
            } else {
                g.font(-1, false).color(row.status() == RowStatus.BROKEN ? Palette.BAD : Palette.MUTED);
                double room = Math.max(right * 0.45, right - indent() - needed - 10);
                end = right - 8 - g.textRight(why(), right, middle, room);
            }
            int priority = row.goal().priority();
            String usual = chance != null
                    ? (row.current() ? "current, " : "") + chanceText()
                    : row.current() ? "current" : priority != 0 && ok ? "priority " + priority : "";
            String tag = planNote.isEmpty() ? usual : planNote;
            if (chance != null || end - indent() - Math.min(needed, 90) > 50) {
                g.font(-2, false).color(planNote.isEmpty() ? Palette.MUTED : Palette.WARNING);
                end -= g.textRight(tag, end, middle, 84) + (tag.isEmpty() ? 0 : 4);
            }
            g.font(0, true).color(ok ? Palette.TEXT : Palette.MUTED).text(label, indent(), middle, end - indent());
        }

        private String chanceText() {
            return chance == null ? "" : chance > 0 && chance < 0.005 ? "<1 %" : Math.round(100 * chance) + " %";
        }

        private String why() {
            return row.status() == RowStatus.BROKEN ? "broken" : "out: " + RowReasons.whyOut(row);
        }

        @Override
        public String tip() {
            return toString();
        }

        @Override
        public String toString() {
            return row.goalTarget().label() + ", "
                    + (row.status() == RowStatus.OK ? Rounding.fixed(row.score(), 3) : why()) + (winner ? ", wins" : "")
                    + (chance == null ? "" : ", a chance of " + chanceText() + " by variety")
                    + (planNote.isEmpty() ? "" : ", " + planNote);
        }
    }

    /** A consideration or a group. Its key is the whole path, as one shared member can appear twice in a goal. */
    record MemberLine(
            Object key,
            RankingRow row,
            Design design,
            ScoreBreakdown scored,
            int depth,
            boolean weakest,
            boolean selected)
            implements RankingLine {
        @Override
        public Place place() {
            return scored.place();
        }

        @Override
        public int indent() {
            return indentAt(depth);
        }

        @Override
        public @Nullable Color band() {
            return selected ? Palette.SELECTION.color() : null;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            Color color = Palette.faded(Palette.ofTask(design, row.task()), 0.65);
            double end = score(g.font(-1, false), middle, right, scored.score(), scored.score(), 6, color);
            g.font(-2, false).color(Palette.WARNING);
            end -= g.textRight(tag(), end, middle, 60) + (tag().isEmpty() ? 0 : 4);
            g.font(-1, false).color(Palette.TEXT).text(scored.name(), indent(), middle, end - indent());
        }

        @Override
        public Object look() {
            return List.of(toString(), scored.score(), Palette.ofTask(design, row.task()), depth, selected);
        }

        private String tag() {
            return scored instanceof ScoreBreakdown.Leaf leaf && leaf.unknown() ? "unknown" : weakest ? "weakest" : "";
        }

        @Override
        public String tip() {
            if (!(scored instanceof ScoreBreakdown.Leaf leaf)) {
                return "";
            }
            String value = leaf.value() instanceof Value.Scalar it
                    ? Rounding.brief(it.number())
                    : leaf.value().text();
            return scored.name() + " was given " + value;
        }

        @Override
        public String toString() {
            return (scored.name() + ", " + Rounding.fixed(scored.score(), 3) + " " + tag()).strip();
        }
    }

    /** A line of the arithmetic of a goal, or of a group that has a curve. */
    record FactorsLine(Object key, RankingRow row, Place place, int depth, String text) implements RankingLine {
        @Override
        public int indent() {
            return indentAt(depth);
        }

        @Override
        public String tip() {
            return depth == 0 ? RowReasons.factors(row) : text;
        }

        @Override
        public void paint(ScaledGraphics g, double middle, double right) {
            g.font(-1, false).color(Palette.MUTED).text(toString(), indent(), middle, right - indent());
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
