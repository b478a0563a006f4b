package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Task;
import dev.ponder.text.Decimals;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of a goal, a shared entry or a member that a profile can override. */
public enum OverrideKey {
    CURVE("curve"),
    WEIGHT("weight"),
    PRIORITY("priority"),
    MIN_SCORE("minScore"),
    MOMENTUM("momentum"),
    COOLDOWN("cooldown"),
    RETRY("retry"),
    MUTED("muted");

    private final String word;

    OverrideKey(String word) {
        this.word = word;
    }

    /** Returns the keys that can be overridden at a place. A task that is not a goal has none, and nor have the members of its pick. */
    public static List<OverrideKey> at(Design design, Place place) {
        boolean picks = design.at(place.entry()) instanceof Task task && !task.isGoal();
        return picks || design.member(place) == null ? List.of() : among(OverrideTarget.keysAt(design, place));
    }

    /** Returns the keys that an override sets. */
    public static List<OverrideKey> of(ProfileOverride override) {
        return among(override.keys());
    }

    private static List<OverrideKey> among(List<String> words) {
        return Arrays.stream(values()).filter(key -> words.contains(key.word)).toList();
    }

    /** Returns its name in a sentence. */
    public String label() {
        return this == MIN_SCORE ? "min score" : this == MUTED ? "muting" : word;
    }

    /** Returns its value in a goal or a member, for reading. A curve is given by its type. */
    public String show(Named named) {
        Object value = valueIn(named);
        if (value instanceof Number number) {
            return Decimals.exact(number.doubleValue());
        }
        return value instanceof Curve curve
                ? curve.shape().type().word()
                : value == null ? "none" : value.equals(true) ? "on" : "off";
    }

    /** Returns its value in a goal or a member that has this key. Only a curve can be null. */
    public @Nullable Object valueIn(Named named) {
        return switch (this) {
            case CURVE -> CurveEdits.curveOf((Member) named);
            case WEIGHT ->
                named instanceof Member member
                        ? member.weight()
                        : settings(named).weight();
            case PRIORITY -> settings(named).priority();
            case MIN_SCORE -> settings(named).minScore();
            case MOMENTUM -> settings(named).momentum();
            case COOLDOWN -> settings(named).cooldown();
            case RETRY -> settings(named).retry();
            case MUTED -> ((Member) named).muted();
        };
    }

    /** Sets this key of an override to a value from {@link #valueIn}, or takes it out for null. */
    ProfileOverride set(ProfileOverride override, @Nullable Object value) {
        return switch (this) {
            case CURVE -> override.withCurve((Curve) value);
            case WEIGHT -> override.withWeight((Double) value);
            case PRIORITY -> override.withPriority((Integer) value);
            case MIN_SCORE -> override.withMinScore((Double) value);
            case MOMENTUM -> override.withMomentum((Double) value);
            case COOLDOWN -> override.withCooldown((Double) value);
            case RETRY -> override.withRetry((Double) value);
            case MUTED -> override.withMuted((Boolean) value);
        };
    }

    private static GoalSettings settings(Named goal) {
        return ((Task) goal).settings();
    }
}
