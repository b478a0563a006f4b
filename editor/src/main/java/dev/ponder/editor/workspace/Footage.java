package dev.ponder.editor.workspace;

import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.Snapshot;
import dev.ponder.editor.live.Track;
import dev.ponder.link.Frame;
import dev.ponder.situation.Withers;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What games have sent, live and on file, and the moment of each that is on show.
 *
 * @param link what is known of the game; null when not attached
 * @param rewound the live moment on show; null for now
 * @param played the recording's moment on show
 */
@Withers
public record Footage(
        @Nullable Snapshot link,
        @Nullable Still rewound,
        @Nullable Recording recording,
        @Nullable Still played,
        Pins pins)
        implements FootageBuilder.With {
    /** A moment with its frame, unpacked once. */
    public record Still(Moment moment, Frame frame) {
        static @Nullable Still of(@Nullable Moment moment) {
            return moment == null ? null : new Still(moment, moment.frame());
        }
    }

    static final Footage NONE = new Footage(null, null, null, null, Pins.NONE);

    /** Goes back to now if the link ends or turns to another agent. */
    @Override
    public Footage withLink(@Nullable Snapshot newer) {
        boolean stays =
                rewound != null && newer != null && rewound.moment().agent().equals(newer.agent());
        return new Footage(newer, stays ? rewound : null, recording, played, pins);
    }

    /** Starts at the beginning of the agent with the most frames, which is the one that was watched. */
    @Override
    public Footage withRecording(@Nullable Recording opened) {
        Moment first = Stream.ofNullable(opened)
                .flatMap(file -> file.past().tracks().values().stream())
                .map(Track::moments)
                .filter(moments -> !moments.isEmpty())
                .max(Comparator.comparingInt(List::size))
                .map(moments -> moments.get(0))
                .orElse(null);
        return new Footage(link, rewound, opened, Still.of(first), pins);
    }
}
