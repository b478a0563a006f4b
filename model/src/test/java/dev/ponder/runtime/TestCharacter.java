package dev.ponder.runtime;

import static dev.ponder.runtime.Outcome.RUNNING;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;

/** A character whose actions do as a test tells them, and write down each call. */
final class TestCharacter {
    /** Tests throw on purpose, so the runtime's log is kept off the console. */
    static final Logger LOG = Logger.getLogger("dev.ponder.runtime");

    static {
        LOG.setUseParentHandlers(false);
    }

    final List<String> calls = new ArrayList<>();
    Function<Run<TestCharacter>, Outcome> onStep = run -> RUNNING;
    Consumer<Run<TestCharacter>> onStart = run -> {};
    Consumer<Run<TestCharacter>> onStop = run -> {};

    /** Makes a brain from the keys of a design, with ' for ", and gives it a scripted action of each name. */
    static Brain<TestCharacter> brain(String keys, String... actions) {
        Brain<TestCharacter> brain = Brain.parse("{\"format\": 1, " + keys.replace('\'', '"') + "}");
        for (String name : actions) {
            brain.action(name, new Scripted());
        }
        return brain;
    }

    /** Returns a list that fills with the brain's events, each as its kind and text. */
    static List<String> eventsOf(Brain<?> brain) {
        List<String> events = new ArrayList<>();
        brain.listen(event -> events.add(event.kind() + " " + event.text()));
        return events;
    }

    private static final class Scripted implements Action<TestCharacter> {
        @Override
        public void start(Run<TestCharacter> run) {
            run.self().calls.add("start " + run.task());
            run.self().onStart.accept(run);
        }

        @Override
        public Outcome step(Run<TestCharacter> run) {
            run.self().calls.add("step " + run.task());
            return run.self().onStep.apply(run);
        }

        @Override
        public void stop(Run<TestCharacter> run, Outcome outcome) {
            run.self().calls.add("stop " + run.task() + " " + outcome);
            run.self().onStop.accept(run);
        }
    }
}
