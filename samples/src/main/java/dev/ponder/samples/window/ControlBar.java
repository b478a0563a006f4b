package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.samples.window.FloorView.Layer;
import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;

/** The window's toolbar: pause, speed, the clock and the layers to show. Each button has a key. */
final class ControlBar extends JToolBar {
    private final JLabel clock = new JLabel();

    ControlBar(PlaybackSettings playback, FloorView view, Consumer<Boolean> keepOnTop) {
        setFloatable(false);
        setBorder(BorderFactory.createEmptyBorder(4, 10, 4, 10));
        toggle("Pause", "SPACE", playback::setPaused);
        addSeparator();
        ButtonGroup speeds = new ButtonGroup();
        speeds.add(speed("½×", "1", 0.5, playback));
        speeds.add(speed("1×", "2", 1, playback));
        speeds.add(speed("2×", "3", 2, playback));
        speeds.add(speed("4×", "4", 4, playback));
        addSeparator();
        add(Box.createHorizontalStrut(6));
        add(clock);
        add(Box.createHorizontalGlue());
        layer("Goals", "G", Layer.GOALS, view);
        layer("Cones", "C", Layer.SIGHT, view);
        layer("Paths", "P", Layer.PATHS, view);
        add(Box.createHorizontalStrut(3));
        toggle("On top", "O", keepOnTop).setToolTipText("Stay in view while you work in the editor. Key: O");
    }

    void setTime(double seconds) {
        clock.setText(String.format(Locale.ROOT, "%d:%02d", (long) seconds / 60, (long) seconds % 60));
    }

    private JToggleButton speed(String text, String key, double speed, PlaybackSettings playback) {
        JToggleButton button = toggle(text, key, on -> playback.setSpeed(speed));
        button.setSelected(speed == playback.speed());
        return button;
    }

    private void layer(String text, String key, Layer layer, FloorView view) {
        add(Box.createHorizontalStrut(3));
        toggle(text, key, on -> view.setShown(layer, on)).setSelected(true);
    }

    private JToggleButton toggle(String text, String key, Consumer<Boolean> changed) {
        JToggleButton button = new JToggleButton(text);
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        button.setToolTipText("Key: " + KeyEvent.getKeyText(stroke.getKeyCode()));
        button.setFocusable(false);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "toolbar.margin: 4,5,4,5; toolbar.selectedBackground: #2E436E; toolbar.selectedForeground: #ECEDF0");
        button.addActionListener(event -> changed.accept(button.isSelected()));
        button.registerKeyboardAction(event -> button.doClick(0), stroke, WHEN_IN_FOCUSED_WINDOW);
        add(button);
        return button;
    }
}
