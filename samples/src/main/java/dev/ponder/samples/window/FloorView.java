package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The component that draws a world's snapshot from above. A click selects a character. */
final class FloorView extends JComponent {
    /** In a larger crowd only the selected character has a tag, a cone and a path. */
    private static final int MAX_IN_DETAIL = 16;

    private static final Color BACKGROUND = new Color(0x1E1F22);

    private static final Color NOTICE = new Color(0xE6CF52);
    private static final Color ICON_TILE = new Color(0xC9D1E0);
    private static final double ICON_METRES = 1.2;

    /** How near a click must be to a character, in metres. */
    private static final double REACH = 0.9;

    private final Drawable scenery;
    private final Consumer<String> clicked;
    private final NameTags nameTags = new NameTags();
    private final Set<Layer> layers = EnumSet.allOf(Layer.class);
    private WorldSnapshot snapshot;
    private String selected = "";
    private boolean tagsAreSliding;
    private boolean pausedByEditor;
    private @Nullable BufferedImage backdrop;

    enum Layer {
        SIGHT,
        PATHS,
        GOALS
    }

    FloorView(Drawable scenery, WorldSnapshot first, Consumer<String> clicked) {
        this.clicked = clicked;
        this.scenery = scenery;
        snapshot = first;
        setOpaque(true);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                selectNearest(new Vec(event.getX(), event.getY()));
            }
        });
    }

    void display(WorldSnapshot snapshot) {
        // An editor can change a goal while time stands still.
        if (snapshot.time() != this.snapshot.time()
                || tagsAreSliding
                || !goals(snapshot).equals(goals(this.snapshot))) {
            repaint();
        }
        this.snapshot = snapshot;
    }

    void setPausedByEditor(boolean pausedByEditor) {
        if (pausedByEditor != this.pausedByEditor) {
            this.pausedByEditor = pausedByEditor;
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

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        drawBackdrop(g);
        smooth(g);
        List<CharacterSnapshot> characters = snapshot.characters();
        Floor floor = snapshot.floor();
        CharacterSnapshot chosen = characters.stream()
                .filter(character -> character.id().equals(selected))
                .findFirst()
                .or(() -> characters.stream().findFirst())
                .orElse(null);
        List<CharacterSnapshot> detailed =
                chosen == null || characters.size() <= MAX_IN_DETAIL ? characters : List.of(chosen);
        g.setFont(UIManager.getFont("small.font"));
        Graphics2D metres = (Graphics2D) g.create();
        metres.transform(camera().transform());
        metres.clip(floor.room().shape());
        if (layers.contains(Layer.SIGHT)) {
            detailed.forEach(character -> CharacterPainter.cone(metres, character, floor));
        }
        snapshot.props().draw(metres);
        if (layers.contains(Layer.PATHS)) {
            detailed.forEach(character -> CharacterPainter.path(metres, character));
        }

        characters.stream()
                .filter(character -> !detailed.contains(character))
                .forEach(character -> CharacterPainter.body(metres, character, false));
        tagsAreSliding = layers.contains(Layer.GOALS) && nameTags.draw(g, detailed, camera(), getSize());
        detailed.forEach(character -> CharacterPainter.body(metres, character, character == chosen));
        snapshot.effects().draw(metres);
        metres.setClip(null);
        snapshot.overlay().draw(metres);
        metres.dispose();
        if (pausedByEditor) {
            drawNotice(g, "Paused by the editor");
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
        g.setColor(BACKGROUND);
        g.drawString(text, left, line * 3 / 4 + metrics.getAscent());
    }

    private static List<String> goals(WorldSnapshot snapshot) {
        return snapshot.characters().stream().map(CharacterSnapshot::goal).toList();
    }

    /** Scenery never changes, so it is drawn once for each size, in the screen's own pixels to keep it sharp. */
    private void drawBackdrop(Graphics2D g) {
        AffineTransform screen = g.getTransform();
        int width = (int) Math.ceil(getWidth() * screen.getScaleX());
        int height = (int) Math.ceil(getHeight() * screen.getScaleY());
        if (backdrop == null || backdrop.getWidth() != width || backdrop.getHeight() != height) {
            backdrop = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            Graphics2D image = backdrop.createGraphics();
            image.setColor(BACKGROUND);
            image.fillRect(0, 0, width, height);
            smooth(image);
            image.scale(screen.getScaleX(), screen.getScaleY());
            image.transform(camera().transform());
            scenery.draw(image);
            image.dispose();
        }
        g.drawImage(backdrop, AffineTransform.getScaleInstance(1 / screen.getScaleX(), 1 / screen.getScaleY()), null);
    }

    private void selectNearest(Vec pixel) {
        Vec point = camera().point(pixel);
        point.nearest(snapshot.characters().stream(), CharacterSnapshot::position)
                .filter(character -> character.position().distance(point) <= REACH)
                .ifPresent(character -> {
                    selected = character.id();
                    clicked.accept(selected);
                });
        repaint();
    }

    /** Returns the window's icon in several sizes: a portrait of the world's first character. */
    List<BufferedImage> icons() {
        return snapshot.characters().stream()
                .limit(1)
                .flatMap(character -> Stream.of(16, 32, 64, 128).map(size -> icon(character, size)))
                .toList();
    }

    private static BufferedImage icon(CharacterSnapshot character, int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        smooth(g);
        g.setColor(ICON_TILE);
        g.fillRoundRect(0, 0, size, size, size * 2 / 5, size * 2 / 5);
        g.translate(size / 2.0, size / 2.0);
        g.scale(size / ICON_METRES, size / ICON_METRES);
        g.rotate(-Math.PI / 2);
        character.body().draw(g);
        g.dispose();
        return image;
    }

    Camera camera() {
        return Camera.showing(snapshot.floor().room(), getWidth(), getHeight());
    }

    private static void smooth(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }
}
