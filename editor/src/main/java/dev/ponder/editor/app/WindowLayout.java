package dev.ponder.editor.app;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.workspace.Settings;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JSplitPane;
import org.jspecify.annotations.Nullable;

/** Arranges the panels in split panes, and stores their sizes and the window's bounds in the settings. */
final class WindowLayout {
    static final int MIN_WIDTH = 900;

    private static final double SITUATION_SHARE = 0.45;

    /** Room for its heading, a notice, and the winner with its rivals. */
    private static final int MIN_RANKING_HEIGHT = 190;

    private final JFrame window;
    private final Settings settings;
    private final Map<String, IntSupplier> sizes = new LinkedHashMap<>();

    /** Gives the panes their widths: the remembered ones if it is passed true, or else those that suit the window. */
    private Consumer<Boolean> sizePanes = remembered -> {};

    /** Where the window was before it made room for a sample, or null. */
    private @Nullable Rectangle untiled;

    WindowLayout(JFrame window, Settings settings) {
        this.window = window;
        this.settings = settings;
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int width =
                Math.min(screen.width, settings.number("width", Math.max(UIScale.scale(1440), screen.width * 2 / 3)));
        int height = Math.min(
                screen.height, settings.number("height", Math.max(UIScale.scale(1100), screen.height * 9 / 10)));
        Rectangle bounds = new Rectangle(
                settings.number("x", screen.x + (screen.width - width) / 2),
                settings.number("y", screen.y),
                width,
                height);
        boolean onScreen = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(device ->
                        device.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y + 10));
        window.setBounds(onScreen ? bounds : new Rectangle(screen.x, screen.y, width, height));
        window.setMinimumSize(new Dimension(
                Math.min(screen.width, UIScale.scale(MIN_WIDTH)), Math.min(screen.height, UIScale.scale(600))));
        // Some desktops treat an undecorated window of the screen's size as full-screen,
        // and put it above always-on-top windows.
        boolean fillsScreen =
                JFrame.isDefaultLookAndFeelDecorated() && bounds.getSize().equals(screen.getSize());
        window.setExtendedState(
                fillsScreen || settings.number("maximised", 0) != 0 ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
    }

    /** Moves the window aside until {@link #untile}, and returns the rest of its screen. */
    Rectangle tile() {
        if (untiled == null) {
            store();
            untiled = window.getBounds();
        }
        GraphicsConfiguration display = window.getGraphicsConfiguration();
        Tiling tiling = Tiling.of(FlatUIUtils.subtractInsets(
                display.getBounds(), window.getToolkit().getScreenInsets(display)));
        window.setExtendedState(JFrame.NORMAL);
        window.setBounds(tiling.editor());
        sizePanes.accept(false);
        return tiling.world();
    }

    void untile() {
        if (untiled != null) {
            window.setBounds(untiled);
            untiled = null;
            sizePanes.accept(true);
            window.setExtendedState(settings.number("maximised", 0) != 0 ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
        }
    }

    JComponent arrange(JComponent outline, JComponent centre, JComponent situation, JComponent ranking) {

        JSplitPane right = split(JSplitPane.VERTICAL_SPLIT, situation, ranking, SITUATION_SHARE);
        setSize(
                "situation",
                situation,
                settings.number("situation", (int) (ScaledGraphics.unscaled(window.getHeight()) * SITUATION_SHARE)),
                false);
        right.setDividerLocation(situation.getPreferredSize().height);
        centre.setPreferredSize(new Dimension(0, 0));
        situation.setMinimumSize(UIScale.scale(new Dimension(290, 110)));
        ranking.setMinimumSize(UIScale.scale(new Dimension(290, MIN_RANKING_HEIGHT)));
        outline.setMinimumSize(UIScale.scale(new Dimension(150, 0)));
        centre.setMinimumSize(UIScale.scale(new Dimension(400, 0)));
        JSplitPane inner = split(JSplitPane.HORIZONTAL_SPLIT, centre, right, 1);
        JSplitPane outer = split(JSplitPane.HORIZONTAL_SPLIT, outline, inner, 0);
        sizePanes = remembered -> {
            int width = (int) ScaledGraphics.unscaled(window.getWidth());
            int side = Math.max(Math.min(400, Math.max(310, width * 28 / 100)), width / 5);
            int left = Math.max(Math.min(250, width * 185 / 1000), width / 8);
            setSize("side", right, remembered ? settings.number("side", side) : side, true);
            setSize("outline", outline, remembered ? settings.number("outline", left) : left, true);
            if (window.isShowing()) {
                window.validate();
                outer.resetToPreferredSizes();
                outer.validate();
                inner.resetToPreferredSizes();
            }
        };
        sizePanes.accept(true);
        return outer;
    }

    /** Stores nothing of a window that is beside a sample. */
    void store() {
        if (untiled != null) {
            return;
        }
        boolean maximised = (window.getExtendedState() & JFrame.MAXIMIZED_BOTH) != 0;
        settings.put("maximised", maximised ? 1 : 0);
        if (!maximised) {
            Map.of("x", window.getX(), "y", window.getY(), "width", window.getWidth(), "height", window.getHeight())
                    .forEach(settings::put);
        }
        sizes.forEach((key, size) -> {
            if (size.getAsInt() > 0) {
                settings.put(key, size.getAsInt());
            }
        });
    }

    private void setSize(String key, JComponent part, int unscaled, boolean across) {
        int size = UIScale.scale(unscaled);
        part.setPreferredSize(across ? new Dimension(size, 0) : new Dimension(0, size));
        sizes.put(key, () -> (int) ScaledGraphics.unscaled(across ? part.getWidth() : part.getHeight()));
    }

    private static JSplitPane split(int orientation, JComponent first, JComponent second, double firstShare) {
        JSplitPane split = new HairlineSplit(orientation, first, second);
        split.setResizeWeight(firstShare);
        return split;
    }

    /** A split pane whose divider is wide enough to drag but is painted as a thin line. */
    @SuppressWarnings("serial")
    private static final class HairlineSplit extends JSplitPane {
        HairlineSplit(int orientation, JComponent first, JComponent second) {
            super(orientation, true, first, second);
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            // The line goes on the side of the centre, whose background differs from the divider's.
            int at = getDividerLocation() + (getResizeWeight() < 1 ? getDividerSize() - 1 : 0);
            g.setColor(Palette.LINE.color());
            if (getOrientation() == HORIZONTAL_SPLIT) {
                g.fillRect(at, 0, 1, getHeight());
            } else {
                g.fillRect(0, at, getWidth(), 1);
            }
        }
    }
}
