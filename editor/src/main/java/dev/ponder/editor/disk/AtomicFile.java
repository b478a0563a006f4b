package dev.ponder.editor.disk;

import dev.ponder.file.UnreadableException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Writes a temporary file and renames it over the target, so that the target is either complete or untouched. */
public final class AtomicFile {
    /** Writes the file's new content. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** With the delay doubling each time, the last retry comes after 1.3 seconds. */
    private static final int MAX_RETRIES = 7;

    private static final long FIRST_DELAY_MILLIS = 10;

    private AtomicFile() {}

    public static void write(Path file, Content content) throws IOException {
        BasicFileAttributes old = attributes(file);
        if (old != null && old.isOther()) {
            // A pipe or a device, such as /dev/stdout, must not be replaced by a file.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
            return;
        }
        // Version control marks files that are not checked out as read-only, and a rename would ignore that.
        if (old != null && (old.isDirectory() || !Files.isWritable(file))) {
            throw new FileSystemException(
                    file.toString(), null, old.isDirectory() ? "it is a folder" : "the file is read-only");
        }
        Path target = old != null ? file.toRealPath() : file.toAbsolutePath();
        Path temporary = target.resolveSibling(".ponder-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (old != null && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            retryWhileInUse(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            FileUtils.deleteQuietly(temporary.toFile());
        }
    }

    /** Returns null if there is no such file, and throws if the file system refuses the name. */
    private static @Nullable BasicFileAttributes attributes(Path file) throws IOException {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    /** Windows refuses a rename while another program has either file open, which is usually brief. */
    static void retryWhileInUse(IORunnable rename) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException e) {
                if (retries == MAX_RETRIES) {
                    throw new IOException(
                            UnreadableException.reason(e).strip().replaceFirst("\\.$", "")
                                    + "; a virus scanner, a sync program or a running game may have the file open",
                            e);
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_DELAY_MILLIS << retries));
        }
    }
}
