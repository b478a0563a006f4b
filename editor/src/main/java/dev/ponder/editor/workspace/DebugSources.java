package dev.ponder.editor.workspace;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.situation.Withers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The live game and the open recording, with the frame that is selected in each.
 *
 * @param link what is known of the game; null when not attached
 * @param rewound the selected live frame; null to follow the latest
 * @param played the selected frame of the recording
 */
@Withers
public record DebugSources(
        @Nullable LiveSnapshot link,
        @Nullable SelectedFrame rewound,
        @Nullable Recording recording,
        @Nullable SelectedFrame played,
        PinnedValues pins)
        implements DebugSourcesBuilder.With {
    /** A stored frame together with its decoded form. */
    public record SelectedFrame(StoredFrame stored, Frame frame) {
        static @Nullable SelectedFrame of(@Nullable StoredFrame stored) {
            return stored == null ? null : new SelectedFrame(stored, stored.frame());
        }
    }

    static final DebugSources NONE = new DebugSources(null, null, null, null, PinnedValues.NONE);

    /** Returns to the latest frame if the link ends or switches to another agent. */
    @Override
    public DebugSources withLink(@Nullable LiveSnapshot newer) {
        boolean stays =
                rewound != null && newer != null && rewound.stored().agent().equals(newer.agent());
        return new DebugSources(newer, stays ? rewound : null, recording, played, pins);
    }

    /** Selects the first frame of the agent with the most frames, which is the one that was being watched. */
    @Override
    public DebugSources withRecording(@Nullable Recording opened) {
        StoredFrame first = Stream.ofNullable(opened)
                .flatMap(file -> file.history().tracks().values().stream())
                .map(AgentTrack::frames)
                .filter(frames -> !frames.isEmpty())
                .max(Comparator.comparingInt(List::size))
                .map(frames -> frames.get(0))
                .orElse(null);
        return new DebugSources(link, rewound, opened, SelectedFrame.of(first), pins);
    }
}
