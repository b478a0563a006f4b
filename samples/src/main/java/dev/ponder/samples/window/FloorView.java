package dev.ponder.samples.window;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.GoalBadge;
import dev.ponder.samples.world.Selection;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The component that draws a world's snapshot from above. */
@SuppressWarnings("serial")
final class FloorView extends JComponent {
    /** With more characters, only the chosen and the hovered one have a cone, and signs need a closer view. */
    private static final int MAX_IN_DETAIL = 16;

    /** With fewer pixels to the metre, a crowd's signs would hide it. */
    private static final int MIN_SCALE_FOR_SIGNS = 28;

    private static final Color NOTICE = new Color(0xE6CF52);

    /** How near the pointer must be to a character: so many metres, or else so many pixels. */
    private static final double REACH = 0.9;

    private static final int REACH_PIXELS = 10;

    final transient Framing framing;

    private final transient Backdrop backdrop;
    private final transient NameTags nameTags = new NameTags();
    private final transient Set<Layer> layers = EnumSet.allOf(Layer.class);
    private transient WorldSnapshot snapshot;
    private transient @Nullable Vec pointer;
    private boolean following;
    private String notice = "";

    enum Layer {
        SIGHT,
        PATHS,
        GOALS
    }

    FloorView(Drawable scenery, WorldSnapshot first) {
        backdrop = new Backdrop(scenery);
        snapshot = first;
        framing = new Framing(first.floor().room(), this::getSize);
        setOpaque(true);
    }

    void display(WorldSnapshot next) {
        // An editor can change a goal, or choose another character, while time stands still.
        if (next.time() != snapshot.time()
                || !Objects.equals(next.selection(), snapshot.selection())
                || !goals(next).equals(goals(snapshot))) {
            repaint();
        }
        snapshot = next;
    }

    /** Takes a few words to show over the floor, or none. */
    void setNotice(String words) {
        if (!words.equals(notice)) {
            notice = words;
            repaint();
        }
    }

    void setShown(Layer layer, boolean shown) {
        if (shown) {
            layers.add(layer);
        } else {
            layers.remove(layer);
        }
        repaint();
    }

    /** Keeps the chosen character in the middle. It fires the property "following". */
    void setFollowing(boolean wanted) {
        if (wanted) {
            framing.zoomInToFollow();
        }
        boolean before = following;
        following = wanted;
        firePropertyChange("following", before, wanted);
        repaint();
    }

    /** Takes the pixel that the mouse is over, or null. */
    void setPointer(@Nullable Vec pixel) {
        pointer = pixel;
        repaint();
    }

    void zoom(double factor, Vec pixel) {
        framing.zoom(factor, pixel);
        repaint();
    }

    @Nullable
    CharacterSnapshot characterAt(Vec pixel) {
        Camera camera = framing.camera();
        Vec point = camera.point(pixel);
        return point.nearest(snapshot.characters().stream(), CharacterSnapshot::position)
                .filter(character ->
                        character.position().distance(point) <= Math.max(REACH, REACH_PIXELS / camera.scale()))
                .orElse(null);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Selection selection = snapshot.selection();
        List<CharacterSnapshot> characters = snapshot.characters();
        CharacterSnapshot chosen = characters.stream()
                .filter(character -> selection != null && character.id().equals(selection.id()))
                .findFirst()
                .orElse(null);
        if (following && chosen != null) {
            framing.lookAt(chosen.position());
        }
        List<CharacterSnapshot> tagged = Stream.of(chosen, pointer == null ? null : characterAt(pointer))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Camera camera = framing.camera();
        Graphics2D g = (Graphics2D) graphics.create();
        backdrop.draw(g, camera, getSize());
        Backdrop.smooth(g);
        g.setFont(UIManager.getFont("small.font"));
        Graphics2D metres = (Graphics2D) g.create();
        metres.transform(camera.transform());
        Shape view = metres.getClip();
        metres.clip(snapshot.floor().room().shape());
        boolean few = characters.size() <= MAX_IN_DETAIL;
        if (layers.contains(Layer.SIGHT)) {
            (few ? characters : tagged)
                    .forEach(character -> CharacterPainter.cone(metres, character, snapshot.floor()));
        }
        snapshot.props().draw(metres);
        if (layers.contains(Layer.PATHS)) {
            tagged.forEach(character -> CharacterPainter.path(metres, character));
            if (chosen != null && selection != null && selection.targetPlace() != null) {
                CharacterPainter.target(metres, chosen, selection.targetPlace(), camera.scale());
            }
        }
        boolean showsGoals = layers.contains(Layer.GOALS);
        characters.forEach(character -> CharacterPainter.ground(metres, character, showsGoals, camera.scale()));
        characters.forEach(character -> CharacterPainter.body(metres, character));
        if (chosen != null) {
            CharacterPainter.ring(metres, chosen, camera.scale());
        }
        snapshot.effects().draw(metres);
        if (showsGoals && (few || camera.scale() >= UIScale.scale(MIN_SCALE_FOR_SIGNS))) {
            characters.stream()
                    .filter(character -> !tagged.contains(character))
                    .forEach(character -> GoalSigns.drawAbove(g, character, camera));
        }
        if (showsGoals) {
            nameTags.draw(g, tagged, characters, selection, camera, getSize());
        }
        metres.setClip(view);
        snapshot.overlay().draw(metres);
        metres.dispose();
        if (!notice.isEmpty()) {
            drawNotice(g, notice);
        }
        g.dispose();
    }

    private void drawNotice(Graphics2D g, String text) {
        g.setFont(g.getFont().deriveFont(Font.BOLD, g.getFont().getSize2D() + 2));
        FontMetrics metrics = g.getFontMetrics();
        int line = metrics.getHeight();
        int left = (getWidth() - metrics.stringWidth(text)) / 2;
        g.setColor(NOTICE);
        g.fillRoundRect(
                left - line, line / 2, metrics.stringWidth(text) + 2 * line, line * 3 / 2, line * 3 / 2, line * 3 / 2);
        g.setColor(Backdrop.BACKGROUND);
        g.drawString(text, left, line * 3 / 4 + metrics.getAscent());
    }

    private static List<GoalBadge> goals(WorldSnapshot snapshot) {
        return snapshot.characters().stream().map(CharacterSnapshot::goal).toList();
    }
}
