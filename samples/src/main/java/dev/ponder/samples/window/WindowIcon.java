package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;

/** Draws the window's icon: a portrait of a character. */
final class WindowIcon {
    private static final Color TILE = new Color(0xC9D1E0);
    private static final double METRES = 1.2;

    private WindowIcon() {}

    static List<BufferedImage> inAllSizes(CharacterSnapshot character) {
        return Stream.of(16, 32, 64, 128).map(size -> draw(character, size)).toList();
    }

    private static BufferedImage draw(CharacterSnapshot character, int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        Backdrop.smooth(g);
        g.setColor(TILE);
        g.fillRoundRect(0, 0, size, size, size * 2 / 5, size * 2 / 5);
        g.translate(size / 2.0, size / 2.0);
        g.scale(size / METRES, size / METRES);
        g.rotate(-Math.PI / 2);
        character.body().draw(g);
        g.dispose();
        return image;
    }
}
