package dev.ponder.editor.live;

import dev.ponder.design.Design;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recording that has been read into memory.
 *
 * @param faults a few sentences on what could not be read
 * @param design the last design that the game ran in it, or null if it sent none
 */
public record Recording(
        Path file,
        FrameHistory history,
        List<String> faults,
        @Nullable Design design) {}
