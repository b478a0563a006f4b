package dev.ponder.editor.view.fit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.analysis.fit.ParameterChange;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.text.Decimals;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;

/** A curve or a weight as it is and as a fit would have it, with the numbers that move. A click selects it. */
@SuppressWarnings("serial")
final class ParameterChangeCard extends JButton {
    private static final int LINE = 15;
    private static final int PLOT = 62;

    private final transient Fit fit;
    private final transient List<ParameterChange> moves;
    private final transient Place place;

    /** Takes the moves of one curve, or that of one weight. */
    ParameterChangeCard(Fit fit, List<ParameterChange> moves, Consumer<Place> select) {
        this.fit = fit;
        this.moves = moves;
        place = moves.get(0).place();
        String said = fit.before().describe(place) + ": "
                + moves.stream().map(ParameterChange::describe).collect(joining(", "));
        Controls.withTip(Controls.named(this, said), said);
        setBorderPainted(false);
        setContentAreaFilled(false);
        setRolloverEnabled(true);
        addActionListener(event -> select.accept(place));
    }

    /** Makes it tall enough for so many numbers. */
    ParameterChangeCard withRoomFor(int numbers) {
        setPreferredSize(UIScale.scale(new Dimension(150, 42 + PLOT + LINE * numbers)));
        return this;
    }

    @Override
    protected void paintComponent(Graphics g) {
        double width = ScaledGraphics.unscaled(getWidth());
        double height = ScaledGraphics.unscaled(getHeight());
        Color color = Palette.of(fit.before(), place);
        try (ScaledGraphics ink = new ScaledGraphics(g)) {
            ink.color(Palette.PANEL).fill(ScaledGraphics.box(0, 0, width, height, 5));
            ink.color(isFocusOwner() ? Palette.ACCENT : getModel().isRollover() ? Palette.MUTED : Palette.LINE)
                    .stroke(ScaledGraphics.box(0.75, 0.75, width - 1.5, height - 1.5, 5), 1);
            double used = ink.font(-1, true).color(Palette.TEXT).text(label(place), 10, 15, width - 20);
            ink.font(-2, false).color(Palette.MUTED).textRight(owner(), width - 10, 15, width - used - 28);
            Rectangle2D area = new Rectangle2D.Double(11, 30, width - 22, PLOT);
            if (moves.get(0).isOfCurve()) {
                paintCurves(ink, area, color);
            } else {
                paintWeights(ink, area, color);
            }
            for (int i = 0; i < moves.size(); i++) {
                ParameterChange move = moves.get(i);
                double middle = area.getMaxY() + LINE * (i + 1) - 1;
                double taken = ink.font(-1, false)
                        .color(Palette.TEXT)
                        .textRight(
                                Decimals.exact(move.before()) + " → " + Decimals.exact(move.after()),
                                width - 10,
                                middle,
                                width - 50);
                ink.color(Palette.MUTED).text(move.number(), 10, middle, width - taken - 26);
            }
        }
    }

    private String label(Place of) {
        return requireNonNull(fit.before().at(of)).label();
    }

    private String owner() {
        return place.section() == Section.SHARED ? "shared" : place.path().isEmpty() ? "goal" : label(place.entry());
    }

    private void paintWeights(ScaledGraphics ink, Rectangle2D area, Color color) {
        ParameterChange move = moves.get(0);
        double most = Math.max(move.before(), move.after());
        ink.font(-2, false).color(Palette.MUTED).text("old", area.getX(), area.getCenterY() - 10, 28);
        ink.text("new", area.getX(), area.getCenterY() + 10, 28);
        StatusIcons.bar(
                ink,
                area.getX() + 30,
                area.getCenterY() - 10,
                area.getWidth() - 30,
                9,
                move.before() / most,
                Palette.MUTED.color());
        StatusIcons.bar(
                ink, area.getX() + 30, area.getCenterY() + 10, area.getWidth() - 30, 9, move.after() / most, color);
    }

    private void paintCurves(ScaledGraphics ink, Rectangle2D area, Color color) {
        Catalog catalog = new Catalog(fit.before());
        Consideration old = (Consideration) requireNonNull(fit.before().member(place));
        Input input = requireNonNull(catalog.input(old.expression().input()));
        Curve before = old.curveOver(input);
        Curve after = ((Consideration) requireNonNull(fit.after().member(place))).curveOver(input);
        PlotRange axis =
                CurveHandles.widened(after, CurveHandles.widened(before, PlotRange.of(old.expression(), catalog)));
        PlottedCurve trace = new PlottedCurve(after, axis, "", Double.NaN);
        ink.color(Palette.LINE)
                .stroke(ScaledGraphics.line(area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY()), 1);
        trace.sketch(ink, area, color, 1.9);
        ink.color(Palette.SOFT);
        int bars = trace.bars().size();
        for (int i = 0; i < bars; i++) {
            double y = area.getMaxY() - area.getHeight() * before.score(i);
            if (before.score(i) != after.score(i)) {
                ink.dash(ScaledGraphics.line(
                        area.getX() + area.getWidth() * (i + 0.05) / bars,
                        y,
                        area.getX() + area.getWidth() * (i + 0.95) / bars,
                        y));
            }
        }
        if (bars == 0) {
            double[][] samples = trace.withCurve(before).samples(64);
            ink.dash(ScaledGraphics.line(IntStream.range(0, 2 * samples[0].length)
                    .mapToDouble(i -> i % 2 == 0
                            ? area.getX() + area.getWidth() * axis.shareOf(samples[0][i / 2])
                            : area.getMaxY() - area.getHeight() * samples[1][i / 2])
                    .toArray()));
        }
    }
}
