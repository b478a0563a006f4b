package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.situation.Situation;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the markers on a map: the current situation, the agent's trail, and on a floor plan the other characters. */
final class MapMarkers {
    /** The character itself, or the target with that id. */
    private record OtherCharacter(@Nullable String target, Point2D pixel) {}

    private static final int MAX_OTHERS = 40;
    private final ScaledGraphics g;
    private final MapCoordinates coords;
    private final Point2D values;
    private final List<OtherCharacter> others = new ArrayList<>();

    MapMarkers(ScaledGraphics g, MapCoordinates coords, Situation situation) {
        this.g = g;
        this.coords = coords;
        values = coords.valuesIn(situation);
        InputAxis xAxis = coords.slice().xAxis();
        InputAxis yAxis = coords.slice().yAxis();
        if (yAxis != null && coords.slice().isFloorPlan()) {
            addOther(null, situation, xAxis, yAxis);
            situation.targets().stream()
                    .limit(MAX_OTHERS)
                    .forEach(target -> addOther(target.id(), situation, xAxis, yAxis));
        }
    }

    List<Point2D> pixels() {
        return Stream.concat(
                        Stream.ofNullable(coords.pixelOf(values)),
                        others.stream().map(OtherCharacter::pixel))
                .toList();
    }

    /** Draws the trail, given oldest first. Older points are fainter. */
    void drawTrail(List<Point2D> trail) {
        Point2D before = null;
        for (int i = 0; i < trail.size(); i++) {
            Point2D at = coords.pixelOf(trail.get(i));
            g.color(Palette.onFill(), 0.2 + 0.7 * (i + 1) / trail.size());
            if (at != null && coords.yScale() == null) {
                g.strokeLine(1, at.getX(), at.getY(), at.getX(), at.getY() - 8);
            } else if (at != null) {
                g.fillDot(at.getX(), at.getY(), i == trail.size() - 1 ? 3.5 : 1.5);
                if (before != null) {
                    g.stroke(new Line2D.Double(before, at), 1);
                }
            }
            before = at;
        }
    }

    /** Draws the other characters and the situation's dot. */
    void draw(String when, boolean focused) {
        others.forEach(this::drawOther);
        Point2D at = coords.pixelOf(values);
        Rectangle area = coords.area();
        if (at == null) {
            g.font(-1, false).color(Palette.onFill());
            g.textRight(coords.describe(values), area.getMaxX() - 8, area.y + 12, area.width - 16);
            return;
        }
        AxisScale yScale = coords.yScale();
        if (yScale == null && !coords.slice().xAxis().isDiscrete()) {
            g.color(Palette.SOFT).strokeLine(1.3, at.getX(), area.y, at.getX(), at.getY());
        }
        if (focused) {
            g.color(Palette.onFill(), 0.3).fillDot(at.getX(), at.getY(), 11);
        }
        g.color(Palette.CANVAS).fillDot(at.getX(), at.getY(), 7.5);
        g.color(Palette.onFill()).fillDot(at.getX(), at.getY(), 5.5);
        boolean beyond = coords.xScale().isBeyond(values.getX()) || (yScale != null && yScale.isBeyond(values.getY()));
        String whose = others.isEmpty()
                ? ""
                : requireNonNullElse(coords.slice().xAxis().target(), "self") + " ";
        drawCaption(whose + when + (beyond ? ", off the edge" : ""), at);
    }

    /** Another character's position is its own vector input of the same name as the axes'. */
    private void addOther(@Nullable String who, Situation situation, InputAxis xAxis, InputAxis yAxis) {
        Catalog catalog = coords.slice().scorer().catalog();
        Input counterpart = catalog.stateInput(xAxis.input().stateName(), who != null);
        if (counterpart != null
                && !counterpart.isDerived()
                && counterpart.width() == xAxis.input().width()
                && !Objects.equals(who, xAxis.target())) {
            Point2D at = coords.pixelOf(new Point2D.Double(
                    new InputAxis(counterpart, xAxis.component(), who).in(catalog, situation),
                    new InputAxis(counterpart, yAxis.component(), who).in(catalog, situation)));
            if (at != null) {
                others.add(new OtherCharacter(who, at));
            }
        }
    }

    private void drawOther(OtherCharacter other) {
        double x = other.pixel().getX();
        double y = other.pixel().getY();
        boolean self = other.target() == null;
        Shape diamond = ScaledGraphics.line(x - 6, y, x, y - 6, x + 6, y, x, y + 6, x - 6, y);
        g.color(self ? Palette.onFill() : Palette.CANVAS.color()).fill(diamond);
        g.color(self ? Palette.CANVAS.color() : Palette.onFill()).stroke(diamond, 1.3);
        drawCaption(requireNonNullElse(other.target(), "self"), other.pixel());
    }

    private void drawCaption(String text, Point2D at) {
        Rectangle area = coords.area();
        double width = Math.min(170, g.font(-1, false).color(Palette.onFill()).width(text));
        double y = at.getY() < area.y ? at.getY() : Math.max(area.y + 10, Math.min(area.getMaxY() - 10, at.getY()));
        g.text(text, at.getX() + 18 + width < area.getMaxX() ? at.getX() + 14 : at.getX() - 14 - width, y, width + 1);
    }
}
