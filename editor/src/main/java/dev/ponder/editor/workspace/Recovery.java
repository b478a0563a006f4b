package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores a copy of the unsaved design for crash recovery. Each editor locks a file beside its copy, and the operating system
 * releases the lock when the process ends, so an unlocked copy was left by a crash. The lock file has three lines: the
 * document's title, its file, and its {@link Document#baseDigest}.
 */
public final class Recovery {
    /**
     * A copy that a crashed editor left.
     *
     * @param file the design's own file, if it had one
     */
    public record Orphan(Path copy, @Nullable Path file, String title, String baseDigest, Design design, Instant time) {
        /** Reads the design's file as it is now. If that is gone or does not open, Save will ask for a name. */
        public Document document() {
            try {
                if (file != null) {
                    Design onDisk = DesignFile.read(file);
                    return new Document(file, title, onDisk, onDisk.equals(design) ? null : baseDigest);
                }
            } catch (UnreadableException e) {
                // The edits are still worth recovering.
            }
            return Document.unsaved(title, Design.EMPTY);
        }

        public void discard() throws IOException {
            delete(copy);
        }
    }

    private static final String COPY = ".ponder.json";
    private static final String LOCK = ".lock";

    private final Path folder;
    private final Path copy;
    private @Nullable FileChannel lock;

    public Recovery(Path folder) {
        this.folder = folder;
        copy = folder.resolve(UUID.randomUUID() + COPY);
    }

    public synchronized void keep(Document document, Design design) throws IOException {
        if (lock == null) {
            Files.createDirectories(folder);
            lock = FileChannel.open(lockOf(copy), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
        String origin = document.title().replaceAll("\\R", " ") + "\n"
                + (document.file() == null ? "" : document.file() + "\n" + document.baseDigest());
        lock.truncate(0).write(StandardCharsets.UTF_8.encode(origin), 0);
        DesignFile.save(design, copy);
    }

    /** Deletes this editor's copy. */
    public synchronized void clear() throws IOException {
        if (lock != null) {
            Files.deleteIfExists(copy);
            lock.close();
            lock = null;
            delete(copy);
        }
    }

    /** Returns what crashed editors left, newest first. */
    public List<Orphan> orphans() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(COPY) && !file.equals(copy))
                    .flatMap(file -> Stream.ofNullable(orphan(file)))
                    .sorted(Comparator.comparing(Orphan::time).reversed())
                    .toList();
        }
    }

    private static @Nullable Orphan orphan(Path copy) {
        try {
            try (FileChannel channel =
                    FileChannel.open(lockOf(copy), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (channel.tryLock() == null) {
                    return null;
                }
            }
            List<String> origin = Files.readAllLines(lockOf(copy));
            return new Orphan(
                    copy,
                    origin.size() < 2 ? null : Settings.path(origin.get(1)),
                    origin.isEmpty() ? Document.NEW.title() : origin.get(0),
                    origin.size() < 3 ? Document.UNKNOWN_BASE : origin.get(2),
                    DesignFile.read(copy),
                    Files.getLastModifiedTime(copy).toInstant());
        } catch (IOException | OverlappingFileLockException | UnreadableException e) {
            // Its editor still runs, or a newer Ponder wrote it; either way it stays where it is.
            return null;
        }
    }

    private static Path lockOf(Path copy) {
        return copy.resolveSibling(copy.getFileName() + LOCK);
    }

    private static void delete(Path copy) throws IOException {
        Files.deleteIfExists(copy);
        Files.deleteIfExists(lockOf(copy));
    }
}
