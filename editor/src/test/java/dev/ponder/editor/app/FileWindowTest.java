package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.Showing.ranking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.workspace.Recovery;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FileWindowTest extends WindowFixture {
    private static final Design PULLED = Renames.rename(GUARD, new Place(Section.TASK, 1), "Walk the walls");
    private static final Design EDITED = Renames.rename(GUARD, new Place(Section.TASK, 0).child(0), "Weary");

    @BeforeEach
    void openTheGuard() throws IOException {
        open(GUARD);
    }

    private void clickTheCloseBox() {
        Toolkit.getDefaultToolkit()
                .getSystemEventQueue()
                .postEvent(new WindowEvent(editor.window(), WindowEvent.WINDOW_CLOSING));
    }

    private void awaitClosed() {
        assertThat(editor.closed()).succeedsWithin(EventThread.DEADLINE);
    }

    @Test
    void closingWithNothingUnsavedAsksNothing() {
        clickTheCloseBox();
        awaitClosed();
    }

    @Test
    void closingCountsTextThatIsStillInAField() {
        type("Name", "Weary");
        clickTheCloseBox();
        answer("Save the changes", "Save");
        awaitClosed();
        assertThat(DesignFile.read(file())).isEqualTo(EDITED);
    }

    @Test
    void closingCanBeCancelledOrDropTheEdits() throws IOException {
        type("Name", "Weary");
        choose(Command.CLOSE);
        answer("Save the changes", "Cancel");
        assertThat(design()).isEqualTo(EDITED);

        clickTheCloseBox();
        answer("Save the changes", "Don't Save");
        awaitClosed();
        assertThat(DesignFile.read(file())).isEqualTo(GUARD);
        assertThat(new Recovery(home().resolve("recovery")).orphans()).isEmpty();
    }

    @Test
    void aFileThatChangesOnDiskIsReloaded() throws IOException {
        DesignFile.save(PULLED, file());
        eventually(() -> {
            assertThat(ranking()).contains("Walk the walls");
            assertThat(work().isUnsaved()).isFalse();
        });
    }

    @Test
    void unsavedEditsCanBeKeptOverAChangeOnDisk() throws IOException {
        type("Name", "Weary");
        DesignFile.save(PULLED, file());
        answer("has changed on disk", "Keep Mine");
        assertThat(design()).isEqualTo(EDITED);
        assertThat(DesignFile.read(file())).isEqualTo(PULLED);

        choose(Command.SAVE);
        eventually(() -> assertThat(DesignFile.read(file())).isEqualTo(EDITED));
    }

    @Test
    void undoBringsBackTheEditsThatAReloadReplaced() throws IOException {
        enter("Name", "Weary");
        DesignFile.save(PULLED, file());
        answer("has changed on disk", "Reload");
        eventually(() -> assertThat(design()).isEqualTo(PULLED));

        choose(Command.UNDO);
        assertThat(design()).isEqualTo(EDITED);
    }

    @Test
    void aFileSpoiledOnDiskLeavesTheDesignOnScreen() throws IOException {
        Files.writeString(file(), "<<<<<<< HEAD\n");
        answer("cannot be read", "OK");
        assertThat(design()).isEqualTo(GUARD);
    }
}
