package dev.ponder.samples.drones;

import static dev.ponder.samples.drones.DroneSprites.CLOTH;
import static dev.ponder.samples.drones.DroneSprites.FIRE;
import static dev.ponder.samples.drones.DroneSprites.SPARK;
import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;

import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.QuadCurve2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Short visual effects for shots, alerts and shocks. They do not affect the game. */
final class VisualEffects {
    private final List<VisualEffect> showing = new ArrayList<>();

    /** Draws an effect at a progress from 0 to 1. */
    private interface Painter {
        void paint(Graphics2D g, double progress);
    }

    private record VisualEffect(Color colour, double seconds, double age, Painter painter) implements Drawable {
        @Override
        public void draw(Graphics2D g) {
            g.setColor(faded(colour, 1 - age / seconds));
            g.setStroke(new BasicStroke(0.07f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            painter.paint(g, age / seconds);
        }
    }

    void fade() {
        showing.replaceAll(effect ->
                new VisualEffect(effect.colour, effect.seconds, effect.age + PhysicsSpace.STEP, effect.painter));
        showing.removeIf(effect -> effect.age >= effect.seconds);
    }

    Drawable picture() {
        return Drawable.all(List.copyOf(showing));
    }

    void shot(Vec from, Vec to) {
        Vec muzzle = from.plus(from.to(to).clampLength(0.45));
        show(FIRE, 0.3, (g, progress) -> {
            Vec tail = muzzle.plus(muzzle.to(to).times(progress * progress));
            g.draw(new Line2D.Double(tail.x(), tail.y(), to.x(), to.y()));
            g.fill(disc(to.x(), to.y(), 0.1 + 0.15 * progress));
        });
    }

    void alert(Vec at) {
        show(new Color(0xA5A3DC), 0.8, (g, progress) -> g.draw(disc(at.x(), at.y(), 0.6 + 1.8 * progress)));
    }

    void pulse(Vec at) {
        show(
                SPARK,
                0.6,
                (g, progress) -> g.draw(disc(at.x(), at.y(), Patchman.SHOCK_REACH * Math.min(1, 3 * progress))));
    }

    void bolt(Vec from, Vec to) {
        show(SPARK, 0.6, (g, progress) -> g.draw(DroneSprites.zigzag(from, to, new Random((long) (8 * progress)))));
    }

    void lob(Vec from, Vec to) {
        Vec top = from.plus(from.to(to).times(0.5)).plus(0, -0.3 * from.distance(to));
        show(
                CLOTH,
                0.6,
                (g, progress) -> g.draw(new QuadCurve2D.Double(from.x(), from.y(), top.x(), top.y(), to.x(), to.y())));
    }

    void stuffing(Vec at) {
        show(Color.WHITE, 1, (g, progress) -> {
            for (int tuft = 0; tuft < 14; tuft++) {
                Vec flown = at.plus(Vec.toward(2.4 * tuft).times((0.4 + 0.07 * tuft) * Math.sqrt(progress)));
                g.fill(disc(flown.x(), flown.y(), 0.1));
            }
        });
    }

    private void show(Color colour, double seconds, Painter painter) {
        showing.add(new VisualEffect(colour, seconds, 0, painter));
    }
}
