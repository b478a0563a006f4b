package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.awaitIdle;
import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;
import org.assertj.swing.keystroke.KeyStrokeMap;

/** The mouse and the keys. Each action returns once its event has arrived and the window has dealt with it. */
final class InputRobot {
    private static final int DRAG_STEPS = 4;
    private static final Map<Integer, Integer> MODIFIER_KEYS = Map.of(
            InputEvent.SHIFT_DOWN_MASK,
            KeyEvent.VK_SHIFT,
            InputEvent.CTRL_DOWN_MASK,
            KeyEvent.VK_CONTROL,
            InputEvent.ALT_DOWN_MASK,
            KeyEvent.VK_ALT,
            InputEvent.META_DOWN_MASK,
            KeyEvent.VK_META);

    private final Robot robot;
    private Point held;

    InputRobot() throws AWTException {
        robot = new Robot();
    }

    void click(Point onScreen) {
        press(onScreen);
        release();
    }

    /** Takes a key code, such as that of Shift. */
    void clickHolding(int key, Point onScreen) {
        robot.keyPress(key);
        try {
            click(onScreen);
        } finally {
            robot.keyRelease(key);
        }
    }

    void press(Point onScreen) {
        robot.mouseMove(onScreen.x, onScreen.y);
        held = onScreen;
        deliver(
                () -> robot.mousePress(InputEvent.BUTTON1_DOWN_MASK),
                event -> event.getID() == MouseEvent.MOUSE_PRESSED);
    }

    void dragTo(Point onScreen) {
        Point from = held;
        held = onScreen;
        deliver(
                () -> {
                    for (int step = 1; step <= DRAG_STEPS; step++) {
                        Point at = between(from, onScreen, (double) step / DRAG_STEPS);
                        robot.mouseMove(at.x, at.y);
                    }
                },
                event -> event instanceof MouseEvent mouse
                        && mouse.getID() == MouseEvent.MOUSE_DRAGGED
                        && mouse.getLocationOnScreen().equals(onScreen));
    }

    void release() {
        held = null;
        deliver(
                () -> robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK),
                event -> event.getID() == MouseEvent.MOUSE_RELEASED);
    }

    /** Lets go of what a failed test may have left held. */
    void letGo() {
        if (held != null) {
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
    }

    /** Takes a key as {@link KeyStroke#getKeyStroke(String)} reads it. */
    void hit(String key) {
        hit(KeyStroke.getKeyStroke(key));
    }

    void hit(KeyStroke stroke) {
        deliver(
                () -> strike(stroke),
                event -> event instanceof KeyEvent key
                        && key.getID() == KeyEvent.KEY_PRESSED
                        && key.getKeyCode() == stroke.getKeyCode());
    }

    /** Types over all the text of the field that has the focus. */
    void typeOver(String text) {
        JTextComponent field = (JTextComponent)
                ask(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
        hit(SystemInfo.isMacOS ? "meta A" : "control A");
        text.chars().forEach(letter -> strike(KeyStrokeMap.keyStrokeFor((char) letter)));
        eventually(() -> assertThat(field.getText()).isEqualTo(text));
    }

    /** Types at the caret, or over the selection. */
    void type(String text) {
        text.chars().forEach(letter -> hit(KeyStrokeMap.keyStrokeFor((char) letter)));
    }

    static Point between(Point from, Point to, double share) {
        return new Point(
                (int) Math.round(from.x + share * (to.x - from.x)), (int) Math.round(from.y + share * (to.y - from.y)));
    }

    private void strike(KeyStroke stroke) {
        List<Integer> modifiers = MODIFIER_KEYS.keySet().stream()
                .filter(mask -> (stroke.getModifiers() & mask) != 0)
                .map(MODIFIER_KEYS::get)
                .toList();
        modifiers.forEach(robot::keyPress);
        robot.keyPress(stroke.getKeyCode());
        robot.keyRelease(stroke.getKeyCode());
        modifiers.forEach(robot::keyRelease);
    }

    private static void deliver(Runnable gesture, Predicate<AWTEvent> last) {
        AtomicBoolean arrived = new AtomicBoolean();
        AWTEventListener listener = event -> arrived.compareAndSet(false, last.test(event));
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        listener,
                        AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
        try {
            gesture.run();
            eventually(
                    () -> assertThat(arrived).as("the event reached the window").isTrue());
        } finally {
            Toolkit.getDefaultToolkit().removeAWTEventListener(listener);
        }
        awaitIdle();
    }
}
