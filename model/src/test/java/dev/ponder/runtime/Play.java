package dev.ponder.runtime;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** One agent of a design, whose scripted actions run until a test says otherwise. */
final class Play {
    final Brain<TestCharacter> brain;
    final TestCharacter actor = new TestCharacter();
    final List<String> calls = actor.calls;
    final List<String> events;
    final Agent<TestCharacter> agent;
    private final Map<String, Function<Run<TestCharacter>, Outcome>> scripts = new HashMap<>();

    /** Takes boolean inputs and actions as names with spaces between, and tasks as JSON with ' for ". */
    Play(String flags, String tasks, String actions) {
        this(TestCharacter.brain(keys(flags, tasks), actions.split(" ")));
    }

    Play(Brain<TestCharacter> brain) {
        this.brain = brain;
        events = TestCharacter.eventsOf(brain);
        actor.onStep = run ->
                scripts.getOrDefault(run.task(), unused -> Outcome.RUNNING).apply(run);
        agent = brain.spawn("a", actor);
    }

    static String keys(String flags, String tasks) {
        return Stream.of(flags.split(" "))
                .filter(flag -> !flag.isEmpty())
                .map(flag -> "{'name': '" + flag + "', 'type': 'boolean'}")
                .collect(joining(", ", "'inputs': [", "], 'tasks': [" + tasks + "]"));
    }

    void script(String task, Function<Run<TestCharacter>, Outcome> step) {
        scripts.put(task, step);
    }

    void succeed(String... tasks) {
        for (String task : tasks) {
            script(task, run -> Outcome.SUCCESS);
        }
    }

    void fail(String task, String reason) {
        script(task, run -> run.fail(reason));
    }

    /** Has an action succeed by making a flag true. */
    void achieve(String task, String flag) {
        script(task, run -> {
            set(flag, true);
            return Outcome.SUCCESS;
        });
    }

    void set(String flag, boolean on) {
        agent.set(brain.flag(flag), on);
    }

    /** Thinks and steps, in frames of a quarter of a second. */
    void frames(int count) {
        for (int i = 0; i < count; i++) {
            agent.think();
            agent.step(0.25);
        }
    }

    List<String> started() {
        return calls.stream()
                .filter(call -> call.startsWith("start "))
                .map(call -> call.substring(6))
                .toList();
    }

    List<String> told(Event.Kind kind) {
        return events.stream()
                .filter(event -> event.startsWith(kind + " "))
                .map(event -> event.substring(kind.name().length() + 1))
                .toList();
    }
}
