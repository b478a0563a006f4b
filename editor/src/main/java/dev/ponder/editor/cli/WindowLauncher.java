package dev.ponder.editor.cli;

import com.formdev.flatlaf.util.SystemInfo;
import dev.ponder.editor.app.EditorWindow;
import dev.ponder.editor.disk.ConflictedFile;
import dev.ponder.editor.exchange.curvature.CurvatureImport;
import dev.ponder.editor.workspace.DataFolder;
import dev.ponder.editor.workspace.Document;
import dev.ponder.file.UnreadableException;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Opens the editor from a command. */
final class WindowLauncher {

    private WindowLauncher() {}

    /** Opens the window on a design, a recording or a Curvature project, which is read while the window is built. */
    static int open(Path file) {
        return run(CompletableFuture.supplyAsync(() -> read(file)));
    }

    /** Opens the window, runs {@code start} on it, and returns when it has closed. */
    static int run(Consumer<EditorWindow> start) {
        return run(CompletableFuture.completedFuture(start));
    }

    private static int run(CompletableFuture<Consumer<EditorWindow>> start) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Ponder");
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            // An error in the file is reported in preference to the missing display.
            await(start);
            throw new BadInputException(List.of(
                    "there is no display for the editor's window",
                    "The commands work without one: see \"ponder --help\"."));
        }
        Path home = DataFolder.find();
        // Elsewhere the theme draws the title bar by itself, or the system's suits it.
        JFrame.setDefaultLookAndFeelDecorated(SystemInfo.isLinux);
        JDialog.setDefaultLookAndFeelDecorated(SystemInfo.isLinux);
        await(CompletableFuture.supplyAsync(
                        () -> {
                            EditorWindow editor = new EditorWindow(home);
                            start.join().accept(editor);
                            return editor.show();
                        },
                        SwingUtilities::invokeLater)
                .thenCompose(EditorWindow::closed));
        return Main.DONE;
    }

    private static Consumer<EditorWindow> read(Path file) {
        if (EditorWindow.isRecording(file) && Files.isRegularFile(file)) {
            return editor -> editor.openRecording(file);
        }
        if (EditorWindow.isProject(file)) {
            CurvatureImport imported = CurvatureImport.read(file);
            return editor -> editor.open(imported);
        }
        try {
            Document document = Document.read(file);
            return editor -> editor.open(document);
        } catch (UnreadableException e) {
            ConflictedFile conflicted = ConflictedFile.read(file, e);
            return editor -> editor.open(conflicted);
        }
    }

    private static void await(CompletableFuture<?> work) {
        try {
            work.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
