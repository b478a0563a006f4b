package dev.ponder.samples.window;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Frame;
import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Lets a world's window and the editor that launched it raise each other, over the process's standard streams. */
public final class EditorChannel {
    /** The key that goes from either window to the other. */
    public static final String KEY = "F3";

    /** The same on a Mac, where a function key needs fn. */
    public static final String MAC_KEY = "meta 9";

    /** What labels call the key on this system. */
    public static final String KEY_NAME = SystemInfo.isMacOS ? "⌘9" : KEY;

    /** The line, on the world's standard input or output, that asks the other side to bring its window forward. */
    public static final String RAISE = "raise";

    public static final int MIN_WIDTH = 380;

    private static final String BOUNDS = "ponder.sample.bounds";

    private EditorChannel() {}

    /** Returns the JVM option that tells a world that the editor launched it, and where to put its window. */
    public static String option(Rectangle bounds) {
        return "-D" + BOUNDS + "=" + bounds.x + "," + bounds.y + "," + bounds.width + "," + bounds.height;
    }

    public static void raise(Frame window) {
        window.setExtendedState(window.getExtendedState() & ~Frame.ICONIFIED);
        // Most desktops only flash a window that a process in the background brings forward, unless it is on top.
        boolean onTop = window.isAlwaysOnTop();
        window.setAlwaysOnTop(true);
        window.toFront();

        window.setAlwaysOnTop(onTop);
    }

    /** Places the window and follows the editor, if one started this process, and returns whether one did. */
    static boolean join(JFrame window, Runnable editorGone) {
        String bounds = System.getProperty(BOUNDS);
        if (bounds == null) {
            return false;
        }
        int[] sides = Stream.of(bounds.split(",")).mapToInt(Integer::parseInt).toArray();
        window.setBounds(sides[0], sides[1], sides[2], sides[3]);
        window.setTitle(window.getTitle() + "  ·  " + KEY_NAME + " for the editor");
        window.getRootPane()
                .registerKeyboardAction(
                        event -> System.out.println(RAISE),
                        KeyStroke.getKeyStroke(SystemInfo.isMacOS ? MAC_KEY : KEY),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        Thread listener = new Thread(
                () -> readCommands(
                        new InputStreamReader(System.in, StandardCharsets.UTF_8),
                        () -> SwingUtilities.invokeLater(() -> raise(window)),
                        editorGone),
                "ponder-companion");
        listener.setDaemon(true);
        listener.start();
        return true;
    }

    /** The input ends when the editor does, even if that was killed. */
    static void readCommands(Reader editor, Runnable raise, Runnable editorGone) {
        new BufferedReader(editor).lines().filter(RAISE::equals).forEach(line -> raise.run());
        editorGone.run();
    }
}
