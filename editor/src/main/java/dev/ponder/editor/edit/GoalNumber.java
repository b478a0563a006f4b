package dev.ponder.editor.edit;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Task;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The numbers of a goal that can be edited for many goals at once. */
public enum GoalNumber {
    WEIGHT("Weight", GoalSettings::weight, GoalSettings::withWeight),
    PRIORITY("Priority", GoalSettings::priority, (settings, value) -> settings.withPriority(value.intValue())),
    MIN_SCORE("Min score", GoalSettings::minScore, GoalSettings::withMinScore),
    MOMENTUM("Momentum", GoalSettings::momentum, GoalSettings::withMomentum),
    COOLDOWN("Cooldown", GoalSettings::cooldown, GoalSettings::withCooldown),
    RETRY("Retry", GoalSettings::retry, GoalSettings::withRetry);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final ToDoubleFunction<GoalSettings> getter;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiFunction<GoalSettings, Double, GoalSettings> setter;

    GoalNumber(
            String title,
            ToDoubleFunction<GoalSettings> getter,
            BiFunction<GoalSettings, Double, GoalSettings> setter) {
        this.title = title;
        this.getter = getter;
        this.setter = setter;
    }

    public String title() {
        return title;
    }

    public double in(Task goal) {
        return getter.applyAsDouble(goal.settings());
    }

    /** Returns why it cannot have that value, or null. */
    public @Nullable String whyNot(double value) {
        if (this == PRIORITY) {
            return value == (int) value ? null : "It must be a whole number";
        }
        return this == MIN_SCORE || value >= 0 ? null : "It must be 0 or more";
    }

    public Task set(Task goal, double value) {
        return goal.withSettings(setter.apply(goal.settings(), value));
    }
}
