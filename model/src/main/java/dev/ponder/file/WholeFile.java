package dev.ponder.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Set;

/** Reads a whole file into memory, and refuses one that is empty or too large. */
public final class WholeFile {

    /** A text editor saves an empty document as a byte order mark alone. */
    private static final Set<String> EMPTY = Set.of("", "efbbbf", "fffe", "feff");

    private WholeFile() {}

    /** Throws {@link UnreadableException} if the file cannot be read, is empty or is too large. */
    public static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        } catch (IOException e) {
            throw UnreadableException.of(file.toString(), e);
        }
    }

    public static byte[] read(String source, InputStream in) throws IOException {
        return requireContent(source, in.readNBytes(JsonText.MAX_BYTES + 1));
    }

    /** Returns a file's bytes, or throws {@link UnreadableException} if it is empty or too large. */
    public static byte[] requireContent(String source, byte[] bytes) {
        requireFits(source, bytes);
        if (bytes.length < 4 && EMPTY.contains(HexFormat.of().formatHex(bytes))) {
            throw new UnreadableException(source + ": it is empty");
        }
        return bytes;
    }

    static void requireFits(String source, byte[] bytes) {
        if (bytes.length > JsonText.MAX_BYTES) {
            throw new UnreadableException(source + ": it is too large: the limit is 32 MiB");
        }
    }
}
