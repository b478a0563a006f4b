package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.design.TargetKind;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import org.jspecify.annotations.Nullable;

/** The values that a profile or a kind of target gives to inputs, in place of their own defaults. */
public record InputDefaults(State state) {
    /** Takes any name; one that the design lacks gives no values. */
    public static InputDefaults ofProfile(Catalog catalog, @Nullable String name) {
        Profile profile = name == null ? null : catalog.profile(name);
        return new InputDefaults(
                profile == null
                        ? State.EMPTY
                        : Inheritance.profile(catalog, profile).state());
    }

    public static InputDefaults ofKind(Catalog catalog, String name) {
        TargetKind kind = catalog.kind(name);
        return new InputDefaults(kind == null ? State.EMPTY : kind.state());
    }

    /** Takes the position of one of a situation's targets, or {@link SituationEdits#OWN}. */
    public static InputDefaults in(Catalog catalog, Situation situation, int target) {
        return target == SituationEdits.OWN
                ? ofProfile(catalog, situation.profile())
                : ofKind(catalog, situation.targets().get(target).kind());
    }

    public boolean sets(Input input) {
        return state.get(input.stateName()) != null;
    }

    /** Returns the input with the default that holds here. */
    public Input applyTo(Input input) {
        Value value = state.get(input.stateName());
        return value == null ? input : input.withDefaultValue(value);
    }
}
