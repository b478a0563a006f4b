package dev.ponder.editor.app;

import java.awt.Desktop;
import java.awt.desktop.AboutEvent;
import java.awt.desktop.AboutHandler;
import java.awt.desktop.OpenFilesEvent;
import java.awt.desktop.OpenFilesHandler;
import java.awt.desktop.QuitEvent;
import java.awt.desktop.QuitHandler;
import java.awt.desktop.QuitResponse;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Answers the requests that macOS sends to an application: quit (also at logout), open a file, and About. */
record MacHandlers(EditorWindow editor, FileCommands files, Dialogs dialogs)
        implements QuitHandler, OpenFilesHandler, AboutHandler {
    void install(Desktop desktop) {
        desktop.setQuitHandler(this);
        desktop.setOpenFileHandler(this);
        desktop.setAboutHandler(this);
    }

    /** Cancelling the quit also cancels a logout, so that happens only to protect unsaved edits. */
    @Override
    public void handleQuitRequestWith(QuitEvent event, QuitResponse response) {
        if (dialogs.isAsking() && editor.workspace().now().isUnsaved()) {
            response.cancelQuit();
        } else {
            files.leave(
                    () -> {
                        editor.close();
                        var unused = editor.closed().thenRun(response::performQuit);
                    },
                    response::cancelQuit);
        }
    }

    @Override
    public void openFiles(OpenFilesEvent event) {
        open(event.getFiles());
    }

    /** The window has one design at a time, so it takes the first file. One that is already open keeps its edits. */
    void open(List<File> chosen) {
        Path file = chosen.get(0).toPath().toAbsolutePath().normalize();
        if (dialogs.isAsking() || file.equals(editor.workspace().now().file())) {
            editor.window().toFront();
        } else if (EditorWindow.isRecording(file)) {
            editor.openRecording(file);
        } else {
            files.open(file);
        }
    }

    @Override
    public void handleAbout(AboutEvent event) {
        Help.showAbout(dialogs);
    }
}
