package dev.ponder.editor.exchange.curvature;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.util.ArrayList;
import java.util.List;

/**
 * The file being imported: it words the errors, gathers the warnings and keeps count of the result's size. References
 * let a small file stand for an enormous design, so the count is kept as the work is done.
 */
final class ProjectFile {
    private final String name;
    private final List<String> warnings = new ArrayList<>();
    private long size;

    ProjectFile(String name) {
        this.name = name;
    }

    UnreadableException wrong(String cause) {
        return new UnreadableException(name + ": " + cause);
    }

    UnreadableException wrong(int line, String cause) {
        return new UnreadableException(name + ", line " + Math.max(1, line) + ": " + cause);
    }

    void warn(String place, String message) {
        grow(place.length() + message.length());
        warnings.add(place + ": " + message);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Counts roughly this many more bytes of design, and throws once there are too many. */
    void grow(long bytes) {
        size += bytes;
        requireFits(size);
    }

    void requireFits(long bytes) {
        if (bytes > JsonText.MAX_BYTES) {
            throw wrong("the design would be too large once every reference is written out: the limit is 32 MiB");
        }
    }
}
