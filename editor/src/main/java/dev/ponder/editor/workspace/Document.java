package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the open design came from.
 *
 * @param file null until it is saved
 * @param saved the design that closing would not lose
 * @param commented whether the file has comments, which saving drops
 */
public record Document(@Nullable Path file, String title, Design saved, boolean commented) {
    public static final Document NEW = new Document(null, "Untitled", Design.EMPTY, false);

    /** Reads a file, or throws {@link UnreadableException}. */
    public static Document read(Path file) {
        JsonText text = JsonText.read(file);
        return of(file, DesignJson.read(text.value()), text.hasComments());
    }

    /** Returns the document of a game's design, which has no file and is saved with Save As. */
    public static Document from(String game, String source, Design design) {
        return new Document(null, (game.isEmpty() ? "Design" : game) + " (from " + source + ")", design, false);
    }

    public static Document of(Path file, Design saved, boolean commented) {
        return new Document(file.toAbsolutePath().normalize(), String.valueOf(file.getFileName()), saved, commented);
    }
}
