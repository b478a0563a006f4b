package dev.ponder.editor.view.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.TaskGraph;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws a laid-out graph of tasks, with a plan lit up in one colour. */
record GraphPainter(ScaledGraphics g, PlanHighlight plan, Color color, int selected) {
    private static final double PADDING = 9;

    void paint(GraphLayout layout) {
        layout.lines().stream().sorted(Comparator.comparing(this::isLit)).forEach(this::paint);
        layout.boxes().forEach(placed -> paint(placed.box(), placed.bounds()));
    }

    private boolean isLit(GraphLayout.Line line) {
        return plan.has(line.from()) && (plan.has(line.to()) || line.role() == TaskGraph.Role.DURING);
    }

    /** The arrow of a helper points back at the condition that it serves. */
    private void paint(GraphLayout.Line line) {
        boolean near = line.from() == selected || line.to() == selected;
        g.color(isLit(line) ? color : near ? Palette.SOFT.color() : Palette.faded(Palette.MUTED.color(), 0.6));
        Shape path = ScaledGraphics.line(line.points().stream()
                .flatMapToDouble(at -> DoubleStream.of(at.getX(), at.getY()))
                .toArray());
        boolean helps = line.role() == TaskGraph.Role.CONDITION;
        if (helps) {
            g.dash(path);
        } else {
            g.stroke(path, isLit(line) ? 1.8 : 1.1);
        }
        Point2D tip = line.points().get(helps ? 0 : line.points().size() - 1);
        double back = tip.getX() + (helps ? 7 : -7);
        g.fill(ScaledGraphics.line(tip.getX(), tip.getY(), back, tip.getY() - 3.5, back, tip.getY() + 3.5));
    }

    private void paint(TaskGraph.Box box, Rectangle2D at) {
        Shape outline = ScaledGraphics.box(at.getX(), at.getY(), at.getWidth(), at.getHeight(), 6);
        boolean running = plan.running().contains(box.task());
        g.color(box.task() == selected ? Palette.SELECTION : Palette.PANEL).fill(outline);
        if (plan.has(box.task())) {
            g.color(color, running ? 0.4 : 0.12).fill(outline);
        }
        g.color(plan.has(box.task()) ? color : Palette.BORDER.color())
                .stroke(outline, running ? 2.6 : plan.has(box.task()) ? 1.5 : 1);

        double left = at.getX() + PADDING;
        double room = at.getWidth() - 2 * PADDING;
        double title = at.getY() + GraphLayout.TITLE_HEIGHT / 2;
        String numbers = plan.steps().getOrDefault(box.task(), List.of()).stream()
                .map(String::valueOf)
                .collect(joining(", "));
        double used = g.font(-2, true)
                .color(Palette.TEXT)
                .textRight((running ? "▶ " : "") + numbers, left + room, title, room / 2.2);
        g.font(0, true).text(box.name(), left, title, room - used - 4);
        g.font(-2, false).color(Palette.MUTED).text(box.detail(), left, at.getY() + GraphLayout.TITLE_HEIGHT + 3, room);
        for (int i = 0; i < box.rows().size(); i++) {
            TaskGraph.Row row = box.rows().get(i);
            g.color(row.role() == TaskGraph.Role.CONDITION ? Palette.SOFT : Palette.TEXT)
                    .text(
                            row.text(),
                            left,
                            at.getY() + GraphLayout.headHeight(box) + GraphLayout.ROW_HEIGHT * (i + 0.5),
                            room);
        }
        if (box.hidden() > 0) {
            g.color(Palette.BORDER).fillBox(at.getMaxX() - 22, at.getY() - 7, 28, 13, 6.5);
            g.font(-3, true).color(Palette.TEXT).textCentred("+" + box.hidden(), at.getMaxX() - 8, at.getY() - 0.5, 28);
        }
    }
}
