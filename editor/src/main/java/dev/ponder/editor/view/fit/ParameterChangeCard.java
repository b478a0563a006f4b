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
import dev.ponder.editor.view.kit.PlotCard;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.text.Decimals;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A curve or a weight as it is and as a fit would have it, with the numbers that move. A click selects it. */
@SuppressWarnings("serial")
final class ParameterChangeCard extends PlotCard {
    private static final int LINE = 15;
    private static final int PLOT = 62;

    private final transient Fit fit;
    private final transient List<ParameterChange> moves;
    private final transient Place place;

    /** Takes the moves of one curve, or that of one weight. */
    ParameterChangeCard(Fit fit, List<ParameterChange> moves, int rows, Runnable select) {
        super(select);
        this.fit = fit;
        this.moves = moves;
        place = moves.get(0).place();
        String said = fit.before().describe(place) + ": "
                + moves.stream().map(ParameterChange::describe).collect(joining(", "));
        Controls.withTip(Controls.named(this, said), said);
        setPreferredSize(UIScale.scale(new Dimension(150, 42 + PLOT + LINE * rows)));
    }

    @Override
    protected void paintContent(ScaledGraphics ink, double width, double height) {
        Color color = Palette.of(fit.before(), place);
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
            String values = Decimals.exact(move.before()) + " → " + Decimals.exact(move.after());
            double taken = ink.font(-1, false).color(Palette.TEXT).textRight(values, width - 10, middle, width - 50);
            ink.color(Palette.MUTED).text(move.number(), 10, middle, width - taken - 26);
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
        double x = area.getX();
        double y = area.getCenterY();
        ink.font(-2, false).color(Palette.MUTED).text("old", x, y - 10, 28);
        ink.text("new", x, y + 10, 28);
        StatusIcons.bar(ink, x + 30, y - 10, area.getWidth() - 30, 9, move.before() / most, Palette.MUTED.color());
        StatusIcons.bar(ink, x + 30, y + 10, area.getWidth() - 30, 9, move.after() / most, color);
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
        ink.color(Palette.LINE).strokeLine(1, area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY());
        trace.sketch(ink, area, color, 1.9);
        ink.color(Palette.SOFT);
        int bars = trace.bars().size();
        for (int i = 0; i < bars; i++) {
            double y = area.getMaxY() - area.getHeight() * before.score(i);
            double slot = area.getWidth() / bars;
            if (before.score(i) != after.score(i)) {
                ink.dash(ScaledGraphics.line(area.getX() + slot * (i + 0.05), y, area.getX() + slot * (i + 0.95), y));
            }
        }
        if (bars == 0) {
            ink.dash(trace.withCurve(before).path(area));
        }
    }
}
