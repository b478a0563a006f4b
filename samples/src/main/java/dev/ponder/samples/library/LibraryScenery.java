package dev.ponder.samples.library;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.library.FloorPlan.Spot;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** Draws the room and its furniture, but not the books. */
final class LibraryScenery {
    static final List<Color> COVERS = Stream.of(0xB5524A, 0xD39B4B, 0x4F8A78, 0x4E74A3, 0x8B5F8F, 0xD8CBB0, 0x7C8F4E)
            .map(Color::new)
            .toList();

    private static final Color WALL = new Color(0x4A4C55);
    private static final Color DARK_WOOD = new Color(0x241A15);
    private static final Color WOOD = new Color(0x7A5638);
    private static final Color LAMPLIGHT = new Color(0xFFD98A);
    private static final double BOARD = 0.5;

    private final Graphics2D g;
    /** A fixed seed, so that the floor looks the same at each redraw. */
    private final Random random = new Random(7);

    private LibraryScenery(Graphics2D g) {
        this.g = g;
    }

    static void draw(Graphics2D g, FloorPlan plan) {
        LibraryScenery scenery = new LibraryScenery(g);
        scenery.room(plan.floor.room());
        plan.rugs.forEach(scenery::rug);
        plan.doors.forEach(mat -> scenery.door(mat, plan.floor.room()));
        plan.seats.forEach(scenery::chair);
        plan.desks.forEach(scenery::desk);
        plan.floor.tall().forEach(scenery::shelf);
        plan.plants.forEach(scenery::plant);
        plan.sections.forEach(scenery::sign);
    }

    private void door(Box mat, Box room) {
        fill(new Color(0x5E4B33), rounded(mat.grown(-0.08), 0.08));
        double wall = mat.top() == room.top() ? room.top() - 0.22 : room.bottom();
        fill(
                new Color(0xB08A56),
                Box.at(mat.left(), wall, mat.width() / 2 - 0.02, 0.22).shape());
        fill(
                new Color(0xB08A56),
                Box.at(mat.centre().x() + 0.02, wall, mat.width() / 2 - 0.02, 0.22)
                        .shape());
    }

    private void sign(FloorPlan.Area section) {
        Box box = section.box();
        boolean north = box.top() % FloorPlan.HALL.height() < 1;
        g.setColor(faded(LAMPLIGHT, 0.22));
        g.setFont(new Font(Font.SERIF, Font.BOLD, 1));
        Drawable.text(
                g,
                section.name().toUpperCase(Locale.ROOT),
                box.centre().x(),
                north ? box.top() + 1.3 : box.bottom() - 1.3,
                0.55,
                true);
    }

    private void room(Box room) {
        fill(WALL, rounded(room.grown(0.22), 0.22));
        fill(new Color(0x2A2320), room.shape());
        for (int row = 0; row < room.height() / BOARD; row++) {
            double left = -random.nextDouble(2);
            while (left < room.right()) {
                Box board = Box.at(left, row * BOARD, random.nextDouble(2, 4), BOARD);
                int grain = random.nextInt(6);
                fill(
                        new Color(55 + grain, 46 + grain, 41 + grain),
                        board.grown(-0.012).shape().createIntersection(room.shape()));
                left = board.right();
            }
        }
    }

    private void rug(Box rug) {
        fill(new Color(0x2B3440), rounded(rug, 0.15));
        g.setColor(new Color(0x46505C));
        g.setStroke(new BasicStroke(0.07f));
        g.draw(rug.grown(-0.22).shape());
        g.setStroke(new BasicStroke(0.025f));
        g.draw(rug.grown(-0.38).shape());
    }

    private void chair(Spot seat) {
        Box cushion = Box.at(seat.stand().x(), seat.stand().y(), 0, 0).grown(0.27);
        double back = seat.stand().y()
                + 0.28 * Math.signum(seat.reach().to(seat.stand()).y());
        shadow(cushion);
        fill(new Color(0x6B3B38), rounded(cushion, 0.1));
        fill(WOOD.darker(), rounded(Box.at(cushion.left() - 0.03, back - 0.05, 0.6, 0.1), 0.05));
    }

    private void desk(Box desk) {
        shadow(desk);
        fill(WOOD.darker(), rounded(desk, 0.12));
        fill(WOOD, rounded(desk.grown(-0.06), 0.08));
        Vec lamp = desk.centre();
        g.setPaint(new RadialGradientPaint(
                (float) lamp.x(), (float) lamp.y(), 2.3f, new float[] {0, 0.4f, 1}, new Color[] {
                    faded(LAMPLIGHT, 0.45), faded(LAMPLIGHT, 0.12), faded(LAMPLIGHT, 0)
                }));
        g.fill(disc(lamp.x(), lamp.y(), 2.3));
        fill(new Color(0x256B4A), rounded(Box.at(lamp.x() - 0.27, lamp.y() - 0.12, 0.54, 0.24), 0.12));
        fill(new Color(0x5CBF8C), rounded(Box.at(lamp.x() - 0.18, lamp.y() - 0.06, 0.36, 0.06), 0.03));
    }

    private void shelf(Box shelf) {
        shadow(shelf);
        fill(WOOD.darker(), rounded(shelf, 0.05));
        fill(DARK_WOOD, shelf.grown(-0.06).shape());
    }

    private void plant(Box pot) {
        Vec stem = pot.centre();
        fill(new Color(0x8A5238), disc(stem.x(), stem.y(), 0.28));
        for (int leaf = 0; leaf < 11; leaf++) {
            Ellipse2D blade = new Ellipse2D.Double(stem.x(), stem.y() - 0.08, 0.52 - 0.02 * leaf, 0.16);
            fill(
                    new Color(48 + 4 * leaf, 98 + 6 * leaf, 66 + 2 * leaf),
                    AffineTransform.getRotateInstance(2.4 * leaf, stem.x(), stem.y())
                            .createTransformedShape(blade));
        }
    }

    private void shadow(Box box) {
        Drawable.shadow(g, box.moved(new Vec(0.04, 0.07)), 0.08);
    }

    private void fill(Color colour, Shape shape) {
        Drawable.fill(g, colour, shape);
    }
}
