package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Something done on the spot, which takes the task's {@code seconds} and then happens all at once.
 *
 * @param deed returns whether it worked
 * @param excuse why not, if it did not
 */
record Chore(String doing, Predicate<Run<Person>> deed, String excuse) implements Action<Person> {
    static Chore certain(String doing, Consumer<Run<Person>> deed) {
        return new Chore(
                doing,
                run -> {
                    deed.accept(run);
                    return true;
                },
                "");
    }

    @Override
    public Outcome step(Run<Person> run) {
        run.self().setDoing(doing);
        if (run.elapsed() < run.arg("seconds", 1)) {
            return Outcome.RUNNING;
        }
        return deed.test(run) ? Outcome.SUCCESS : run.fail(excuse);
    }
}
