package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** Tests exporting source code from the window. */
class ExportWindowTest extends WindowFixture {
    @Test
    void exportsToTheChosenLanguage() throws IOException {
        open(GUARD);
        choose(Command.EXPORT);
        answer("which language", "C#");
        nameFile(folder.resolve("Brain"));
        eventually(() -> assertThat(folder.resolve("Brain.cs")).exists());
        assertThat(Files.readString(folder.resolve("Brain.cs")))
                .contains("namespace Ponder.Guard", "public double Stamina = 40;");
    }

    @Test
    void saysWhatIsLeftOut() throws IOException {
        open(Examples.design("'tasks': [{'name': 'Rest', 'cooldown': 5, 'score': {}}]"));
        choose(Command.EXPORT);
        eventually(() -> assertThat(OnScreen.text("Details")).contains("Timers are not exported", "\"Rest\""));
        answer("which language", "Cancel");
    }

    @Test
    void refusesADesignWithErrors() throws IOException {
        open(Examples.design("'tasks': [{'name': 'Rest', 'score': {'of': [{'input': 'missing'}]}}]"));
        choose(Command.EXPORT);
        answer("with errors cannot be exported", "OK");
    }
}
