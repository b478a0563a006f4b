package dev.ponder.file;

import dev.ponder.design.Design;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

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
        boolean replacing = Files.exists(file);
        Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
        // Version control marks files that are not checked out as read-only, and a rename would ignore that.
        if (replacing && !Files.isWritable(target)) {
            throw new FileSystemException(file.toString(), null, "the file is read-only");
        }
        Path draft = target.resolveSibling(".ponder-" + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
