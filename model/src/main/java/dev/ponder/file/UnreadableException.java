package dev.ponder.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Input that cannot be read. Its message names the file, the place and the cause. */
public final class UnreadableException extends RuntimeException {
    public static final String MORE_MEMORY = "; give Java more memory with -Xmx in JAVA_TOOL_OPTIONS";

    private static final long serialVersionUID = 1;

    public UnreadableException(String message) {
        super(message);
    }

    public UnreadableException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Wraps an I/O failure; {@code source} names what was being read. */
    public static UnreadableException of(String source, IOException failure) {
        return new UnreadableException(source + ": " + reason(failure), failure);
    }

    /** Puts the cause of a failed read or write into a few plain words. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return Objects.toString(
                failure instanceof FileSystemException refusal ? refusal.getReason() : failure.getMessage(),
                "it cannot be used");
    }
}
