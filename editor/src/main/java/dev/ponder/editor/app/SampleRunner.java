package dev.ponder.editor.app;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.live.Address;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Attachment;
import dev.ponder.file.UnreadableException;
import dev.ponder.samples.Sample;
import dev.ponder.samples.window.WorldWindow;
import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Runs a sample world as a process of its own, as a real game would be, and attaches to it. */
final class SampleRunner {
    private static final String MAIN = "dev.ponder.editor.cli.Main";
    private static final Pattern ADDRESS = Pattern.compile("127\\.0\\.0\\.1:\\d+");

    private final Attachment attachment;
    private final Dialogs dialogs;
    private final StatusBar status;
    private final Thread endWithEditor = new Thread(this::stop, "ponder-sample-end");
    private final AtomicReference<@Nullable Process> running = new AtomicReference<>();

    SampleRunner(Attachment attachment, Dialogs dialogs, StatusBar status) {
        this.attachment = attachment;
        this.dialogs = dialogs;
        this.status = status;
        Runtime.getRuntime().addShutdownHook(endWithEditor);
    }

    /** Takes the editor's bounds, to put the world's window beside them or else over their least used corner. */
    void run(Sample sample, Rectangle editor, Rectangle screen) {
        stop();
        attachment.detach();
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-D" + WorldWindow.BOUNDS + "=" + place(editor, screen),
                "-cp",
                System.getProperty("java.class.path"),
                MAIN,
                "sample",
                sample.worldName(),
                "--port",
                "0");
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            running.set(process);
            status.startWork("Starting " + sample.title() + "…", this::stop);
            Disk.daemon(() -> follow(process, sample), "ponder-sample").start();
        } catch (IOException e) {
            dialogs.tell(sample.title() + " could not be started", UnreadableException.reason(e));
        }
    }

    private static String place(Rectangle editor, Rectangle screen) {
        int room = editor.x - screen.x;
        int width = Math.max(UIScale.scale(520), Math.min(UIScale.scale(900), room));
        int height = width * 3 / 4;
        return Stream.of(
                        Math.max(screen.x, editor.x - width),
                        room >= width ? editor.y : editor.y + editor.height - height - UIScale.scale(27),
                        width,
                        height)
                .map(String::valueOf)
                .collect(joining(","));
    }

    void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(endWithEditor);
    }

    private void stop() {
        Process process = running.getAndSet(null);
        if (process != null) {
            process.destroy();
        }
    }

    /** Reads to the end, so that the world never blocks on a full pipe. */
    private void follow(Process process, Sample sample) {
        String last = "It ended without a word.";
        boolean listening = false;
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                Matcher address = ADDRESS.matcher(line);
                last = line;
                if (!listening && address.find()) {
                    listening = true;
                    ifCurrent(process, () -> attachment.attach(Address.parse(address.group()), ""));
                }
            }
        } catch (IOException e) {
            last = UnreadableException.reason(e);
        }
        String why = last;
        if (!listening) {
            ifCurrent(process, () -> dialogs.tell(sample.title() + " could not be started", why));
        }
    }

    private void ifCurrent(Process process, Runnable outcome) {
        SwingUtilities.invokeLater(() -> {
            if (running.get() == process) {
                status.endWork();
                outcome.run();
            }
        });
    }
}
