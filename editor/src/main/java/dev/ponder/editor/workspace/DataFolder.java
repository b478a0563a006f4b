package dev.ponder.editor.workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.io.FileSystem;

/** Finds the folder for settings and recovery copies, by each operating system's convention. */
public final class DataFolder {
    private static final String WINDOWS_FOLDER = "Ponder/Ponder/data";

    private DataFolder() {}

    public static Path find() {
        return find(FileSystem.getCurrent(), System.getenv(), Path.of(System.getProperty("user.home")), Path.of(""));
    }

    static Path find(FileSystem system, Map<String, String> environment, Path home, Path workingFolder) {
        BiFunction<String, Path, Path> variable = (name, otherwise) ->
                environment.getOrDefault(name, "").isEmpty() ? otherwise : Path.of(environment.get(name));
        Path usual = switch (system) {
            case WINDOWS ->
                variable.apply("APPDATA", home.resolve("AppData/Roaming")).resolve(WINDOWS_FOLDER);
            case MAC_OSX -> home.resolve("Library/Application Support/dev.Ponder.Ponder");
            default ->
                variable.apply("XDG_DATA_HOME", home.resolve(".local/share")).resolve("ponder");
        };
        Path folder = variable.apply("PONDER_HOME", usual);
        if (system == FileSystem.WINDOWS && folder.equals(usual)) {
            // Ponder 0.1.0 asked PowerShell for APPDATA. With no answer it used "null", and with an empty one the root.
            moveContents(workingFolder.resolve("null/" + WINDOWS_FOLDER), folder);
            moveContents(workingFolder.resolve("/" + WINDOWS_FOLDER), folder);
        }
        return folder;
    }

    /** Moves the files that the new folder does not have yet. */
    private static void moveContents(Path from, Path to) {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path moved = to.resolve(from.relativize(file));
                if (!Files.exists(moved)) {
                    Files.createDirectories(moved.getParent());
                    Files.move(file, moved);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // Usually there is no such folder. Whatever was not moved stays, and the next start tries again.
        }
    }
}
