package dev.ponder.samples.sheeple;

import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;

/** A crow. It flies over everything, so it has no body in the physics. */
public final class Crow {
    private static final double SPEED = 4;
    private static final Color FEATHERS = new Color(0x1B1D26);
    private static final Color BEAK = new Color(0xE6B84A);

    final Vec perch;
    Vec position;
    double hunger;

    private Vec facing = new Vec(0, 1);
    private double flown;
    private boolean flying;

    Crow(Vec perch, double hunger) {
        this.perch = perch;
        this.hunger = hunger;
        position = perch;
    }

    /** Flies for one step, and returns whether it is there. */
    boolean flyTo(Vec place, double seconds) {
        Vec way = position.to(place);
        flying = way.length() > 0.25;
        if (flying) {
            facing = way.unit();
            position = position.plus(facing.times(SPEED * seconds));
            flown += seconds;
        }
        return !flying;
    }

    Drawable sprite() {
        Vec at = position;
        double angle = facing.angle();
        double span = flying ? 0.3 + 0.12 * Math.sin(18 * flown) : 0.11;
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.translate(at.x(), at.y());
            g.rotate(angle);
            Drawable.fill(g, BEAK, ThoughtBubbles.diamond(0.22, 0, 0.06));
            Drawable.fill(g, FEATHERS, new Ellipse2D.Double(-0.1, -span, 0.18, 2 * span));
            g.fill(new Ellipse2D.Double(-0.26, -0.07, 0.46, 0.14));
            g.dispose();
        };
    }
}
