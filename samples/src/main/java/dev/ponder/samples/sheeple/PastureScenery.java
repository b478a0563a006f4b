package dev.ponder.samples.sheeple;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Random;

/** Draws the pasture's static background: grass, flowers and the fence. */
record PastureScenery(Box room) implements Drawable {
    private static final Color GRASS = new Color(0x3A5E43);
    private static final Color BLADE = new Color(0x5C8A5A);
    private static final Color FENCE = new Color(0x8A6A45);
    private static final List<Color> PETALS = List.of(new Color(0xE9E3C8), new Color(0xD9B95A), new Color(0xB79AD1));

    @Override
    public void draw(Graphics2D g) {
        // A fixed seed, so that the grass looks the same at each redraw.
        Random random = new Random(7);
        g.setColor(GRASS);
        g.fill(rounded(room.grown(0.1), 0.1));
        g.setStroke(new BasicStroke(0.03f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int row = 0; row < room.height(); row++) {
            for (int column = 0; column < room.width(); column++) {
                square(g, Box.at(column, row, 1, 1), (row + column) % 2 == 0, random);
            }
        }
        fence(g);
    }

    private static void square(Graphics2D g, Box square, boolean mown, Random random) {
        g.setColor(faded(BLADE, (mown ? 0.1 : 0) + random.nextDouble(0.05)));
        g.fill(square.shape());
        Vec at = square.centre().plus(random.nextDouble(-0.35, 0.35), random.nextDouble(-0.3, 0.4));
        int growth = random.nextInt(12);
        if (growth == 0) {
            g.setColor(faded(PETALS.get(random.nextInt(PETALS.size())), 0.7));
            for (int petal = 0; petal < 5; petal++) {
                Vec tip = at.plus(Vec.toward(2 * Math.PI * petal / 5).times(0.055));
                g.fill(disc(tip.x(), tip.y(), 0.03));
            }
        } else if (growth < 7) {
            g.setColor(faded(BLADE, 0.6));
            for (int blade = -1; blade <= 1; blade++) {
                g.draw(new Line2D.Double(
                        at.x() + 0.04 * blade, at.y(), at.x() + 0.09 * blade, at.y() - random.nextDouble(0.08, 0.17)));
            }
        }
    }

    private void fence(Graphics2D g) {
        Box rails = room.grown(0.1);
        g.setColor(FENCE.darker());
        g.setStroke(new BasicStroke(0.12f));
        g.draw(rails.shape());
        g.setColor(FENCE);
        for (int post = 0; post <= room.width(); post++) {
            double x = rails.left() + rails.width() * post / room.width();
            g.fill(disc(x, rails.top(), 0.11));
            g.fill(disc(x, rails.bottom(), 0.11));
        }
        for (int post = 1; post < room.height(); post++) {
            g.fill(disc(rails.left(), post, 0.11));
            g.fill(disc(rails.right(), post, 0.11));
        }
    }
}
