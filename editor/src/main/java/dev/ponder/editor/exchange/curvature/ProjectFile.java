package dev.ponder.editor.exchange.curvature;

import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import java.util.ArrayList;
import java.util.List;

/** The context of one import: it builds errors, collects warnings and estimates the design's size. References let a small file expand into a huge design, so the size is checked as the import runs. */
final class ProjectFile {
    private final String name;
    private final List<String> warnings = new ArrayList<>();
    private long size;

    ProjectFile(String name) {
        this.name = name;
    }

    UnreadableException error(String cause) {
        return new UnreadableException(name + ": " + cause);
    }

    UnreadableException error(int line, String cause) {
        return new UnreadableException(name + ", line " + Math.max(1, line) + ": " + cause);
    }

    void warn(String place, String message) {
        addSize(place.length() + message.length());
        warnings.add(place + ": " + message);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Adds to the estimated size of the design, and throws once that is past the limit. */
    void addSize(long bytes) {
        size += bytes;
        requireFits(size);
    }

    void requireFits(long bytes) {
        if (bytes > JsonText.MAX_BYTES) {
            throw error("the design would be too large once every reference is written out: the limit is 32 MiB");
        }
    }
}
