package dev.ponder.editor.workspace;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The situation that the editor ranks: a scenario with any values being tried, or a frame of a live game or a recording.
 *
 * @param scenario the position of the chosen scenario, or {@link #DEFAULTS}
 * @param tried the whole situation that the user is trying, which is not in the design; null if there is none
 * @param moment the moment of the scenario's simulation that is ranked in place of its start; null for none
 * @param earlier the preview that Undo restores, if values were tried or dropped since the last edit
 */
@Withers
public record Preview(
        int scenario,
        @Nullable Scenario tried,
        @Nullable Frame moment,
        SituationSource source,
        DebugSources debugSources,
        @Nullable Preview earlier)
        implements PreviewBuilder.With {
    public static final int DEFAULTS = -1;
    static final Preview IDLE = new Preview(DEFAULTS, null, null, SituationSource.SCENARIO, DebugSources.NONE, null);
    private static final Scenario BLANK = new Scenario("", Situation.DEFAULTS);

    /** Returns the chosen scenario as it is stored in the design. */
    public Scenario kept(Design design) {
        return scenario == DEFAULTS ? BLANK : design.scenarios().get(scenario);
    }

    /** Returns the chosen scenario with all that it inherits, and with the values that are being tried. */
    public Scenario start(Catalog catalog) {
        Scenario kept = kept(catalog.design());
        return tried != null ? tried : kept.withBase(null).withWritten(catalog.situation(kept));
    }

    /** Returns the {@link #start}, with the values of the moment if one is chosen. */
    public Scenario shown(Catalog catalog) {
        return moment == null ? start(catalog) : start(catalog).withWritten(moment.situation());
    }

    public Situation situation(Catalog catalog) {
        if (!showsGame()) {
            return shown(catalog).written();
        }
        Frame frame = frame();
        return frame == null ? Situation.DEFAULTS : debugSources.pins().over(frame.situation());
    }

    /** Returns whether a game's agent is shown, live or recorded, and not the scenario. */
    public boolean showsGame() {
        return source != SituationSource.SCENARIO;
    }

    /** Returns the source that the timeline shows. While a scenario is previewed, that is whichever is available. */
    public SituationSource timelineSource() {
        if (showsGame()) {
            return source;
        }
        return link() == null && debugSources.recording() != null ? SituationSource.RECORDING : SituationSource.LIVE;
    }

    public @Nullable LiveSnapshot link() {
        return debugSources.link();
    }

    public FrameHistory frameHistory() {
        if (timelineSource() == SituationSource.RECORDING) {
            Recording recording = debugSources.recording();
            return recording == null ? FrameHistory.EMPTY : recording.history();
        }
        LiveSnapshot link = link();
        return link == null ? FrameHistory.EMPTY : link.history();
    }

    /** Returns the id of the chosen agent, or null if there is none yet. */
    public @Nullable String agent() {
        StoredFrame stored = storedFrame();
        LiveSnapshot link = shownLink();
        return stored != null ? stored.agent() : link == null ? null : link.agent();
    }

    public boolean hasDebugSource() {
        LiveSnapshot link = debugSources.link();
        return debugSources.recording() != null
                || (link != null
                        && (link.state() == LinkState.ATTACHED
                                || !link.history().tracks().isEmpty()));
    }

    /** Returns the goal that the agent chose in the shown frame, or null. */
    public @Nullable String goal() {
        StoredFrame shown = orLatest(storedFrame());
        return shown == null ? null : shown.chosen();
    }

    public AgentTrack track() {
        return frameHistory().track(agent());
    }

    /** Returns the selected frame, or null if the view follows the latest. */
    public @Nullable StoredFrame storedFrame() {
        DebugSources.SelectedFrame selected = selected();
        return selected == null ? null : selected.stored();
    }

    /** Returns the shown frame as the game sent it, or null if none has arrived. */
    public @Nullable Frame frame() {
        DebugSources.SelectedFrame selected = selected();
        LiveSnapshot link = shownLink();
        return selected != null ? selected.frame() : link == null ? null : link.frame();
    }

    private @Nullable LiveSnapshot shownLink() {
        return timelineSource() == SituationSource.LIVE ? link() : null;
    }

    private DebugSources.@Nullable SelectedFrame selected() {
        return timelineSource() == SituationSource.RECORDING ? debugSources.played() : debugSources.rewound();
    }

    /** Selects a frame. Null means the latest, which in a recording is the last. */
    Preview showing(@Nullable StoredFrame stored) {
        if (timelineSource() == SituationSource.LIVE) {
            return withSource(SituationSource.LIVE)
                    .withDebugSources(debugSources.withRewound(DebugSources.SelectedFrame.of(stored)));
        }
        return withSource(SituationSource.RECORDING)
                .withDebugSources(debugSources.withPlayed(DebugSources.SelectedFrame.of(orLatest(stored))));
    }

    /** Returns the given frame or, for null, the chosen agent's latest if it has any. */
    @Nullable
    StoredFrame orLatest(@Nullable StoredFrame stored) {
        List<StoredFrame> frames = track().frames();
        return stored != null || frames.isEmpty() ? stored : frames.get(frames.size() - 1);
    }

    Preview trying(Catalog catalog, Scenario values) {
        Scenario kept = kept(catalog.design());
        return withTried(
                values.written().equals(catalog.situation(kept)) && Objects.equals(values.show(), kept.show())
                        ? null
                        : values);
    }

    /** Chooses a scenario and drops the tried values. Undo restores them. */
    Preview choosing(int chosen) {
        return new Preview(chosen, null, null, source, debugSources, tried == null ? null : this);
    }

    /** Adapts the preview to an edit: the chosen scenario may have moved, and tried values may have been renamed. */
    Preview following(Design before, Catalog catalog) {
        Design after = catalog.design();
        List<String> names = after.scenarios().stream().map(Scenario::name).toList();
        String name = kept(before).name();
        int position = scenario == DEFAULTS ? DEFAULTS : names.indexOf(name);
        boolean stayed = scenario != DEFAULTS
                && before.scenarios().size() == names.size()
                && (position < 0 || names.get(scenario).equals(name));
        PinnedValues pins = debugSources
                .pins()
                .without(pin -> after.inputs().stream()
                        .filter(input -> !input.isDerived())
                        .map(Input::name)
                        .noneMatch(pin.input()::equals));
        Preview moved = new Preview(
                stayed ? scenario : position,
                tried,
                stayed || scenario == DEFAULTS ? moment : null,
                source,
                debugSources.withPins(pins),
                null);
        return tried == null ? moved : moved.trying(catalog, Renames.follow(before, after, tried));
    }
}
