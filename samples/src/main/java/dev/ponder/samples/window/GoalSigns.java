package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.GoalBadge;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;

/** Draws a goal's two letters on its colour, in pixels. */
final class GoalSigns {
    private GoalSigns() {}

    static double width(Font font) {
        return 1.75 * font.getSize2D();
    }

    static void drawAbove(Graphics2D g, CharacterSnapshot character, Camera camera) {
        double rise = CharacterPainter.discRadius(camera.scale()) * camera.scale()
                + 0.6 * g.getFont().getSize2D();
        draw(g, character.goal(), camera.pixel(character.position()).plus(0, -rise));
    }

    static void draw(Graphics2D g, GoalBadge goal, Vec centre) {
        Font font = g.getFont();
        double em = font.getSize2D();
        Color colour = goal.colour();
        Drawable.fill(
                g,
                colour,
                new RoundRectangle2D.Double(
                        centre.x() - width(font) / 2,
                        centre.y() - 0.6 * em,
                        width(font),
                        1.2 * em,
                        0.7 * em,
                        0.7 * em));
        boolean light = 0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue() > 125;
        g.setColor(light ? Backdrop.BACKGROUND : Color.WHITE);
        g.setFont(font.deriveFont(Font.BOLD, 0.88f * (float) em));
        g.drawString(goal.sign(), (float) (centre.x() - g.getFontMetrics().stringWidth(goal.sign()) / 2.0), (float)
                (centre.y() + 0.33 * em));
        g.setFont(font);
    }
}
