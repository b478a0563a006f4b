package dev.ponder.editor.workspace;

import static java.util.Objects.requireNonNullElseGet;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.ConflictedFile;
import dev.ponder.editor.disk.DesignFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The file or other source that the open design came from.
 *
 * @param file null until the design is saved
 * @param saved the design as last opened or saved
 * @param recoveredBase for edits recovered after a crash, the digest of the design that they were made on, or {@link
 *     #UNKNOWN_BASE}; for a file that does not open, that of its version; otherwise null */
public record Document(
        @Nullable Path file,
        String title,
        Design saved,
        @Nullable String recoveredBase) {
    public static final Document NEW = unsaved("Untitled", Design.EMPTY);

    /** Matches no design. Ponder 0.1.0 stored no digest with its recovery copies. */
    public static final String UNKNOWN_BASE = "";

    /** Reads a file, or throws {@link UnreadableException}. */
    public static Document read(Path file) {
        return of(file, DesignFile.read(file));
    }

    public static Document of(Path file, Design saved) {
        return new Document(file.toAbsolutePath().normalize(), String.valueOf(file.getFileName()), saved, null);
    }

    /** Returns the document of a file with conflict markers, which a save may replace as long as it stays as it is. */
    public static Document of(ConflictedFile conflicted) {
        Path file = conflicted.file();
        return new Document(
                file.toAbsolutePath().normalize(),
                String.valueOf(file.getFileName()),
                Design.EMPTY,
                conflicted.version().digest());
    }

    /** Returns a document with no file, so that Save asks for one. */
    public static Document unsaved(String title, Design design) {
        return new Document(null, title, design, null);
    }

    /** Returns the document of a design that a game or a recording supplied. */
    public static Document from(String game, String source, Design design) {
        return unsaved((game.isEmpty() ? "Design" : game) + " (from " + source + ")", design);
    }

    /** Returns the digest of the design that the file must still hold for a save to lose nothing. */
    public String baseDigest() {
        return requireNonNullElseGet(recoveredBase, () -> DesignFile.digest(saved));
    }
}
