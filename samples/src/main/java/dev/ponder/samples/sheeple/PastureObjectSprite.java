package dev.ponder.samples.sheeple;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.fill;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Line2D;

/** Draws a pasture object. Machines are drawn from the front, to be recognisable. */
record PastureObjectSprite(PastureObject.Kind kind, Vec centre, int snacks, boolean open, double time)
        implements Drawable {
    static final Color SIGNAL = new Color(0x6CCBFF);

    private static final Color DARK = new Color(0x1B2230);
    private static final Color WOOD = new Color(0xA57C4B);
    private static final Box CABINET = new Box(-0.47, -0.72, 0.47, 0.5);

    static PastureObjectSprite of(PastureObject object, double time) {
        return new PastureObjectSprite(object.kind, object.centre(), object.snacks(), object.isOpen(), time);
    }

    @Override
    public void draw(Graphics2D floor) {
        Graphics2D g = (Graphics2D) floor.create();
        g.translate(centre.x(), centre.y());
        fill(g, faded(Color.BLACK, 0.28), rounded(Box.at(-0.45, -0.42, 1.03, 1.03), 0.12));
        switch (kind) {
            case REPEATER -> repeater(g);
            case VENDING_MACHINE -> vendingMachine(g);
            case FRIDGE -> fridge(g);
            case CRATE -> crate(g);
        }
        g.dispose();
    }

    private void repeater(Graphics2D g) {
        float glow = (float) kind.range + 0.8f;
        g.setPaint(new RadialGradientPaint(
                0, 0, glow, new float[] {0, 1}, new Color[] {faded(SIGNAL, 0.35), faded(SIGNAL, 0)}));
        g.fill(disc(0, 0, glow));
        g.setStroke(new BasicStroke(0.04f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int wave = 0; wave < 3; wave++) {
            double spread = (0.3 * time + wave / 3.0) % 1;
            g.setColor(faded(SIGNAL, 0.4 * (1 - spread)));
            g.draw(disc(0, 0, glow * spread));
        }
        g.setColor(Color.LIGHT_GRAY);
        g.draw(new Line2D.Double(0, -0.45, -0.28, -0.88));
        g.draw(new Line2D.Double(0, -0.45, 0.22, -0.95));
        fill(g, DARK, rounded(new Box(-0.54, -0.5, 0.54, 0.5), 0.14));
        fill(g, new Color(0x2659B8), rounded(new Box(-0.45, -0.41, 0.45, 0.41), 0.1));
        for (int frame = 0; frame < 3; frame++) {
            double spread = (0.6 * time + frame / 3.0) % 1;
            g.setColor(faded(Color.WHITE, Math.sin(Math.PI * spread)));
            g.draw(new Box(0, 0, 0, 0).grown(0.36 * spread).shape());
        }
    }

    private static void vendingMachine(Graphics2D g) {
        fill(g, new Color(0xC9453F), rounded(CABINET, 0.08));
        fill(g, new Color(0xFFF0C4), rounded(new Box(-0.38, -0.62, 0.18, 0.16), 0.04));
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 2; column++) {
                fill(g, SheepleSprite.APPLE, disc(-0.23 + 0.26 * column, -0.48 + 0.24 * row, 0.08));
            }
        }
        fill(g, ThoughtBubbles.GOLD, ThoughtBubbles.diamond(0.325, -0.45, 0.1));
        fill(g, DARK, Box.at(0.3, -0.25, 0.05, 0.2).shape());
        fill(g, DARK, rounded(new Box(-0.38, 0.25, 0.38, 0.41), 0.04));
    }

    /** The player sees what is inside even when it is shut. The Sheeple have to look. */
    private void fridge(Graphics2D g) {
        Color enamel = new Color(0xCFE6E2);
        fill(g, enamel, rounded(CABINET, 0.14));
        fill(g, enamel.darker(), new Box(-0.47, -0.32, 0.47, -0.29).shape());
        fill(g, DARK, rounded(Box.at(-0.39, -0.58, 0.05, 0.18), 0.025));
        if (open) {
            fill(g, new Color(0xFFE9A3), rounded(new Box(-0.39, -0.22, 0.42, 0.42), 0.05));
            fill(g, enamel.darker(), rounded(new Box(0.44, -0.29, 0.78, 0.58), 0.06));
        } else {
            fill(g, DARK, rounded(Box.at(-0.39, -0.2, 0.05, 0.3), 0.025));
        }
        for (int shelf = 0; shelf < PastureObject.FULL_FRIDGE; shelf++) {
            fill(g, shelf < snacks ? SheepleSprite.APPLE : faded(DARK, 0.15), disc(-0.1 + 0.3 * shelf, 0.14, 0.11));
        }
    }

    private static void crate(Graphics2D g) {
        Box lid = new Box(-0.49, -0.49, 0.49, 0.49);
        fill(g, WOOD.darker(), rounded(lid, 0.05));
        for (int plank = 0; plank < 4; plank++) {
            fill(
                    g,
                    faded(WOOD, 0.55),
                    Box.at(-0.39 + 0.2 * plank, -0.4, 0.18, 0.8).shape());
        }
        g.setColor(WOOD);
        g.setStroke(new BasicStroke(0.11f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        g.draw(lid.grown(-0.08).shape());
        g.draw(new Line2D.Double(-0.4, 0.4, 0.4, -0.4));
    }
}
