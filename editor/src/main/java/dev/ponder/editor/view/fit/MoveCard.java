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
import dev.ponder.editor.analysis.fit.Move;
import dev.ponder.editor.chart.Ink;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.Trace;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.edit.Handles;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Marks;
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
final class MoveCard extends JButton {
    private static final int LINE = 15;
    private static final int PLOT = 62;

    private final transient Fit fit;
    private final transient List<Move> moves;
    private final transient Place place;

    /** Takes the moves of one curve, or that of one weight. */
    MoveCard(Fit fit, List<Move> moves, Consumer<Place> select) {
        this.fit = fit;
        this.moves = moves;
        place = moves.get(0).place();
        String said = fit.before().describe(place) + ": "
                + moves.stream().map(Move::describe).collect(joining(", "));
        Controls.explained(Controls.named(this, said), said);
        setBorderPainted(false);
        setContentAreaFilled(false);
        setRolloverEnabled(true);
        addActionListener(event -> select.accept(place));
    }

    /** Makes it tall enough for so many numbers. */
    MoveCard withRoomFor(int numbers) {
        setPreferredSize(UIScale.scale(new Dimension(150, 42 + PLOT + LINE * numbers)));
        return this;
    }

    @Override
    protected void paintComponent(Graphics g) {
        double width = Ink.unscaled(getWidth());
        double height = Ink.unscaled(getHeight());
        Color color = Palette.of(fit.before(), place);
        try (Ink ink = new Ink(g)) {
            ink.color(Palette.PANEL).fill(Ink.box(0, 0, width, height, 5));
            ink.color(isFocusOwner() ? Palette.ACCENT : getModel().isRollover() ? Palette.MUTED : Palette.LINE)
                    .stroke(Ink.box(0.75, 0.75, width - 1.5, height - 1.5, 5), 1);
            double used = ink.font(-1, true).color(Palette.TEXT).text(label(place), 10, 15, width - 20);
            ink.font(-2, false).color(Palette.MUTED).textRight(owner(), width - 10, 15, width - used - 28);
            Rectangle2D area = new Rectangle2D.Double(11, 30, width - 22, PLOT);
            if (moves.get(0).isOfCurve()) {
                paintCurves(ink, area, color);
            } else {
                paintWeights(ink, area, color);
            }
            for (int i = 0; i < moves.size(); i++) {
                Move move = moves.get(i);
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

    private void paintWeights(Ink ink, Rectangle2D area, Color color) {
        Move move = moves.get(0);
        double most = Math.max(move.before(), move.after());
        ink.font(-2, false).color(Palette.MUTED).text("old", area.getX(), area.getCenterY() - 10, 28);
        ink.text("new", area.getX(), area.getCenterY() + 10, 28);
        Marks.bar(
                ink,
                area.getX() + 30,
                area.getCenterY() - 10,
                area.getWidth() - 30,
                9,
                move.before() / most,
                Palette.MUTED.color());
        Marks.bar(ink, area.getX() + 30, area.getCenterY() + 10, area.getWidth() - 30, 9, move.after() / most, color);
    }

    private void paintCurves(Ink ink, Rectangle2D area, Color color) {
        Catalog catalog = new Catalog(fit.before());
        Consideration old = (Consideration) requireNonNull(fit.before().member(place));
        Input input = requireNonNull(catalog.input(old.reading().input()));
        Curve before = old.curveOver(input);
        Curve after = ((Consideration) requireNonNull(fit.after().member(place))).curveOver(input);
        Axis axis = Handles.widened(after, Handles.widened(before, Axis.of(old.reading(), catalog)));
        Trace trace = new Trace(after, axis, "", Double.NaN);
        ink.color(Palette.LINE).stroke(Ink.line(area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY()), 1);
        trace.sketch(ink, area, color, 1.9);
        ink.color(Palette.SOFT);
        int bars = trace.bars().size();
        for (int i = 0; i < bars; i++) {
            double y = area.getMaxY() - area.getHeight() * before.score(i);
            if (before.score(i) != after.score(i)) {
                ink.dash(Ink.line(
                        area.getX() + area.getWidth() * (i + 0.05) / bars,
                        y,
                        area.getX() + area.getWidth() * (i + 0.95) / bars,
                        y));
            }
        }
        if (bars == 0) {
            double[][] samples = trace.withCurve(before).samples(64);
            ink.dash(Ink.line(IntStream.range(0, 2 * samples[0].length)
                    .mapToDouble(i -> i % 2 == 0
                            ? area.getX() + area.getWidth() * axis.shareOf(samples[0][i / 2])
                            : area.getMaxY() - area.getHeight() * samples[1][i / 2])
                    .toArray()));
        }
    }
}
