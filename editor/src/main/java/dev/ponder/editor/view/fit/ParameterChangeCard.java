package dev.ponder.editor.view.fit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.fit.ParameterChange;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.CurveChangePlot;
import dev.ponder.editor.view.kit.PlotCard;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.text.Decimals;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A card that shows a curve or a weight before and after a fit, and lists the changed numbers. A click selects it. */
@SuppressWarnings("serial")
final class ParameterChangeCard extends PlotCard {
    private static final int LINE = 15;
    private static final int PLOT_HEIGHT = 62;

    private final transient Catalog catalog;
    private final transient Design tuned;
    private final transient List<ParameterChange> changes;
    private final transient Place place;

    /** Takes the changes to one curve or one weight. The card is made tall enough for {@code rows} numbers. */
    ParameterChangeCard(Catalog before, Design after, List<ParameterChange> changes, int rows, Runnable select) {
        super(select);
        catalog = before;
        tuned = after;
        this.changes = changes;
        place = changes.get(0).place();
        String description = before.design().describe(place) + ": "
                + changes.stream().map(ParameterChange::describe).collect(joining(", "));
        Controls.withTip(Controls.named(this, description), description);
        setPreferredSize(UIScale.scale(new Dimension(150, 42 + PLOT_HEIGHT + LINE * rows)));
    }

    @Override
    protected void paintContent(ScaledGraphics g, double width, double height) {
        Color color = Palette.of(catalog.design(), place);
        double used = g.font(-1, true).color(Palette.TEXT).text(label(place), 10, 15, width - 20);
        g.font(-2, false).color(Palette.MUTED).textRight(owner(), width - 10, 15, width - used - 28);
        Rectangle2D area = new Rectangle2D.Double(11, 30, width - 22, PLOT_HEIGHT);
        if (changes.get(0).isOfCurve()) {
            CurveChangePlot.draw(g, area, catalog, place, curveIn(catalog.design()), curveIn(tuned));
        } else {
            paintWeights(g, area, color);
        }
        for (int i = 0; i < changes.size(); i++) {
            ParameterChange change = changes.get(i);
            double middle = area.getMaxY() + LINE * (i + 1) - 1;
            String values = Decimals.exact(change.before()) + " → " + Decimals.exact(change.after());
            double taken = g.font(-1, false).color(Palette.TEXT).textRight(values, width - 10, middle, width - 50);
            g.color(Palette.MUTED).text(change.number(), 10, middle, width - taken - 26);
        }
    }

    private String label(Place of) {
        return requireNonNull(catalog.design().at(of)).label();
    }

    private String owner() {
        return place.section() == Section.SHARED ? "shared" : place.path().isEmpty() ? "goal" : label(place.entry());
    }

    private void paintWeights(ScaledGraphics g, Rectangle2D area, Color color) {
        ParameterChange change = changes.get(0);
        double max = Math.max(change.before(), change.after());
        double x = area.getX();
        double y = area.getCenterY();
        g.font(-2, false).color(Palette.MUTED).text("old", x, y - 10, 28);
        g.text("new", x, y + 10, 28);
        StatusIcons.bar(g, x + 30, y - 10, area.getWidth() - 30, 9, change.before() / max, Palette.MUTED.color());
        StatusIcons.bar(g, x + 30, y + 10, area.getWidth() - 30, 9, change.after() / max, color);
    }

    private Curve curveIn(Design design) {
        Member member = requireNonNull(design.member(place));
        return requireNonNull(
                member instanceof Consideration consideration ? consideration.curve() : ((Group) member).curve());
    }
}
