package dev.ponder.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HexFormat;
import java.util.Set;
import java.util.UUID;

/** Files that are read or written in one piece. */
public final class WholeFile {
    /** Writes what the file is to hold. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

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
        byte[] bytes = in.readNBytes(JsonText.MOST_BYTES + 1);
        requireFits(source, bytes);
        if (bytes.length < 4 && EMPTY.contains(HexFormat.of().formatHex(bytes))) {
            throw new UnreadableException(source + ": it is empty");
        }
        return bytes;
    }

    static void requireFits(String source, byte[] bytes) {
        if (bytes.length > JsonText.MOST_BYTES) {
            throw new UnreadableException(source + ": it is too large: the limit is 32 MiB");
        }
    }

    /** However this ends, the file holds either all that it held before or all that is new. */
    public static void write(Path file, Content content) throws IOException {
        boolean replacing = Files.exists(file);
        Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
        // Version control marks files that are not checked out as read-only, and a rename would ignore that.
        if (replacing && !Files.isWritable(target)) {
            throw new FileSystemException(file.toString(), null, "the file is read-only");
        }
        Path draft = target.resolveSibling(".ponder-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
