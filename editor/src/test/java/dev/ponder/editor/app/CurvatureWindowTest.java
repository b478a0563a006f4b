package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static dev.ponder.editor.exchange.curvature.Saved.behaviour;
import static dev.ponder.editor.exchange.curvature.Saved.project;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Task;
import dev.ponder.editor.disk.DesignFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests opening a Curvature project in the window. */
class CurvatureWindowTest extends WindowFixture {
    @Test
    void aProjectOpensUnsavedWithItsWarningsAndIsSavedElsewhere() throws IOException {
        String xml = project(behaviour("Graze"), behaviour("Sulk").with("Weight", -1.0))
                .xml();
        Path project = Files.writeString(folder.resolve("farm.xml"), xml);
        start();
        choose(Command.OPEN);
        nameFile(project);
        eventually(() -> assertThat(OnScreen.text("Details")).contains("\"Sulk\": its weight -1"));
        answer("1 warning", "OK");
        assertThat(state().isUnsaved()).isTrue();

        choose(Command.SAVE);
        nameFile(file());
        eventually(() -> assertThat(state().isUnsaved()).isFalse());
        assertThat(DesignFile.read(file()).tasks()).map(Task::name).containsExactly("Graze", "Sulk");
        assertThat(Files.readString(project)).isEqualTo(xml);
    }
}
