package dev.ponder.editor.app;

import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import dev.ponder.samples.Sample;
import dev.ponder.samples.window.EditorChannel;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts a sample world in a separate process, like a real game, and attaches the editor to it. */
final class SampleRunner {
    private static final String MAIN = "dev.ponder.editor.cli.Main";
    private static final List<String> SCALES = List.of("sun.java2d.uiScale", "flatlaf.uiScale");
    private static final Pattern ADDRESS = Pattern.compile("127\\.0\\.0\\.1:\\d+");

    private final JFrame window;
    private final WindowLayout layout;
    private final Workspace workspace;
    private final LiveLink liveLink;
    private final Dialogs dialogs;
    private final StatusBar status;
    private final Thread endWithEditor = new Thread(this::stop, "ponder-sample-end");
    private final AtomicReference<@Nullable Process> running = new AtomicReference<>();

    SampleRunner(
            JFrame window,
            WindowLayout layout,
            Workspace workspace,
            LiveLink liveLink,
            Dialogs dialogs,
            StatusBar status) {
        this.layout = layout;
        this.window = window;
        this.workspace = workspace;
        this.liveLink = liveLink;
        this.dialogs = dialogs;
        this.status = status;
        Runtime.getRuntime().addShutdownHook(endWithEditor);
    }

    void install(CommandActions actions) {
        actions.when(Command.SHOW_WORLD, state -> running.get() != null, this::showWorld);
        JButton link = Controls.withTip(
                Controls.button("Show the world", "link", () -> actions.run(Command.SHOW_WORLD)),
                "Bring the sample's window forward. " + EditorChannel.KEY_NAME
                        + " goes there and back, and its On top button keeps it in view.");
        link.setText("Show the world (" + EditorChannel.KEY_NAME + ")");
        workspace.listen(state -> link.setVisible(running.get() != null));
        status.addButton(link);
    }

    void run(Sample sample) {
        List<String> arguments = new ArrayList<>();

        SCALES.stream()
                .filter(key -> System.getProperty(key) != null)
                .forEach(key -> arguments.add("-D" + key + "=" + System.getProperty(key)));
        arguments.addAll(List.of(MAIN, "sample", sample.worldName(), "--port", "0"));
        start(sample.title(), arguments);
    }

    /** Starts Java with this process's classes and those arguments, and attaches to the address that it prints. */
    void start(String title, List<String> arguments) {
        stop();
        liveLink.detach();
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                EditorChannel.option(layout.tile())));
        command.addAll(arguments);
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            running.set(process);
            status.startWork("Starting " + title + "…", this::stopAndUntile);
            FileWorker.daemon(() -> follow(process, title), "ponder-sample").start();
        } catch (IOException e) {
            layout.untile();
            dialogs.tell(title + " could not be started", UnreadableException.reason(e));
        }
    }

    void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(endWithEditor);
    }

    private void stopAndUntile() {
        stop();
        layout.untile();
    }

    private void stop() {
        Process process = running.getAndSet(null);
        if (process != null) {
            process.destroy();
        }
    }

    private void showWorld() {
        Process process = running.get();
        if (process != null) {
            new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8).println(EditorChannel.RAISE);
        }
    }

    /** Reads to the end, so that the world never blocks on a full pipe. */
    private void follow(Process process, String title) {
        String last = "It ended without a word.";
        boolean listening = false;
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                Matcher address = ADDRESS.matcher(line);
                last = line;
                if (line.equals(EditorChannel.RAISE)) {
                    ifCurrent(process, () -> EditorChannel.raise(window));
                } else if (!listening && address.find()) {
                    listening = true;
                    ifCurrent(process, () -> {
                        status.endWork();
                        liveLink.attach(GameAddress.parse(address.group()), "");
                    });
                }
            }
        } catch (IOException e) {
            last = UnreadableException.reason(e);
        }
        String failure = listening ? null : last;
        ifCurrent(process, () -> {
            running.set(null);
            layout.untile();
            if (failure != null) {
                status.endWork();
                dialogs.tell(title + " could not be started", failure);
            }
        });
        SwingUtilities.invokeLater(workspace::notifyListeners);
    }

    private void ifCurrent(Process process, Runnable outcome) {
        SwingUtilities.invokeLater(() -> {
            if (running.get() == process) {
                outcome.run();
            }
        });
    }
}
