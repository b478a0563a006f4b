package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one run of the editor leaves for the next. No system can spell a NUL, as some locales cannot spell an é. */
class RememberedFilesTest {
    @TempDir
    Path home;

    @Test
    void aRecentFileThatThisRunCannotSpellIsPassedOver() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "recent=caf\\u0000.ponder.json\\nguard.ponder.json");
        Settings settings = new Settings(home, Runnable::run);
        settings.addRecentFile(Path.of("fox.ponder.json"));
        assertThat(settings.recentFiles()).containsExactly(Path.of("fox.ponder.json"), Path.of("guard.ponder.json"));
    }

    @Test
    void workComesBackWithItsFile() throws IOException {
        Path file = home.resolve("guard.ponder.json");
        assertThat(afterACrash(Document.of(file, Design.EMPTY), UnaryOperator.identity())
                        .file())
                .isEqualTo(file);
    }

    @Test
    void aSecondCrashKeepsTheVersionThatTheEditsWereMadeOn() throws IOException {
        Path file = home.resolve("guard.ponder.json");
        Design pulled = Design.EMPTY.withName("Pulled");
        DesignFile.save(pulled, file);
        Document recovered = new Document(file, "guard", pulled, DesignFile.digest(Design.EMPTY));
        assertThat(afterACrash(recovered, UnaryOperator.identity()).document()).isEqualTo(recovered);
    }

    @Test
    void workWhoseFileThisRunCannotSpellComesBackWithNone() throws IOException {
        Document document = Document.of(home.resolve("guard.ponder.json"), Design.EMPTY);
        assertThat(afterACrash(document, origin -> origin.replace(".json", "\0.json"))
                        .file())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void noPartOfAGamesNameIsTakenForAFile(String lineEnd) throws IOException {
        Recovery.Orphan orphan = afterACrash(
                Document.from("Night" + lineEnd + "Watch", "the game", Design.EMPTY), UnaryOperator.identity());
        assertThat(orphan.file()).isNull();
        assertThat(orphan.title()).isEqualTo("Night Watch (from the game)");
    }

    /** A copy of a running editor's folder has no lock on it, and so is what a crash leaves. */
    private Recovery.Orphan afterACrash(Document document, UnaryOperator<String> changeOrigin) throws IOException {
        Path left = Files.createDirectory(home.resolve("left"));
        Recovery running = new Recovery(home.resolve("running"));
        running.keep(document, TestWorkspace.GUARD);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(home.resolve("running"))) {
            for (Path file : files) {
                String text = Files.readString(file);
                Files.writeString(
                        left.resolve(file.getFileName()),
                        file.toString().endsWith(".lock") ? changeOrigin.apply(text) : text);
            }
        }
        running.clear();
        List<Recovery.Orphan> orphans = new Recovery(left).orphans();
        assertThat(orphans).map(Recovery.Orphan::design).containsExactly(TestWorkspace.GUARD);
        return orphans.get(0);
    }
}
