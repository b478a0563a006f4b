package dev.ponder.samples.drones;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.fill;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Random;

/** Draws the drone world's static background: the ground, crates, patrol posts and fences. */
record YardScenery(Floor floor, List<Yard> yards) implements Drawable {
    private static final List<Color> CRATES = List.of(new Color(0x8A5A3C), new Color(0x4C6B70), new Color(0x7A7247));
    private static final Color PAINT = new Color(0xD8BE5A);
    private static final double SLAB = 1.5;

    @Override
    public void draw(Graphics2D g) {
        ground(g);
        for (Yard yard : yards) {
            posts(g, yard.posts());
            pen(g, yard.pen());
        }
        for (int i = 0; i < floor.tall().size(); i++) {
            crate(g, floor.tall().get(i), CRATES.get(i % CRATES.size()));
        }
    }

    private void ground(Graphics2D g) {
        Box room = floor.room();
        fill(g, new Color(0x454C5A), rounded(room.grown(0.22), 0.22));
        fill(g, new Color(0x1C2028), room.shape());
        Random wear = new Random(7);
        for (int column = 0; column < room.width() / SLAB; column++) {
            for (int row = 0; row < room.height() / SLAB; row++) {
                int shade = wear.nextInt(5);
                fill(
                        g,
                        new Color(35 + shade, 40 + shade, 49 + shade),
                        Box.at(column * SLAB, row * SLAB, SLAB, SLAB)
                                .grown(-0.02)
                                .shape());
            }
        }
    }

    private static void posts(Graphics2D g, List<Vec> posts) {
        g.setStroke(new BasicStroke(0.06f));
        for (int i = 0; i < posts.size(); i++) {
            Vec post = posts.get(i);
            Vec leg = post.to(posts.get((i + 1) % posts.size()));
            g.setColor(faded(PAINT, 0.16));
            for (int metre = 1; metre < leg.length() - 1; metre++) {
                Vec from = post.plus(leg.unit().times(metre + 0.25));
                Vec to = from.plus(leg.unit().times(0.5));
                g.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
            }
            g.setColor(faded(PAINT, 0.4));
            g.draw(disc(post.x(), post.y(), 0.45));
            Drawable.text(g, String.valueOf(i + 1), post.x(), post.y(), 0.5, true);
        }
    }

    private static void pen(Graphics2D g, Box pen) {
        fill(g, new Color(0x2F4A35), rounded(pen, 0.15));
        g.setStroke(new BasicStroke(0.07f));
        g.setColor(new Color(0x8794A8));
        g.draw(rounded(pen.grown(-0.04), 0.12));
        for (int i = 0; i <= 4; i++) {
            double x = pen.left() + 0.04 + i * (pen.width() - 0.08) / 4;
            g.fill(disc(x, pen.top() + 0.04, 0.1));
            g.fill(disc(x, pen.bottom() - 0.04, 0.1));
        }
    }

    private static void crate(Graphics2D g, Box crate, Color colour) {
        Drawable.shadow(g, crate.moved(new Vec(0.07, 0.1)), 0.09);
        fill(g, colour.darker(), rounded(crate, 0.06));
        Box lid = crate.grown(-0.09);
        boolean lying = lid.width() > lid.height();
        int ribs = (int) (Math.max(lid.width(), lid.height()) / 0.3);
        double pitch = Math.max(lid.width(), lid.height()) / ribs;
        for (int rib = 0; rib < ribs; rib++) {
            Box strip = lying
                    ? Box.at(lid.left() + rib * pitch, lid.top(), pitch, lid.height())
                    : Box.at(lid.left(), lid.top() + rib * pitch, lid.width(), pitch);
            fill(g, colour, strip.grown(-0.03).shape());
        }
    }
}
