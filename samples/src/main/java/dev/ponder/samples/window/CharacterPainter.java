package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import dev.ponder.samples.world.Walker;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Stroke;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Draws characters, what they see and where they are going, in metres. */
final class CharacterPainter {
    private static final Stroke DOTTED =
            new BasicStroke(0.08f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {0.01f, 0.24f}, 0);
    private static final Stroke THIN = new BasicStroke(0.05f);
    private static final Color SHADOW = new Color(0, 0, 0, 80);

    private CharacterPainter() {}

    static void cone(Graphics2D g, CharacterSnapshot character, Floor floor) {
        ViewCone viewCone = character.viewCone();
        if (viewCone == null) {
            return;
        }
        Vec eye = character.position();
        Color[] fade = {
            Drawable.faded(character.goal().colour(), 0.33),
            Drawable.faded(character.goal().colour(), 0.04)
        };
        g.setPaint(new RadialGradientPaint(
                (float) eye.x(), (float) eye.y(), (float) viewCone.range(), new float[] {0, 1}, fade));
        g.fill(through(viewCone.outline(floor, eye, character.facing())));
    }

    static void path(Graphics2D g, CharacterSnapshot character) {
        if (character.path().isEmpty()) {
            return;
        }
        // Drawn from the far end, so that the dots stay where they are as the character walks.
        List<Vec> points = new ArrayList<>(character.path());
        Collections.reverse(points);
        points.add(character.position());
        g.setColor(Drawable.faded(character.goal().colour(), 0.9));
        g.setStroke(DOTTED);
        g.draw(through(points));
        g.setStroke(THIN);
        g.draw(Drawable.disc(points.get(0).x(), points.get(0).y(), 0.14));
    }

    /** Draws its shadow and, if wanted, a disc in its goal's colour, which stays some pixels wide however far off the view is. */
    static void ground(Graphics2D g, CharacterSnapshot character, boolean withGoal, double scale) {
        Vec at = character.position();
        Drawable.fill(g, SHADOW, Drawable.disc(at.x() + 0.04, at.y() + 0.07, Walker.RADIUS + 0.06));
        if (withGoal) {
            Drawable.fill(
                    g,
                    Drawable.faded(character.goal().colour(), 0.85),
                    Drawable.disc(at.x(), at.y(), discRadius(scale)));
        }
    }

    static double discRadius(double scale) {
        return Walker.RADIUS + Math.max(0.25, 3.5 / scale);
    }

    static void ring(Graphics2D g, CharacterSnapshot character, double scale) {
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke((float) (2 / scale)));
        g.draw(Drawable.disc(character.position().x(), character.position().y(), discRadius(scale) + 4 / scale));
    }

    /** Draws a dashed line to its target, and a diamond round that. */
    static void target(Graphics2D g, CharacterSnapshot character, Vec place, double scale) {
        float pixel = (float) (1 / scale);
        double radius = Math.max(0.6, 8 * pixel);
        g.setColor(Drawable.faded(Color.WHITE, 0.55));
        g.setStroke(
                new BasicStroke(pixel, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {5 * pixel}, 0));
        g.draw(through(List.of(place, character.position())));
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(2 * pixel));
        g.draw(through(IntStream.rangeClosed(0, 4)
                .mapToObj(corner -> place.plus(Vec.toward(corner * Math.PI / 2).times(radius)))
                .toList()));
    }

    static void body(Graphics2D floor, CharacterSnapshot character) {
        Graphics2D g = (Graphics2D) floor.create();
        g.translate(character.position().x(), character.position().y());
        g.rotate(character.facing().angle());
        character.body().draw(g);
        g.dispose();
    }

    private static Path2D through(List<Vec> points) {
        Path2D line = new Path2D.Double();
        line.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> line.lineTo(point.x(), point.y()));
        return line;
    }
}
