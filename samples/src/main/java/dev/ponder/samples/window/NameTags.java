package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws a tag beside each character with its name, goal and activity. Tags move to avoid overlapping. */
final class NameTags {
    private static final Color PAPER = new Color(22, 23, 26, 215);
    private static final Color INK = new Color(0xECEDF0);
    private static final Color FAINT_INK = new Color(0xB4B8C0);
    private static final double EASING = 0.2;

    /** Hysteresis: a tag changes sides only if that uncovers this fraction of it. */
    private static final double HYSTERESIS = 0.07;

    private static final List<Vec> SIDES = List.of(new Vec(0, -1), new Vec(0, 1), new Vec(1, 0), new Vec(-1, 0));

    private final Map<String, Vec> sides = new HashMap<>();

    /** Each tag's centre, from its character, in pixels. */
    private final Map<String, Vec> offsets = new HashMap<>();

    /** Returns whether any tag is still moving. Earlier characters get the better places. */
    boolean draw(Graphics2D g, List<CharacterSnapshot> characters, Camera camera, Dimension view) {
        List<Rectangle2D> taken = new ArrayList<>();
        for (CharacterSnapshot character : characters) {
            Vec at = camera.pixel(character.position());
            taken.add(Drawable.disc(at.x(), at.y(), Walker.RADIUS * camera.scale())
                    .getBounds2D());
            if (character.path().isEmpty()) {
                // Keep clear the object that a standing character is using.
                Vec hands = camera.pixel(
                        character.position().plus(character.facing().times(0.55)));
                taken.add(Drawable.disc(hands.x(), hands.y(), 0.4 * camera.scale())
                        .getBounds2D());
            }
        }
        boolean sliding = false;
        for (CharacterSnapshot character : characters) {
            Tag tag = Tag.of(g, character);
            Vec at = camera.pixel(character.position());
            double rise = 0.58 * camera.scale() + tag.height() / 2;
            double reach = 0.58 * camera.scale() + tag.width() / 2;
            Vec oldSide = sides.get(character.name());
            Vec side = Collections.min(
                    SIDES,
                    Comparator.comparingDouble(option ->
                            overlap(tag.bounds(at.plus(option.x() * reach, option.y() * rise), view), taken)
                                    + (option.equals(oldSide) ? 0 : HYSTERESIS * tag.width() * tag.height())));
            sides.put(character.name(), side);
            Vec best = new Vec(side.x() * reach, side.y() * rise);
            taken.add(tag.bounds(at.plus(best), view));
            Vec offset = offsets.merge(
                    character.name(),
                    best,
                    (old, wanted) -> old.plus(old.to(wanted).times(EASING)));
            tag.draw(g, tag.bounds(at.plus(offset), view), character.colour());
            sliding |= offset.distance(best) > 0.1;
        }
        return sliding;
    }

    private static double overlap(Rectangle2D tag, List<Rectangle2D> taken) {
        return taken.stream()
                .filter(tag::intersects)
                .map(tag::createIntersection)
                .mapToDouble(shared -> shared.getWidth() * shared.getHeight())
                .sum();
    }

    private record Tag(TextLayout name, TextLayout goal, TextLayout step, float em) {
        static Tag of(Graphics2D g, CharacterSnapshot character) {
            Font font = g.getFont();
            float em = font.getSize2D();
            return new Tag(
                    new TextLayout(character.name() + " ", font, g.getFontRenderContext()),
                    new TextLayout(character.goal(), font.deriveFont(Font.BOLD), g.getFontRenderContext()),
                    new TextLayout(character.step(), font.deriveFont(em * 0.9f), g.getFontRenderContext()),
                    em);
        }

        double width() {
            return Math.max(name.getAdvance() + goal.getAdvance(), step.getAdvance()) + em;
        }

        double height() {
            return 2.7 * em;
        }

        Rectangle2D bounds(Vec centre, Dimension view) {
            double left = Math.max(2, Math.min(view.width - width() - 2, centre.x() - width() / 2));
            double top = Math.max(2, Math.min(view.height - height() - 2, centre.y() - height() / 2));
            return new Rectangle2D.Double(Math.rint(left), Math.rint(top), width(), height());
        }

        void draw(Graphics2D g, Rectangle2D bounds, Color colour) {
            g.setColor(PAPER);
            g.fill(new RoundRectangle2D.Double(bounds.getX(), bounds.getY(), width(), height(), em, em));
            float left = (float) bounds.getCenterX() - (name.getAdvance() + goal.getAdvance()) / 2;
            float top = (float) bounds.getY();
            g.setColor(INK);
            name.draw(g, left, top + 1.18f * em);
            g.setColor(colour);
            goal.draw(g, left + name.getAdvance(), top + 1.18f * em);
            g.setColor(FAINT_INK);
            step.draw(g, (float) bounds.getCenterX() - step.getAdvance() / 2, top + 2.27f * em);
        }
    }
}
