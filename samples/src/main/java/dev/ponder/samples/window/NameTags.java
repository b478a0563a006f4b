package dev.ponder.samples.window;

import static java.util.stream.Collectors.joining;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.GoalBadge;
import dev.ponder.samples.world.Selection;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a tag beside the chosen character, and one beside the hovered one. They never overlap. */
final class NameTags {
    private static final Color PAPER = new Color(22, 23, 26, 225);
    private static final Color INK = new Color(0xECEDF0);
    private static final Color FAINT_INK = new Color(0xB4B8C0);
    private static final int MAX_STEPS = 3;

    /** A tag changes sides only if that uncovers this share of it. */
    private static final double HYSTERESIS = 0.07;

    private static final List<Vec> SIDES = List.of(new Vec(0, -1), new Vec(0, 1), new Vec(1, 0), new Vec(-1, 0));

    private Map<String, Vec> sides = Map.of();

    /** Returns where each tag is. The first character gets the better place, and all keep off the crowd if they can. */
    List<Rectangle2D> draw(
            Graphics2D g,
            List<CharacterSnapshot> characters,
            List<CharacterSnapshot> crowd,
            @Nullable Selection selection,
            Camera camera,
            Dimension view) {
        double radius = CharacterPainter.discRadius(camera.scale()) * camera.scale() + 7;
        List<Rectangle2D> keptClear = Stream.concat(
                        crowd.stream().map(CharacterSnapshot::position),
                        Stream.ofNullable(selection == null ? null : selection.targetPlace()))
                .map(camera::pixel)
                .map(at -> Drawable.disc(at.x(), at.y(), radius).getBounds2D())
                .toList();
        List<Rectangle2D> placed = new ArrayList<>();
        Map<String, Vec> before = sides;
        sides = new HashMap<>();
        for (CharacterSnapshot character : characters) {
            Tag tag =
                    Tag.of(g, character, selection != null && selection.id().equals(character.id()) ? selection : null);
            Vec at = camera.pixel(character.position());
            if (!new Rectangle(view).contains(at.x(), at.y())) {
                continue;
            }
            Function<Vec, Rectangle2D> on = side -> tag.bounds(
                    at.plus(side.x() * (radius + tag.width() / 2), side.y() * (radius + tag.height() / 2)), view);
            Vec side = Collections.min(
                    SIDES,
                    Comparator.comparingDouble(option -> overlap(on.apply(option), keptClear)
                            + 100 * overlap(on.apply(option), placed)
                            + (option.equals(before.get(character.id()))
                                    ? 0
                                    : HYSTERESIS * tag.width() * tag.height())));
            sides.put(character.id(), side);
            Rectangle2D bounds = on.apply(side);
            if (overlap(bounds, placed) > 0) {
                Rectangle2D other = placed.get(0);
                double top =
                        other.getCenterY() < view.height / 2.0 ? other.getMaxY() + 2 : other.getY() - tag.height() - 2;
                bounds.setRect(bounds.getX(), top, tag.width(), tag.height());
            }
            placed.add(bounds);
            tag.draw(g, bounds);
        }
        return placed;
    }

    private static double overlap(Rectangle2D tag, List<Rectangle2D> taken) {
        return taken.stream()
                .filter(tag::intersects)
                .map(tag::createIntersection)
                .mapToDouble(shared -> shared.getWidth() * shared.getHeight())
                .sum();
    }

    /** A heading with the name and the goal, and lines under it. */
    private record Tag(GoalBadge goal, List<TextLayout> lines, double signWidth, float em) {
        static Tag of(Graphics2D g, CharacterSnapshot character, @Nullable Selection selection) {
            Font font = g.getFont().deriveFont(0.92f * g.getFont().getSize2D());
            String target = selection == null || selection.target() == null ? "" : " → " + selection.target();
            List<String> plan = selection == null ? List.of() : selection.plan();
            String steps = IntStream.range(0, Math.min(MAX_STEPS, plan.size()))
                    .mapToObj(i -> plan.get(i) + (i == 0 ? target : ""))
                    .collect(joining(" › ", "Plan: ", plan.size() > MAX_STEPS ? " › …" : ""));
            List<TextLayout> lines = new ArrayList<>();
            String heading =
                    character.name() + ": " + character.goal().name() + (character.forced() ? " (forced)" : "");
            lines.add(new TextLayout(heading, font.deriveFont(Font.BOLD), g.getFontRenderContext()));
            Stream.of(character.step(), plan.isEmpty() ? "" : steps)
                    .filter(text -> !text.isBlank())
                    .forEach(text -> lines.add(new TextLayout(text.strip(), font, g.getFontRenderContext())));
            return new Tag(
                    character.goal(), lines, GoalSigns.width(g.getFont()) + font.getSize2D() / 2, font.getSize2D());
        }

        double width() {
            return signWidth
                    + em
                    + lines.stream().mapToDouble(TextLayout::getAdvance).max().orElse(0);
        }

        double height() {
            return (0.6 + 1.25 * lines.size()) * em;
        }

        Rectangle2D bounds(Vec centre, Dimension view) {
            double left = Math.max(2, Math.min(view.width - width() - 2, centre.x() - width() / 2));
            double top = Math.max(2, Math.min(view.height - height() - 2, centre.y() - height() / 2));
            return new Rectangle2D.Double(Math.rint(left), Math.rint(top), width(), height());
        }

        void draw(Graphics2D g, Rectangle2D bounds) {
            Drawable.fill(
                    g, PAPER, new RoundRectangle2D.Double(bounds.getX(), bounds.getY(), width(), height(), em, em));
            GoalSigns.draw(g, goal, new Vec(bounds.getX() + (em / 2 + signWidth) / 2, bounds.getY() + 0.92 * em));
            for (int i = 0; i < lines.size(); i++) {
                g.setColor(i == 0 ? INK : FAINT_INK);
                lines.get(i)
                        .draw(
                                g,
                                (float) (bounds.getX() + em / 2 + signWidth),
                                (float) bounds.getY() + 1.25f * em * (i + 1));
            }
        }
    }
}
