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

/** The tag by each character, with its name, goal and step. Tags slide out of each other's way. */
final class Labels {
    private static final Color PAPER = new Color(22, 23, 26, 215);
    private static final Color INK = new Color(0xECEDF0);
    private static final Color FAINT_INK = new Color(0xB4B8C0);
    private static final double EASING = 0.2;

    /** A tag keeps to its side until moving would uncover this share of it, or it would never keep still. */
    private static final double RELUCTANCE = 0.07;

    private static final List<Vec> SIDES = List.of(new Vec(0, -1), new Vec(0, 1), new Vec(1, 0), new Vec(-1, 0));

    private final Map<String, Vec> sides = new HashMap<>();

    /** Each tag's centre, from its character, in pixels. */
    private final Map<String, Vec> offsets = new HashMap<>();

    /** Returns whether any tag is still sliding. Earlier figures get the better places. */
    boolean draw(Graphics2D g, List<CharacterSnapshot> figures, Camera camera, Dimension view) {
        List<Rectangle2D> taken = new ArrayList<>();
        for (CharacterSnapshot figure : figures) {
            Vec at = camera.pixel(figure.position());
            taken.add(Drawable.disc(at.x(), at.y(), Walker.RADIUS * camera.scale())
                    .getBounds2D());
            if (figure.path().isEmpty()) {
                // One who stands still is busy with whatever is in front of it.
                Vec hands = camera.pixel(figure.position().plus(figure.facing().times(0.55)));
                taken.add(Drawable.disc(hands.x(), hands.y(), 0.4 * camera.scale())
                        .getBounds2D());
            }
        }
        boolean sliding = false;
        for (CharacterSnapshot figure : figures) {
            Tag tag = Tag.of(g, figure);
            Vec at = camera.pixel(figure.position());
            double rise = 0.58 * camera.scale() + tag.height() / 2;
            double reach = 0.58 * camera.scale() + tag.width() / 2;
            Vec oldSide = sides.get(figure.name());
            Vec side = Collections.min(
                    SIDES,
                    Comparator.comparingDouble(option ->
                            overlap(tag.bounds(at.plus(option.x() * reach, option.y() * rise), view), taken)
                                    + (option.equals(oldSide) ? 0 : RELUCTANCE * tag.width() * tag.height())));
            sides.put(figure.name(), side);
            Vec best = new Vec(side.x() * reach, side.y() * rise);
            taken.add(tag.bounds(at.plus(best), view));
            Vec offset = offsets.merge(
                    figure.name(),
                    best,
                    (old, wanted) -> old.plus(old.to(wanted).times(EASING)));
            tag.draw(g, tag.bounds(at.plus(offset), view), figure.colour());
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
        static Tag of(Graphics2D g, CharacterSnapshot figure) {
            Font font = g.getFont();
            float em = font.getSize2D();
            return new Tag(
                    new TextLayout(figure.name() + " ", font, g.getFontRenderContext()),
                    new TextLayout(figure.goal(), font.deriveFont(Font.BOLD), g.getFontRenderContext()),
                    new TextLayout(figure.step(), font.deriveFont(em * 0.9f), g.getFontRenderContext()),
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
