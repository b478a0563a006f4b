package dev.ponder.samples.library;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import org.jspecify.annotations.Nullable;

/**
 * A person from above, facing along x.
 *
 * @param stride from -1 to 1: how far the left foot is ahead
 * @param book the cover of the book in hand
 */
record PersonSprite(Outfit outfit, double stride, @Nullable Color book, boolean reading) implements Drawable {
    private static final Color INK = new Color(0x17181B);
    private static final Color PAGE = new Color(0xF6EFDD);
    private static final Stroke OUTLINE = new BasicStroke(0.03f);

    record Outfit(Color coat, Color skin, Color hair, boolean capped) {
        static final Outfit SHELVER = new Outfit(new Color(0xF4F1EA), new Color(0xE0AC84), new Color(0xE5484D), true);

        private static final int[] COATS = {0xE3A857, 0x6FA8DC, 0x8FC48A, 0xC792D6, 0xE58C8A, 0x62C2BE, 0xB9B27A};
        private static final int[] SKINS = {0xF0C6A0, 0x9A6644, 0xD9A273, 0xBD8358};
        private static final int[] HAIRS = {0x6B3A1E, 0x26211F, 0xD8D4CC, 0x3D2B20, 0xB8752F};

        static Outfit patron(int number) {
            return new Outfit(
                    new Color(COATS[number % COATS.length]),
                    new Color(SKINS[number % SKINS.length]),
                    new Color(HAIRS[number % HAIRS.length]),
                    false);
        }
    }

    @Override
    public void draw(Graphics2D g) {
        g.scale(1.15, 1.15);
        g.setStroke(OUTLINE);
        g.setColor(INK);
        g.fill(new Ellipse2D.Double(0.2 * stride - 0.1, -0.18, 0.26, 0.13));
        g.fill(new Ellipse2D.Double(-0.2 * stride - 0.1, 0.05, 0.26, 0.13));
        if (book != null && reading) {
            outlined(g, book, Box.at(0.38, -0.24, 0.34, 0.48).shape());
            g.setColor(PAGE);
            g.fill(Box.at(0.41, -0.21, 0.28, 0.195).shape());
            g.fill(Box.at(0.41, 0.015, 0.28, 0.195).shape());
        } else if (book != null) {
            outlined(g, book, Box.at(0.17, -0.02, 0.23, 0.3).shape());
        }
        outlined(g, outfit.skin(), disc(reading ? 0.33 : 0.05 - 0.2 * stride, -0.25, 0.07));
        outlined(g, outfit.skin(), disc(reading ? 0.33 : book != null ? 0.22 : 0.05 + 0.2 * stride, 0.25, 0.07));
        outlined(g, outfit.coat(), rounded(new Box(-0.19, -0.32, 0.15, 0.32), 0.17));
        outlined(g, outfit.skin(), disc(0.06, 0, 0.15));
        if (outfit.capped()) {
            outlined(g, outfit.hair().darker(), rounded(new Box(0, -0.12, 0.3, 0.12), 0.08));
        }
        g.setColor(outfit.hair());
        g.fill(disc(outfit.capped() ? 0.04 : 0, 0, 0.15));
    }

    private static void outlined(Graphics2D g, Color colour, Shape shape) {
        Drawable.outlined(g, colour, INK, shape);
    }
}
