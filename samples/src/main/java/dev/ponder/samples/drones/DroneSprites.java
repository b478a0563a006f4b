package dev.ponder.samples.drones;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Random;

/** The sprites of a drone and of Patchman, centred on the origin and facing along x. */
final class DroneSprites {
    static final Color INK = new Color(0x101318);
    static final Color SPARK = new Color(0x9FE8FF);
    static final Color FIRE = new Color(0xFF5A4E);
    static final Color CLOTH = new Color(0xE9B872);

    private static final Stroke OUTLINE = new BasicStroke(0.035f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private static final int[] PAINTS = {0x3D7BF0, 0x4CC38A, 0xF08A3D, 0xB279F0, 0xE6CF52, 0xE879B0};

    private DroneSprites() {}

    /** Returns the colour of the drones that have the role at that position. */
    static Color paint(int role) {
        return new Color(PAINTS[role % PAINTS.length]);
    }

    /** A square on four rotors, which sparks while it is damaged. */
    static Drawable drone(Color paint, double age, double condition, boolean firing) {
        return g -> {
            g.setStroke(OUTLINE);
            for (int rotor = 0; rotor < 4; rotor++) {
                Vec hub = Vec.toward(Math.PI / 4 + rotor * Math.PI / 2).times(0.33);
                Vec blade = Vec.toward(rotor + age * (condition < 1 ? 3 : 23)).times(0.13);
                outlined(g, new Color(0x39465C), disc(hub.x(), hub.y(), 0.15));
                g.setColor(new Color(0xB8C7DE));
                g.draw(new Line2D.Double(
                        hub.x() - blade.x(), hub.y() - blade.y(), hub.x() + blade.x(), hub.y() + blade.y()));
            }
            outlined(g, new Color(0xC9D2E0), Box.at(0.15, -0.045, 0.3, 0.09).shape());
            outlined(g, condition < 1 ? new Color(0x5B6780) : paint, rounded(Box.at(-0.23, -0.23, 0.46, 0.46), 0.06));
            outlined(g, condition == 0 ? INK : firing ? FIRE : Color.WHITE, disc(0.07, 0, 0.1));
            if (condition < 1) {
                Random flicker = new Random((long) (age * 14));
                g.setColor(SPARK);
                for (int spark = 0; spark < 3; spark++) {
                    g.draw(zigzag(Vec.ZERO, Vec.toward(flicker.nextInt(360)).times(0.75 - 0.3 * condition), flicker));
                }
            }
        };
    }

    /** The stride runs from -1 to 1: how far the left foot is ahead. */
    static Drawable patchman(double stride, boolean torn) {
        return g -> {
            g.setComposite(AlphaComposite.SrcOver.derive(torn ? 0.45f : 1));
            g.scale(1.2, 1.2);
            g.setStroke(OUTLINE);
            outlined(g, new Color(0x6B4A32), disc(0.2 * stride, -0.12, 0.09));
            outlined(g, new Color(0x6B4A32), disc(-0.2 * stride, 0.12, 0.09));
            outlined(g, new Color(0x6FBF73), rounded(new Box(-0.17, -0.33, 0.13, 0), 0.12));
            outlined(g, new Color(0xD9594C), rounded(new Box(-0.17, 0, 0.13, 0.33), 0.12));
            outlined(g, CLOTH, disc(0.04, 0, 0.2));
            outlined(g, new Color(0x9B6FD0), Box.at(-0.11, -0.1, 0.13, 0.15).shape());
            g.fill(disc(0.15, -0.07, 0.035));
            g.fill(disc(0.15, 0.07, 0.035));
        };
    }

    static Path2D zigzag(Vec from, Vec to, Random random) {
        Path2D line = new Path2D.Double();
        line.moveTo(from.x(), from.y());
        Vec way = from.to(to);
        for (int bend = 1; bend < 5; bend++) {
            Vec at = from.plus(way.times(bend / 5.0)).plus(way.right().times(random.nextDouble(-0.15, 0.15)));
            line.lineTo(at.x(), at.y());
        }
        line.lineTo(to.x(), to.y());
        return line;
    }

    static void outlined(Graphics2D g, Color colour, Shape shape) {
        Drawable.outlined(g, colour, INK, shape);
    }
}
