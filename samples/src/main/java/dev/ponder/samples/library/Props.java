package dev.ponder.samples.library;

import static dev.ponder.samples.world.Artwork.disc;
import static dev.ponder.samples.world.Artwork.faded;

import dev.ponder.samples.world.Artwork;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;

/** Pictures of what comes and goes in the library. Each copies what it needs when it is made. */
final class Props {
    static final double SOUND_SECONDS = 2;

    private static final Color SOUND = new Color(0xFFF1C9);
    private static final Color SUSPICION = new Color(0xFFB840);
    private static final Font WORD = new Font(Font.SERIF, Font.BOLD | Font.ITALIC, 60);

    private Props() {}

    static Artwork stray(Book book) {
        Vec at = book.position;
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.translate(at.x(), at.y());
            g.rotate(book.id.hashCode());
            g.setColor(faded(Color.BLACK, 0.45));
            g.fill(Box.at(-0.21, -0.16, 0.43, 0.33).shape());
            g.setColor(Scenery.COVERS.get(5));
            g.fill(Box.at(-0.17, -0.12, 0.34, 0.26).shape());
            g.setColor(book.cover);
            g.fill(Box.at(-0.19, -0.14, 0.38, 0.23).shape());
            g.dispose();
        };
    }

    /** Returns a ring round a patron that closes as suspicion rises. */
    static Artwork suspicion(Person person) {
        Arc2D arc = new Arc2D.Double(Arc2D.OPEN);
        arc.setArcByCenter(person.position().x(), person.position().y(), 0.5, 90, -3.6 * person.suspicion, Arc2D.OPEN);
        Color colour = faded(SUSPICION, Math.min(1, person.suspicion / 25));
        return g -> {
            g.setColor(colour);
            g.setStroke(new BasicStroke(0.08f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(arc);
        };
    }

    /** Returns spreading rings, with the sound spelt out beside them. */
    static Artwork sound(String word, Vec at, double age) {
        double spread = Math.min(1, age / SOUND_SECONDS);
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.setColor(faded(SOUND, 0.7 * (1 - spread) * (1 - spread)));
            g.setStroke(new BasicStroke(0.05f));
            for (int ring = 1; ring <= 3; ring++) {
                g.draw(disc(at.x(), at.y(), 1.5 * ring * Math.sqrt(spread)));
            }
            g.translate(Math.min(at.x() + 0.5, FloorPlan.ROOM.right() - 1.6), at.y() + 0.3);
            g.scale(0.01, 0.01);
            java.awt.Shape letters =
                    WORD.createGlyphVector(g.getFontRenderContext(), word).getOutline();
            double opacity = Math.min(1, 3 * (1 - spread));
            g.setColor(faded(Color.BLACK, 0.7 * opacity));
            g.setStroke(new BasicStroke(12, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(letters);
            g.setColor(faded(SOUND, opacity));
            g.fill(letters);
            g.dispose();
        };
    }
}
