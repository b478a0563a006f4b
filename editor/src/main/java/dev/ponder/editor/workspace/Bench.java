package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Past;
import dev.ponder.editor.live.Snapshot;
import dev.ponder.editor.live.Track;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the situation on show comes from.
 *
 * @param scenario the position of the chosen scenario, or {@link #DEFAULTS}
 * @param tried the values that the designer is trying, which are not in the design; null if there are none
 *
 * @param earlier the bench that undo goes back to, if values were tried or dropped since the last edit
 */
@Withers
public record Bench(
        int scenario,
        @Nullable Scenario tried,
        Source source,
        Footage footage,
        @Nullable Bench earlier) implements BenchBuilder.With {
    public static final int DEFAULTS = -1;
    static final Bench IDLE = new Bench(DEFAULTS, null, Source.SCENARIO, Footage.NONE, null);
    private static final Scenario BLANK = new Scenario("", Situation.DEFAULTS);

    /** Returns the chosen scenario as the design has it. */
    public Scenario kept(Design design) {
        return scenario == DEFAULTS ? BLANK : design.scenarios().get(scenario);
    }

    /** Returns the chosen scenario with the values that are being tried. */
    public Scenario shown(Design design) {
        return tried != null ? tried : kept(design);
    }

    public Situation situation(Design design) {
        if (!showsGame()) {
            return shown(design).situation();
        }
        Frame frame = frame();
        return frame == null ? Situation.DEFAULTS : footage.pins().over(frame.situation());
    }

    /** Returns whether a game's agent is on show, live or recorded, and not the scenario. */
    public boolean showsGame() {
        return source != Source.SCENARIO;
    }

    /** Returns which footage the timeline shows: that on the bench, or beside a scenario whichever there is. */
    public Source filmed() {
        return showsGame()
                ? source
                : footage.link() == null && footage.recording() != null ? Source.RECORDING : Source.LIVE;
    }

    public @Nullable Snapshot link() {
        return footage.link();
    }

    public Past past() {
        if (filmed() == Source.RECORDING) {
            return footage.recording() == null
                    ? Past.EMPTY
                    : footage.recording().past();
        }
        return footage.link() == null ? Past.EMPTY : footage.link().past();
    }

    /** Returns the id of the chosen agent, or null if there is none yet. */
    public @Nullable String agent() {
        Moment moment = moment();
        return moment != null
                ? moment.agent()
                : filmed() == Source.LIVE && footage.link() != null
                        ? footage.link().agent()
                        : null;
    }

    public boolean hasFootage() {
        Snapshot link = footage.link();
        return footage.recording() != null
                || (link != null
                        && (link.state() == LinkState.ATTACHED
                                || !link.past().tracks().isEmpty()));
    }

    /** Returns the goal that the game gave the agent from the moment on show on, or null. */
    public @Nullable String goal() {
        Moment shown = orLatest(moment());
        return shown == null ? null : shown.chosen();
    }

    public Track track() {
        return past().track(agent());
    }

    /** Returns the moment that was picked, or null for now. */
    public @Nullable Moment moment() {
        Footage.Still still = still();
        return still == null ? null : still.moment();
    }

    /** Returns the chosen agent's frame at that moment, as the game sent it, or null if none has come. */
    public @Nullable Frame frame() {
        Footage.Still still = still();
        return still != null
                ? still.frame()
                : filmed() == Source.LIVE && footage.link() != null
                        ? footage.link().frame()
                        : null;
    }

    private Footage.@Nullable Still still() {
        return filmed() == Source.RECORDING ? footage.played() : footage.rewound();
    }

    /** A recording has no now, so its last moment stands in for that. */
    Bench showing(@Nullable Moment moment) {
        if (filmed() == Source.LIVE) {
            return withSource(Source.LIVE).withFootage(footage.withRewound(Footage.Still.of(moment)));
        }
        return withSource(Source.RECORDING).withFootage(footage.withPlayed(Footage.Still.of(orLatest(moment))));
    }

    /** Returns that moment or, for null, the chosen agent's latest if it has any. */
    @Nullable
    Moment orLatest(@Nullable Moment moment) {
        List<Moment> moments = track().moments();
        return moment != null || moments.isEmpty() ? moment : moments.get(moments.size() - 1);
    }

    Bench trying(Design design, Scenario values) {
        Scenario kept = kept(design);
        return withTried(
                values.situation().equals(kept.situation()) && Objects.equals(values.show(), kept.show())
                        ? null
                        : values);
    }

    /** Returns the bench with a scenario as the design has it. Undo brings back the tried values that this drops. */
    Bench choosing(int chosen) {
        return new Bench(chosen, null, source, footage, tried == null ? null : this);
    }

    /** Returns the bench for an edited design: the same scenario wherever it went, and tried values under their new names. */
    Bench following(Design before, Design after) {
        int position = scenario == DEFAULTS
                ? DEFAULTS
                : after.scenarios().stream()
                        .map(Scenario::name)
                        .toList()
                        .indexOf(kept(before).name());
        boolean stayed = scenario != DEFAULTS
                && before.scenarios().size() == after.scenarios().size()
                && (position < 0
                        || after.scenarios()
                                .get(scenario)
                                .name()
                                .equals(kept(before).name()));
        Bench moved = withScenario(stayed ? scenario : position)
                .withEarlier(null)
                .withFootage(footage.withPins(footage.pins()
                        .without(pin -> after.inputs().stream()
                                .noneMatch(input -> input.name().equals(pin.input())))));
        return tried == null ? moved : moved.trying(after, Renames.follow(before, after, tried));
    }
}
