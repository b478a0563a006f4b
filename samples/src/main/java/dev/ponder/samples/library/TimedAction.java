package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * An action that waits for the task's {@code seconds} argument, and then applies its effect.
 *
 * @param effect returns whether it worked
 * @param failureReason reported when the effect returns false
 */
record TimedAction(String activity, Predicate<Run<Person>> effect, String failureReason) implements Action<Person> {
    static TimedAction alwaysSucceeding(String activity, Consumer<Run<Person>> effect) {
        return new TimedAction(
                activity,
                run -> {
                    effect.accept(run);
                    return true;
                },
                "");
    }

    @Override
    public Outcome step(Run<Person> run) {
        run.self().setActivity(activity);
        if (run.elapsed() < run.arg("seconds", 1)) {
            return Outcome.RUNNING;
        }
        return effect.test(run) ? Outcome.SUCCESS : run.fail(failureReason);
    }
}
