package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.app.OnScreen.named;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Recovery;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests recovering unsaved edits after an editor was killed. */
class RecoveryWindowTest extends WindowFixture {
    private static final String UNSAVED = "An hour of work";

    /** An editor in a process of its own, which edits a file and never saves it. It ends with its parent's pipe. */
    static final class OtherEditor {
        private OtherEditor() {}

        public static void main(String[] args) throws IOException {
            VirtualScreen.install();
            EventThread.run(() -> {
                EditorWindow other = new EditorWindow(Path.of(args[0])).show();
                other.open(Document.read(Path.of(args[1])));
                other.workspace().edit("Change Note", design -> design.withNote(UNSAVED));
            });
            System.in.transferTo(OutputStream.nullOutputStream());
            Runtime.getRuntime().halt(0);
        }
    }

    private Process other;

    @BeforeEach
    void startAnotherEditorWithUnsavedWork() throws IOException {
        DesignFile.save(GUARD, file());
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                OtherEditor.class.getName(),
                home().toString(),
                file().toString()));
        Path log = folder.resolve("other.log");
        other = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        EventThread.once(() -> assertThat(home().resolve("recovery"))
                .as(Files.readString(log))
                .isDirectoryContaining("glob:**.ponder.json"));
    }

    @AfterEach
    void killTheOtherEditor() throws InterruptedException {
        other.destroyForcibly().waitFor();
    }

    @Test
    void theWorkOfAKilledEditorIsOfferedBack() throws Exception {
        killTheOtherEditor();
        start();
        answer("Recover unsaved changes to guard.ponder.json", "Recover");
        eventually(() -> assertThat(design()).isEqualTo(GUARD.withNote(UNSAVED)));
        assertThat(state().isUnsaved()).isTrue();
        assertThat(DesignFile.read(file())).isEqualTo(GUARD);

        choose(Command.SAVE);
        eventually(() -> assertThat(home().resolve("recovery")).isEmptyDirectory());
        assertThat(DesignFile.read(file()).note()).isEqualTo(UNSAVED);
    }

    @Test
    void recoveredWorkDoesNotSilentlyReplaceANewerFile() throws Exception {
        killTheOtherEditor();
        Design pulled = GUARD.withName("Pulled");
        DesignFile.save(pulled, file());
        start();
        answer("Recover unsaved changes", "Recover");
        eventually(() -> assertThat(design().note()).isEqualTo(UNSAVED));

        choose(Command.SAVE);
        answer("has changed on disk", "Cancel");
        assertThat(DesignFile.read(file())).isEqualTo(pulled);
        choose(Command.SAVE);
        answer("has changed on disk", "Replace");
        eventually(() -> assertThat(DesignFile.read(file())).isEqualTo(GUARD.withNote(UNSAVED)));
    }

    @Test
    void aCopyFromTheFirstReleaseIsAlwaysAskedAbout() throws Exception {
        killTheOtherEditor();
        try (DirectoryStream<Path> locks = Files.newDirectoryStream(home().resolve("recovery"), "*.lock")) {
            Files.writeString(locks.iterator().next(), "guard.ponder.json\n" + file());
        }
        start();
        answer("Recover unsaved changes", "Recover");
        eventually(() -> assertThat(design().note()).isEqualTo(UNSAVED));

        choose(Command.SAVE);
        answer("may have changed on disk", "Cancel");
        assertThat(DesignFile.read(file())).isEqualTo(GUARD);
    }

    @Test
    void theWorkOfAnEditorThatStillRunsIsLeftAlone() throws Exception {
        open(GUARD);
        // File work is done in order, so once this save is reported the search for lost work is over.
        choose(Command.SAVE);
        eventually(() -> assertThat(named("Notice", JLabel.class).getText()).startsWith("Saved"));
        assertThat(EventThread.ask(OnScreen::question)).isNull();

        killTheOtherEditor();
        assertThat(new Recovery(home().resolve("recovery")).orphans())
                .extracting(orphan -> orphan.design().note())
                .containsExactly(UNSAVED);
    }
}
