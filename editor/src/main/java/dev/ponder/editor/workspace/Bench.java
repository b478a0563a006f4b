package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.live.Snapshot;
import dev.ponder.link.Frame;
import dev.ponder.situation.Situation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the situation on show comes from.
 *
 * @param scenario the position of the chosen scenario, or {@link #DEFAULTS}
 * @param tried the values that the designer is trying, which are not in the design; null if there are none
 * @param live whether the game's agent is on show, and not the scenario
 * @param link what is known of the game; null when not attached
 * @param earlier the bench that undo goes back to, if values were tried or dropped since the last edit
 */
public record Bench(
        int scenario,
        @Nullable Scenario tried,
        boolean live,
        @Nullable Snapshot link,
        @Nullable Bench earlier) {
    public static final int DEFAULTS = -1;
    static final Bench IDLE = new Bench(DEFAULTS, null, false, null, null);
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
        if (!live) {
            return shown(design).situation();
        }
        Frame frame = frame();
        return frame == null ? Situation.DEFAULTS : frame.situation();
    }

    /** Returns the chosen agent's latest frame, or null if none has come. */
    public @Nullable Frame frame() {
        return link == null ? null : link.frame();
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
        return new Bench(chosen, null, live, link, tried == null ? null : this);
    }

    Bench withEarlier(@Nullable Bench earlier) {
        return new Bench(scenario, tried, live, link, earlier);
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
        Bench moved = withScenario(stayed ? scenario : position).withEarlier(null);
        return tried == null ? moved : moved.trying(after, Renames.follow(before, after, tried));
    }

    public Bench withScenario(int scenario) {
        return new Bench(scenario, tried, live, link, earlier);
    }

    public Bench withTried(@Nullable Scenario tried) {
        return new Bench(scenario, tried, live, link, earlier);
    }

    public Bench withLive(boolean live) {
        return new Bench(scenario, tried, live, link, earlier);
    }

    public Bench withLink(@Nullable Snapshot link) {
        return new Bench(scenario, tried, live, link, earlier);
    }
}
