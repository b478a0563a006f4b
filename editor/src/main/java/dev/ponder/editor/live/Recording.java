package dev.ponder.editor.live;

import dev.ponder.design.Design;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A recording, open in memory.
 *
 * @param faults a few sentences on what could not be read
 * @param design the last design that the game ran in it, or null if it never said
 */
public record Recording(
        Path file,
        FrameHistory history,
        List<String> faults,
        @Nullable Design design) {
    public Recording {
        faults = List.copyOf(faults);
    }

    public Recording(Path file, FrameHistory history, List<String> faults) {
        this(file, history, faults, lastDesign(history));
    }

    private static @Nullable Design lastDesign(FrameHistory history) {
        return history.tracks().values().stream()
                .flatMap(track -> newestFirst(track.frames())
                        .filter(stored -> stored.design() != null)
                        .limit(1))
                .max(Comparator.comparingDouble(stored -> stored.stamp().played()))
                .map(StoredFrame::design)
                .orElse(null);
    }

    private static Stream<StoredFrame> newestFirst(List<StoredFrame> frames) {
        return IntStream.rangeClosed(1, frames.size()).mapToObj(back -> frames.get(frames.size() - back));
    }
}
