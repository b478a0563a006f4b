package dev.ponder.samples.sheeple;

import static dev.ponder.samples.world.Drawable.disc;

import dev.ponder.samples.sheeple.Sheeple.Pose;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;

/**
 * A Sheeple from above, facing along x.
 *
 * @param energy from 0 to 1: its wool greys as this runs out
 * @param stride from -1 to 1: how far the left foot is ahead
 */
record SheepleSprite(Pose pose, double energy, double stride, boolean hasFood, double time) implements Drawable {
    static final Color APPLE = new Color(0xE5484D);

    private static final Color FACE = new Color(0x2B2730);
    private static final int CURLS = 9;

    @Override
    public void draw(Graphics2D g) {
        g.scale(1.25, 1.25);
        g.setColor(FACE);
        for (int side : new int[] {-1, 1}) {
            g.fill(disc(0.13 + 0.1 * side * stride, 0.27 * side, 0.06));
            g.fill(disc(-0.19 - 0.1 * side * stride, 0.27 * side, 0.06));
        }
        int shade = (int) (135 + 115 * Math.max(0, Math.min(1, 1.4 * energy)));
        Color wool = new Color(shade, shade - 3, Math.max(150, shade - 14));
        fleece(g, wool.darker(), 0.135);
        fleece(g, wool, 0.115);
        head(g, wool);
    }

    private static void fleece(Graphics2D g, Color colour, double curl) {
        g.setColor(colour);
        g.fill(disc(-0.04, 0, 0.22));
        for (int i = 0; i < CURLS; i++) {
            double angle = 2 * Math.PI * (i + 0.5) / CURLS;
            g.fill(disc(-0.04 + 0.22 * Math.cos(angle), 0.18 * Math.sin(angle), curl));
        }
    }

    private void head(Graphics2D g, Color wool) {
        g.translate(pose == Pose.CHEWING ? 0.17 + 0.025 * Math.sin(16 * time) : 0.17, 0);
        g.rotate(
                switch (pose) {
                    case UPSET -> 0.7 * Math.sin(13 * time);
                    case THINKING -> 0.3 * Math.sin(4 * time);
                    case ASLEEP -> 0.9;
                    default -> 0;
                });
        if (hasFood) {
            g.setColor(APPLE);
            g.fill(disc(0.35, 0, 0.1));
        }
        g.setColor(FACE);
        g.fill(new Ellipse2D.Double(-0.03, -0.125, 0.34, 0.25));
        g.fill(new Ellipse2D.Double(0.01, -0.25, 0.1, 0.5));
        for (int side : new int[] {-1, 1}) {
            g.setColor(pose == Pose.WATCHING ? PastureObjectSprite.SIGNAL : Color.WHITE);
            g.fill(
                    pose == Pose.ASLEEP
                            ? Box.at(0.16, 0.06 * side - 0.035, 0.018, 0.07).shape()
                            : disc(0.17, 0.06 * side, pose == Pose.WATCHING ? 0.055 : 0.035));
        }
        g.setColor(wool);
        g.fill(disc(0.02, 0, 0.085));
    }
}
