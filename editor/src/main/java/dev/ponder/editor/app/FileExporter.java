package dev.ponder.editor.app;

import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Asks for a file name, writes the file in the background, and reports the result. */
record FileExporter(Workspace workspace, Dialogs dialogs, FileWorker disk, StatusBar status) {
    /** Suggests a name for the subject, in the folder of the open design. */
    void export(FileKind kind, String subject, IOConsumer<Path> writer) {
        write(dialogs.fileToSave(kind, workspace.now().file(), subject), writer);
    }

    /** Does nothing if the file is null, which is what a cancelled file chooser gives. */
    void write(@Nullable Path file, IOConsumer<Path> writer) {
        if (file != null) {
            status.tell("Saving " + file.getFileName() + "…");
            disk.write(() -> writer.accept(file), () -> status.tell("Saved " + file.getFileName()), why -> {
                status.tell("");
                dialogs.tell(file.getFileName() + " could not be saved", NewEntries.capitalised(why) + ".");
            });
        }
    }
}
