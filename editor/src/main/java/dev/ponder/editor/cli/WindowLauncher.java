package dev.ponder.editor.cli;

import com.formdev.flatlaf.util.SystemInfo;
import dev.dirs.ProjectDirectories;
import dev.ponder.editor.app.Editor;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Opens the editor from a command. */
final class WindowLauncher {
    private static final String HOME_VARIABLE = "PONDER_HOME";

    private WindowLauncher() {}

    /** Opens the window, lets the command start it off, and returns when it has closed. */
    static int run(Consumer<Editor> start) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Ponder");
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new BadInput(List.of(
                    "there is no display for the editor's window",
                    "The commands work without one: see \"ponder --help\"."));
        }
        Path home = Path.of(Objects.requireNonNullElseGet(
                System.getenv(HOME_VARIABLE), () -> ProjectDirectories.from("dev", "Ponder", "Ponder").dataDir));
        // Elsewhere the theme draws the title bar by itself, or the system's suits it.
        JFrame.setDefaultLookAndFeelDecorated(SystemInfo.isLinux);
        JDialog.setDefaultLookAndFeelDecorated(SystemInfo.isLinux);
        CompletableFuture.supplyAsync(
                        () -> {
                            Editor editor = new Editor(home);
                            start.accept(editor);
                            return editor;
                        },
                        SwingUtilities::invokeLater)
                .thenCompose(Editor::closed)
                .join();
        return Main.DONE;
    }
}
