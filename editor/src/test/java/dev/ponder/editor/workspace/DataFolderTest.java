package dev.ponder.editor.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.disk.DesignFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folders are those that Ponder 0.1.0 used. */
class DataFolderTest {
    @TempDir
    Path home;

    private Path find(FileSystem system, Map<String, String> environment) {
        return DataFolder.find(system, environment, home, home.resolve("game"));
    }

    @Test
    void eachSystemHasItsUsualFolder() {
        assertThat(find(FileSystem.LINUX, Map.of("XDG_DATA_HOME", ""))).isEqualTo(home.resolve(".local/share/ponder"));
        assertThat(find(FileSystem.MAC_OSX, Map.of("XDG_DATA_HOME", "data")))
                .isEqualTo(home.resolve("Library/Application Support/dev.Ponder.Ponder"));
        assertThat(find(FileSystem.WINDOWS, Map.of())).isEqualTo(home.resolve("AppData/Roaming/Ponder/Ponder/data"));
    }

    @Test
    void environmentVariablesMoveIt() {
        assertThat(find(FileSystem.LINUX, Map.of("XDG_DATA_HOME", "data"))).isEqualTo(Path.of("data/ponder"));
        assertThat(find(FileSystem.WINDOWS, Map.of("APPDATA", "roaming")))
                .isEqualTo(Path.of("roaming/Ponder/Ponder/data"));
        assertThat(find(FileSystem.WINDOWS, Map.of("APPDATA", "roaming", "PONDER_HOME", "own")))
                .isEqualTo(Path.of("own"));
    }

    @Test
    void settingsAndRecoveryCopiesAreTakenFromTheNullFolder() throws IOException {
        Path stray = Files.createDirectories(home.resolve("game/null/Ponder/Ponder/data/recovery"));
        Files.writeString(stray.resolveSibling("settings.properties"), "theme=LIGHT");
        DesignFile.save(TestWorkspace.GUARD, stray.resolve("1.ponder.json"));
        Files.writeString(stray.resolve("1.ponder.json.lock"), "guard.ponder.json\n");

        Path folder = find(FileSystem.WINDOWS, Map.of());

        assertThat(new Settings(folder, Runnable::run).text("theme", "")).isEqualTo("LIGHT");
        assertThat(new Recovery(folder.resolve("recovery")).orphans())
                .map(Recovery.Orphan::title)
                .containsExactly("guard.ponder.json");
        assertThat(stray).isEmptyDirectory();
    }

    @Test
    void settingsInTheUsualFolderAreNotReplaced() throws IOException {
        Path stray = Files.createDirectories(home.resolve("game/null/Ponder/Ponder/data"));
        Files.writeString(stray.resolve("settings.properties"), "theme=LIGHT");
        Path usual = Files.createDirectories(home.resolve("AppData/Roaming/Ponder/Ponder/data"));
        Files.writeString(usual.resolve("settings.properties"), "theme=DARK");
        assertThat(find(FileSystem.WINDOWS, Map.of()).resolve("settings.properties"))
                .hasContent("theme=DARK");
    }
}
