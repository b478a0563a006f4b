package dev.ponder.editor.disk;

import dev.ponder.design.Design;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Designs on disk. */
public final class DesignFile {
    private DesignFile() {}

    /** Reads a design, or throws {@link UnreadableException}. */
    public static Design read(Path file) {
        return DesignJson.read(JsonText.read(file).value());
    }

    /**
     * Saves a design. However that ends, the file holds either all of the old design or all of the new, and it is never
     * replaced by one that Ponder could not open.
     */
    public static void save(Design design, Path file) throws IOException {
        byte[] bytes = DesignJson.text(design).getBytes(StandardCharsets.UTF_8);
        try {
            DesignJson.read(new JsonText("the saved file would not open", bytes).value());
        } catch (UnreadableException e) {
            throw new IOException(e.getMessage(), e);
        }
        AtomicFile.write(file, out -> out.write(bytes));
    }
}
