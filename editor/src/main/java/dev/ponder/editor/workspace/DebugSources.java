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
 * @param rewound the live moment on show; null for now
 * @param played the recording's moment on show
 */
@Withers
public record DebugSources(
        @Nullable LiveSnapshot link,
        @Nullable Still rewound,
        @Nullable Recording recording,
        @Nullable Still played,
        PinnedValues pins)
        implements DebugSourcesBuilder.With {
    /** A stored frame together with its decoded form. */
    public record Still(StoredFrame moment, Frame frame) {
        static @Nullable Still of(@Nullable StoredFrame moment) {
            return moment == null ? null : new Still(moment, moment.frame());
        }
    }

    static final DebugSources NONE = new DebugSources(null, null, null, null, PinnedValues.NONE);

    /** Returns to the latest frame if the link ends or switches to another agent. */
    @Override
    public DebugSources withLink(@Nullable LiveSnapshot newer) {
        boolean stays =
                rewound != null && newer != null && rewound.moment().agent().equals(newer.agent());
        return new DebugSources(newer, stays ? rewound : null, recording, played, pins);
    }

    /** Selects the first frame of the agent with the most frames, which is the one that was being watched. */
    @Override
    public DebugSources withRecording(@Nullable Recording opened) {
        StoredFrame first = Stream.ofNullable(opened)
                .flatMap(file -> file.history().tracks().values().stream())
                .map(AgentTrack::frames)
                .filter(moments -> !moments.isEmpty())
                .max(Comparator.comparingInt(List::size))
                .map(moments -> moments.get(0))
                .orElse(null);
        return new DebugSources(link, rewound, opened, Still.of(first), pins);
    }
}
