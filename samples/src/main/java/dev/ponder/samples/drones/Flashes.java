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

/** Shots, alerts and other things that show for a moment. They are only for the eye. */
final class Flashes {
    private final List<Flash> showing = new ArrayList<>();

    /** Draws a flash, of whose time a share from 0 to 1 has gone. */
    private interface Painter {
        void paint(Graphics2D g, double gone);
    }

    private record Flash(Color colour, double seconds, double age, Painter painter) implements Drawable {
        @Override
        public void draw(Graphics2D g) {
            g.setColor(faded(colour, 1 - age / seconds));
            g.setStroke(new BasicStroke(0.07f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            painter.paint(g, age / seconds);
        }
    }

    void fade() {
        showing.replaceAll(
                flash -> new Flash(flash.colour, flash.seconds, flash.age + PhysicsSpace.STEP, flash.painter));
        showing.removeIf(flash -> flash.age >= flash.seconds);
    }

    Drawable picture() {
        return Drawable.all(List.copyOf(showing));
    }

    void shot(Vec from, Vec to) {
        Vec muzzle = from.plus(from.to(to).atMost(0.45));
        show(FIRE, 0.3, (g, gone) -> {
            Vec tail = muzzle.plus(muzzle.to(to).times(gone * gone));
            g.draw(new Line2D.Double(tail.x(), tail.y(), to.x(), to.y()));
            g.fill(disc(to.x(), to.y(), 0.1 + 0.15 * gone));
        });
    }

    void alert(Vec at) {
        show(new Color(0xA5A3DC), 0.8, (g, gone) -> g.draw(disc(at.x(), at.y(), 0.6 + 1.8 * gone)));
    }

    void pulse(Vec at) {
        show(SPARK, 0.6, (g, gone) -> g.draw(disc(at.x(), at.y(), Patchman.SHOCK_REACH * Math.min(1, 3 * gone))));
    }

    void bolt(Vec from, Vec to) {
        show(SPARK, 0.6, (g, gone) -> g.draw(DroneSprites.zigzag(from, to, new Random((long) (8 * gone)))));
    }

    void lob(Vec from, Vec to) {
        Vec top = from.plus(from.to(to).times(0.5)).plus(0, -0.3 * from.distance(to));
        show(
                CLOTH,
                0.6,
                (g, gone) -> g.draw(new QuadCurve2D.Double(from.x(), from.y(), top.x(), top.y(), to.x(), to.y())));
    }

    void stuffing(Vec at) {
        show(Color.WHITE, 1, (g, gone) -> {
            for (int tuft = 0; tuft < 14; tuft++) {
                Vec flown = at.plus(Vec.toward(2.4 * tuft).times((0.4 + 0.07 * tuft) * Math.sqrt(gone)));
                g.fill(disc(flown.x(), flown.y(), 0.1));
            }
        });
    }

    private void show(Color colour, double seconds, Painter painter) {
        showing.add(new Flash(colour, seconds, 0, painter));
    }
}
