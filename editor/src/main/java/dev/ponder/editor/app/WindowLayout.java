package dev.ponder.editor.app;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.samples.window.EditorChannel;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JSplitPane;

/** Arranges the panels in split panes, and stores their sizes and the window's bounds in the settings. */
final class WindowLayout {
    private static final double SITUATION_SHARE = 0.45;

    /** Room for its heading, a notice, and the winner with its rivals. */
    private static final int MIN_RANKING_HEIGHT = 190;

    private final JFrame window;
    private final Settings settings;
    private final Map<String, IntSupplier> sizes = new LinkedHashMap<>();

    WindowLayout(JFrame window, Settings settings) {
        this.window = window;
        this.settings = settings;
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int width = Math.min(screen.width, settings.number("width", usualWidth(screen.width)));
        int height = Math.min(
                screen.height, settings.number("height", Math.max(UIScale.scale(1100), screen.height * 9 / 10)));
        Rectangle bounds = new Rectangle(
                settings.number("x", screen.x + screen.width - width), settings.number("y", screen.y), width, height);
        boolean onScreen = Arrays.stream(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(device ->
                        device.getDefaultConfiguration().getBounds().contains(bounds.getCenterX(), bounds.y + 10));
        window.setBounds(onScreen ? bounds : new Rectangle(screen.x, screen.y, width, height));
        window.setMinimumSize(new Dimension(
                Math.min(screen.width, UIScale.scale(1000)), Math.min(screen.height, UIScale.scale(600))));
        // Some desktops treat an undecorated window of the screen's size as full-screen,
        // and put it above always-on-top windows.
        boolean fillsScreen =
                JFrame.isDefaultLookAndFeelDecorated() && bounds.getSize().equals(screen.getSize());
        window.setExtendedState(
                fillsScreen || settings.number("maximised", 0) != 0 ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
    }

    /** Leaves room for a sample's world beside it, on a screen that can spare that. */
    static int usualWidth(int screen) {
        int rest = screen - UIScale.scale(EditorChannel.MIN_WIDTH);
        return Math.min(Math.max(UIScale.scale(1440), screen * 2 / 3), rest >= UIScale.scale(1280) ? rest : screen);
    }

    JComponent arrange(JComponent outline, JComponent centre, JComponent situation, JComponent ranking) {
        boolean narrow = window.getWidth() < UIScale.scale(1400);
        JSplitPane right = split(JSplitPane.VERTICAL_SPLIT, situation, ranking, SITUATION_SHARE);
        remember("situation", situation, (int) (ScaledGraphics.unscaled(window.getHeight()) * SITUATION_SHARE), false);
        right.setDividerLocation(situation.getPreferredSize().height);
        int width = (int) ScaledGraphics.unscaled(window.getWidth());
        remember("side", right, narrow ? 360 : Math.max(400, width / 5), true);
        remember("outline", outline, narrow ? 236 : Math.max(250, width / 8), true);
        centre.setPreferredSize(new Dimension(0, 0));
        situation.setMinimumSize(UIScale.scale(new Dimension(290, 110)));
        ranking.setMinimumSize(UIScale.scale(new Dimension(290, MIN_RANKING_HEIGHT)));
        outline.setMinimumSize(UIScale.scale(new Dimension(150, 0)));
        centre.setMinimumSize(UIScale.scale(new Dimension(400, 0)));
        return split(JSplitPane.HORIZONTAL_SPLIT, outline, split(JSplitPane.HORIZONTAL_SPLIT, centre, right, 1), 0);
    }

    void store() {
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

    private void remember(String key, JComponent part, int usual, boolean across) {
        int size = UIScale.scale(settings.number(key, usual));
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
