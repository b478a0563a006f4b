package dev.ponder.samples.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.World;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window on a running world. Any thread may open, feed and close it. */
public final class WorldWindow implements AutoCloseable {

    private static final int FRAME_MILLIS = 25;

    /** The editor's greys, with a title bar and an edge that set the window off against it. */
    private static final Map<String, String> COLOURS = Map.of(
            "@background",
            "#2B2D30",
            "@foreground",
            "#DFE1E5",
            "TitlePane.unifiedBackground",
            "false",
            "TitlePane.background",
            "#2E436E",
            "TitlePane.inactiveBackground",
            "#343C4D",
            "RootPane.activeBorderColor",
            "#5577BB",
            "RootPane.inactiveBorderColor",
            "#5A6275");

    private final AtomicReference<@Nullable WorldSnapshot> waiting = new AtomicReference<>();
    private final JFrame frame;
    private volatile boolean pausedByEditor;
    private volatile String flashed = "";
    private volatile Instant flashEnds = Instant.MIN;

    private WorldWindow(String title, FloorView view, Captions captions, PlaybackSettings playback) {
        frame = new JFrame(title);
        JLabel clock = new JLabel();
        JPanel bottom = new JPanel(new BorderLayout());
        bottom.add(ControlBar.ofView(view), BorderLayout.NORTH);
        bottom.add(captions);
        frame.add(
                ControlBar.ofPlayback(playback, clock, captions::setTipsShown, frame::setAlwaysOnTop),
                BorderLayout.NORTH);
        Timer frames = new Timer(FRAME_MILLIS, event -> {
            WorldSnapshot snapshot = waiting.getAndSet(null);
            if (snapshot != null) {
                view.display(snapshot);
                view.setNotice(
                        Instant.now().isBefore(flashEnds) ? flashed : pausedByEditor ? "Paused by the editor" : "");
                captions.display(snapshot);
                long seconds = (long) snapshot.time();
                clock.setText(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
            }
        });

        for (String key : List.of("F6", "F9")) {
            view.registerKeyboardAction(
                    event -> playback.saveOrLoad(key.equals("F6")),
                    KeyStroke.getKeyStroke(key),
                    JComponent.WHEN_IN_FOCUSED_WINDOW);
        }
        frame.add(view);
        frame.add(bottom, BorderLayout.SOUTH);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                frames.stop();
                playback.close();
            }
        });
        frame.setMinimumSize(UIScale.scale(new Dimension(EditorChannel.MIN_WIDTH, 520)));
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(screen.width, screen.height), screen.height * 9 / 10);
        if (!EditorChannel.join(frame, playback::close)) {
            frame.setLocationByPlatform(true);
        }
        frame.setVisible(true);
        frames.start();
    }

    public static WorldWindow open(String title, String story, World<?> world, PlaybackSettings playback) {
        WorldSnapshot first = world.snapshot(null);
        Guide guide = world.guide();
        return CompletableFuture.supplyAsync(
                        () -> {
                            FlatInterFont.installLazy();
                            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
                            FlatLaf.setGlobalExtraDefaults(COLOURS);
                            FlatDarkLaf.setup();
                            JFrame.setDefaultLookAndFeelDecorated(SystemInfo.isLinux);
                            FloorView view = new FloorView(world.scenery(), first);
                            new ViewMouse(view, playback::click);
                            new PlayerInput(view, world.controls());
                            WorldWindow window = new WorldWindow(title, view, new Captions(story, guide), playback);
                            window.frame.setIconImages(
                                    WindowIcon.inAllSizes(first.characters().get(0)));
                            return window;
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    /** Returns whether the window has taken the last snapshot that it was given. */
    public boolean wantsSnapshot() {
        return waiting.get() == null;
    }

    /** Shows the world, and whether an editor has it paused. */
    public void show(WorldSnapshot snapshot, boolean heldByEditor) {
        pausedByEditor = heldByEditor;
        waiting.set(snapshot);
    }

    /** Shows a few words over the floor for a moment. */
    public void flash(String words) {
        flashed = words;
        flashEnds = Instant.now().plusMillis(1200);
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(frame::dispose);
    }
}
