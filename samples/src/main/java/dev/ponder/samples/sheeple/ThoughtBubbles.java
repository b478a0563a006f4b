package dev.ponder.samples.sheeple;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.sheeple.Sheeple.Pose;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Draws a Sheeple's needs, speech and mood. Each drawable copies the state that it needs, for the window's thread. */
final class ThoughtBubbles {
    static final Color GOLD = new Color(0xFFD45C);

    private static final Color INK = new Color(0x17181B);
    private static final Color PAPER = new Color(0xFFF8E7);
    private static final List<Color> NEEDS = List.of(new Color(0xE8661F), new Color(0x1E7FD6), new Color(0xC8458F));
    private static final int MAX_SYMBOLS_SHOWN = 6;

    private ThoughtBubbles() {}

    /** Returns bars on its back for hunger, energy and boredom, with its Symbols under them. */
    static Drawable needs(Sheeple sheeple) {
        Box card = Box.at(sheeple.position().x() - 0.2, sheeple.position().y() - 0.13, 0.4, 0.26);
        double[] levels = {sheeple.hunger, sheeple.energy, sheeple.boredom};
        int symbols = Math.min(MAX_SYMBOLS_SHOWN, sheeple.symbols);
        return g -> {
            for (int need = 0; need < levels.length; need++) {
                Box bar = Box.at(card.left(), card.top() + 0.095 * need, card.width(), 0.07);
                g.setColor(faded(INK, 0.16));
                g.fill(bar.shape());
                g.setColor(NEEDS.get(need));
                g.fill(Box.at(bar.left(), bar.top(), bar.width() * levels[need] / 100, bar.height())
                        .shape());
            }
            g.setColor(GOLD);
            for (int symbol = 0; symbol < symbols; symbol++) {
                g.fill(diamond(card.centre().x() + 0.2 * (symbol - (symbols - 1) / 2.0), card.bottom() + 0.33, 0.095));
            }
        };
    }

    /** Returns the energy that streams from a watcher into the repeater. */
    static Drawable drain(Sheeple sheeple, double time) {
        PastureObject repeater = sheeple.at();
        if (repeater == null || sheeple.pose != Pose.WATCHING) {
            return Drawable.NOTHING;
        }
        Vec from = sheeple.position();
        Vec stream = from.to(repeater.centre());
        return g -> {
            g.setColor(faded(PastureObjectSprite.SIGNAL, 0.16));
            g.setStroke(new BasicStroke(0.36f));
            g.draw(new Line2D.Double(from.x(), from.y(), from.x() + stream.x(), from.y() + stream.y()));
            g.setColor(PastureObjectSprite.SIGNAL.brighter());
            for (int spark = 0; spark < 9; spark++) {
                double share = (0.7 * time + spark / 9.0) % 1;
                Vec at = from.plus(stream.times(share))
                        .plus(stream.unit().right().times(0.12 * Math.sin(9 * share + 2 * spark)));
                g.fill(disc(at.x(), at.y(), 0.07 - 0.04 * share));
            }
        };
    }

    /** Returns what it says, or else its thoughts or snores. */
    static Drawable mood(Sheeple sheeple, double time) {
        Vec at = sheeple.position().plus(0.45, -0.15);
        String speech = sheeple.speech();
        if (!speech.isEmpty()) {
            return g -> bubble(g, at, speech);
        }
        return switch (sheeple.pose) {
            case THINKING ->
                g -> {
                    for (int dot = 0; dot < 3; dot++) {
                        g.setColor(faded(PAPER, 0.6 + 0.4 * Math.sin(7 * time - dot)));
                        g.fill(disc(at.x() + 0.05 + 0.17 * dot, at.y() - 0.11 * dot, 0.04 + 0.022 * dot));
                    }
                };
            case ASLEEP ->
                g -> {
                    for (int snore = 0; snore < 3; snore++) {
                        double risen = (0.4 * time + snore / 3.0) % 1;
                        g.setColor(faded(PAPER, Math.sin(Math.PI * risen)));
                        Drawable.text(g, "z", at.x() + 0.6 * risen, at.y() - 0.5 * risen, 0.25 + 0.3 * risen, true);
                    }
                };
            default -> Drawable.NOTHING;
        };
    }

    static Path2D diamond(double x, double y, double radius) {
        Path2D diamond = new Path2D.Double();
        diamond.moveTo(x, y - radius);
        diamond.lineTo(x + 0.85 * radius, y);
        diamond.lineTo(x, y + radius);
        diamond.lineTo(x - 0.85 * radius, y);
        diamond.closePath();
        return diamond;
    }

    private static void bubble(Graphics2D g, Vec at, String words) {
        Box bubble = Box.at(at.x() + 0.12, at.y() - 0.25, 0.3 + 0.16 * words.length(), 0.5);
        g.setColor(PAPER);
        g.fill(diamond(bubble.left() + 0.03, at.y(), 0.18));
        g.fill(rounded(bubble, 0.18));
        g.setColor(INK);
        Drawable.text(g, words, bubble.centre().x(), at.y(), 0.3, true);
    }
}
