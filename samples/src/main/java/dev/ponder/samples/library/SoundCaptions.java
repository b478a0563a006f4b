package dev.ponder.samples.library;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Shows sounds as words that fade out. What patrons hear is in {@link LibrarySensors}. */
final class SoundCaptions {
    static final double SECONDS = 2;

    private static final Color INK = new Color(0xFFF1C9);
    private static final Font WORD = new Font(Font.SERIF, Font.BOLD | Font.ITALIC, 60);

    private record Sound(String word, Vec position, double time) {}

    private final List<Sound> showing = new ArrayList<>();
    private final DoubleSupplier clock;

    SoundCaptions(DoubleSupplier clock) {
        this.clock = clock;
    }

    /** The new caption replaces any that it would overlap. */
    void show(String word, Vec where) {
        showing.removeIf(sound -> sound.position().distance(where) < 1.5);
        showing.add(new Sound(word, where, clock.getAsDouble()));
    }

    void fade() {
        showing.removeIf(sound -> age(sound) > SECONDS);
    }

    Drawable picture(Box room) {
        return Drawable.all(showing.stream()
                .map(sound -> rings(sound.word(), sound.position(), age(sound), room))
                .toList());
    }

    private double age(Sound sound) {
        return clock.getAsDouble() - sound.time();
    }

    /** Returns spreading rings, with the sound spelt out beside them. */
    private static Drawable rings(String word, Vec at, double age, Box room) {
        double spread = Math.min(1, age / SECONDS);
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.setColor(faded(INK, 0.7 * (1 - spread) * (1 - spread)));
            g.setStroke(new BasicStroke(0.05f));
            for (int ring = 1; ring <= 3; ring++) {
                g.draw(disc(at.x(), at.y(), 1.5 * ring * Math.sqrt(spread)));
            }
            g.translate(Math.min(at.x() + 0.5, room.right() - 0.4 * word.length()), at.y() + 0.3);
            g.scale(0.01, 0.01);
            Shape letters =
                    WORD.createGlyphVector(g.getFontRenderContext(), word).getOutline();
            double opacity = Math.min(1, 3 * (1 - spread));
            g.setColor(faded(Color.BLACK, 0.7 * opacity));
            g.setStroke(new BasicStroke(12, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(letters);
            g.setColor(faded(INK, opacity));
            g.fill(letters);
            g.dispose();
        };
    }
}
