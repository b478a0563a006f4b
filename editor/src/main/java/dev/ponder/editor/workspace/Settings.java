package dev.ponder.editor.workspace;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.text.Decimals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The editor's preferences, stored in a properties file. A failure to read or write it is ignored. */
public final class Settings {
    private static final int MAX_RECENT = 8;
    private static final String RECENT = "recent";

    private final Path file;
    private final Executor disk;
    private final Properties values = new Properties();

    public Settings(Path folder, Executor disk) {
        file = folder.resolve("settings.properties");
        this.disk = disk;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IOException | IllegalArgumentException e) {
            values.clear();
        }
    }

    public String text(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    public int number(String key, int otherwise) {
        return (int) Decimals.parse(text(key, "")).orElse(otherwise);
    }

    public void put(String key, Object value) {
        if (!value.toString().equals(values.setProperty(key, value.toString()))) {
            disk.execute(this::store);
        }
    }

    public List<Path> recentFiles() {
        return text(RECENT, "")
                .lines()
                .flatMap(line -> Stream.ofNullable(path(line)))
                .toList();
    }

    public @Nullable Path lastFile() {
        return recentFiles().stream().findFirst().orElse(null);
    }

    /** Returns null for a stored name that is not a valid path in this run, as under another locale. */
    static @Nullable Path path(String remembered) {
        try {
            return Path.of(remembered);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    public void addRecentFile(Path opened) {
        put(
                RECENT,
                Stream.concat(Stream.of(opened), recentFiles().stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .map(Path::toString)
                        .collect(joining("\n")));
    }

    private void store() {
        try {
            Files.createDirectories(file.getParent());
            AtomicFile.write(file, out -> values.store(out, null));
        } catch (IOException e) {
            // The next run starts with the defaults.
        }
    }
}
