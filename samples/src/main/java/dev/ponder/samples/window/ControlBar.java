package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.samples.window.FloorView.Layer;
import dev.ponder.samples.world.Vec;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;

/** One of the window's two toolbars. Each button has a key. */
@SuppressWarnings("serial")
final class ControlBar extends JToolBar {
    private ControlBar() {
        setFloatable(false);
        setBorder(BorderFactory.createEmptyBorder(3, 8, 3, 8));
    }

    /** Returns the one for pause, speed and the window itself. */
    static ControlBar ofPlayback(
            PlaybackSettings playback, JLabel clock, Consumer<Boolean> showTips, Consumer<Boolean> keepOnTop) {
        ControlBar bar = new ControlBar();
        bar.toggle("Pause", "SPACE", "Stop the clock", playback::setPaused);
        bar.addSeparator();
        ButtonGroup speeds = new ButtonGroup();
        List<String> labels = List.of("½×", "1×", "2×", "4×");
        for (int i = 0; i < labels.size(); i++) {
            double speed = Math.scalb(0.5, i);
            AbstractButton button = bar.toggle(
                    labels.get(i), String.valueOf(i + 1), "Run at this speed", on -> playback.setSpeed(speed));
            button.setSelected(speed == playback.speed());
            speeds.add(button);
        }
        bar.add(Box.createHorizontalStrut(6));
        bar.add(clock);
        bar.add(Box.createHorizontalGlue());
        bar.toggle("Tips", "F1", "Show the controls, and things to try", showTips)
                .setSelected(true);
        bar.toggle("On top", "O", "Stay in view while you work in the editor", keepOnTop);
        return bar;
    }

    /** Returns the one for what is in view. */
    static ControlBar ofView(FloorView view) {
        ControlBar bar = new ControlBar();
        DoubleConsumer zoom = factor -> view.zoom(factor, new Vec(view.getWidth() / 2.0, view.getHeight() / 2.0));
        bar.button("−", "MINUS", "Zoom out; so does the wheel", () -> zoom.accept(1 / ViewMouse.ZOOM_STEP));
        bar.button(
                "+",
                "EQUALS",
                "Zoom in. To pan, drag with Shift or the middle button",
                () -> zoom.accept(ViewMouse.ZOOM_STEP));
        bar.button("Fit", "0", "Show the whole floor", () -> {
            view.framing.showAll();
            view.setFollowing(false);
        });
        AbstractButton follow =
                bar.toggle("Follow", "L", "Keep the chosen character in the middle", view::setFollowing);
        view.addPropertyChangeListener("following", change -> follow.setSelected((Boolean) change.getNewValue()));
        bar.add(Box.createHorizontalGlue());
        bar.toggle("Goals", "G", "Show colours, signs and tags", on -> view.setShown(Layer.GOALS, on))
                .setSelected(true);
        bar.toggle("Cones", "C", "Show what they can see", on -> view.setShown(Layer.SIGHT, on))
                .setSelected(true);
        bar.toggle("Paths", "P", "Show the chosen one's path and target", on -> view.setShown(Layer.PATHS, on))
                .setSelected(true);
        return bar;
    }

    private AbstractButton toggle(String text, String key, String tip, Consumer<Boolean> changed) {
        JToggleButton button = new JToggleButton(text);
        install(button, key, tip, () -> changed.accept(button.isSelected()));
        return button;
    }

    private void button(String text, String key, String tip, Runnable action) {
        install(new JButton(text), key, tip, action);
    }

    private void install(AbstractButton button, String key, String tip, Runnable action) {
        KeyStroke stroke = KeyStroke.getKeyStroke(key);
        button.setToolTipText(tip + ". Key: " + KeyEvent.getKeyText(stroke.getKeyCode()));
        button.setFocusable(false);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "toolbar.margin: 4,5,4,5; toolbar.selectedBackground: #2E436E; toolbar.selectedForeground: #ECEDF0");
        button.addActionListener(event -> action.run());
        button.registerKeyboardAction(event -> button.doClick(0), stroke, WHEN_IN_FOCUSED_WINDOW);
        add(button);
        add(Box.createHorizontalStrut(2));
    }
}
