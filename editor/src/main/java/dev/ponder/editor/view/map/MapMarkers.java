package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;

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

/** Draws what lies on top of a sweep or a map: the situation, the way there, and who else stands on a floor plan. */
final class MapMarkers {
    /** The character itself, or the target with that id. */
    private record Bystander(@Nullable String target, Point2D pixel) {}

    private static final int MAX_BYSTANDERS = 40;
    private final ScaledGraphics ink;
    private final MapCoordinates plane;
    private final Point2D positions;
    private final List<Bystander> bystanders = new ArrayList<>();

    MapMarkers(ScaledGraphics ink, MapCoordinates plane, Situation situation) {
        this.ink = ink;
        this.plane = plane;
        positions = plane.positionsIn(situation);
        InputAxis across = plane.slice().xAxis();
        InputAxis up = plane.slice().yAxis();
        if (up != null && plane.slice().isFloorPlan()) {
            addBystander(null, situation, across, up);
            situation.targets().stream()
                    .limit(MAX_BYSTANDERS)
                    .forEach(target -> addBystander(target.id(), situation, across, up));
        }
    }

    List<Point2D> pixels() {
        return Stream.concat(
                        Stream.ofNullable(plane.pixelOf(positions)),
                        bystanders.stream().map(Bystander::pixel))
                .toList();
    }

    /** Takes positions, oldest first. They fade with age. */
    void trail(List<Point2D> past) {
        Point2D before = null;
        for (int i = 0; i < past.size(); i++) {
            Point2D at = plane.pixelOf(past.get(i));
            ink.color(Palette.onFill(), 0.2 + 0.7 * (i + 1) / past.size());
            if (at != null && plane.up() == null) {
                ink.strokeLine(1, at.getX(), at.getY(), at.getX(), at.getY() - 8);
            } else if (at != null) {
                ink.fillDot(at.getX(), at.getY(), i == past.size() - 1 ? 3.5 : 1.5);
                if (before != null) {
                    ink.stroke(new Line2D.Double(before, at), 1);
                }
            }
            before = at;
        }
    }

    /** Draws the bystanders and the situation's dot. */
    void draw(String when, boolean focused) {
        bystanders.forEach(this::diamond);
        Point2D at = plane.pixelOf(positions);
        Rectangle area = plane.area();
        if (at == null) {
            ink.font(-1, false)
                    .color(Palette.onFill())
                    .textRight(plane.describe(positions), area.getMaxX() - 8, area.y + 12, area.width - 16);
            return;
        }
        AxisScale up = plane.up();
        if (up == null && !plane.slice().xAxis().isDiscrete()) {
            ink.color(Palette.SOFT).strokeLine(1.3, at.getX(), area.y, at.getX(), at.getY());
        }
        if (focused) {
            ink.color(Palette.onFill(), 0.3).fillDot(at.getX(), at.getY(), 11);
        }
        ink.color(Palette.CANVAS).fillDot(at.getX(), at.getY(), 7.5);
        ink.color(Palette.onFill()).fillDot(at.getX(), at.getY(), 5.5);
        boolean beyond = plane.across().isBeyond(positions.getX()) || (up != null && up.isBeyond(positions.getY()));
        String whose = bystanders.isEmpty()
                ? ""
                : requireNonNullElse(plane.slice().xAxis().target(), "self") + " ";
        caption(whose + when + (beyond ? ", off the edge" : ""), at);
    }

    /** The others stand where their own vectors of the axes' name say. */
    private void addBystander(@Nullable String who, Situation situation, InputAxis across, InputAxis up) {
        Input twin = plane.slice().scorer().catalog().stateInput(across.input().stateName(), who != null);
        if (twin != null && twin.width() == across.input().width() && !Objects.equals(who, across.target())) {
            Point2D at = plane.pixelOf(new Point2D.Double(
                    new InputAxis(twin, across.component(), who).in(situation),
                    new InputAxis(twin, up.component(), who).in(situation)));
            if (at != null) {
                bystanders.add(new Bystander(who, at));
            }
        }
    }

    private void diamond(Bystander bystander) {
        double x = bystander.pixel().getX();
        double y = bystander.pixel().getY();
        boolean self = bystander.target() == null;
        Shape diamond = ScaledGraphics.line(x - 6, y, x, y - 6, x + 6, y, x, y + 6, x - 6, y);
        ink.color(self ? Palette.onFill() : Palette.CANVAS.color()).fill(diamond);
        ink.color(self ? Palette.CANVAS.color() : Palette.onFill()).stroke(diamond, 1.3);
        caption(requireNonNullElse(bystander.target(), "self"), bystander.pixel());
    }

    private void caption(String text, Point2D at) {
        Rectangle area = plane.area();
        double width = Math.min(170, ink.font(-1, false).color(Palette.onFill()).width(text));
        double y = at.getY() < area.y ? at.getY() : Math.max(area.y + 10, Math.min(area.getMaxY() - 10, at.getY()));
        ink.text(text, at.getX() + 18 + width < area.getMaxX() ? at.getX() + 14 : at.getX() - 14 - width, y, width + 1);
    }
}
