package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonObject;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.runtime.Action;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.runtime.Target;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mock game of {@code ponder trace}. It registers every action and predicate of its design, and logs the calls to its actions. */
final class TracedGame implements Action<TracedGame.PredicateValues> {
    /** The game object of an agent or a target. It holds the value of each predicate, by {@link Names#key}. */
    record PredicateValues(Map<String, Double> byName) {
        PredicateValues() {
            this(new HashMap<>());
        }
    }

    private final Brain<PredicateValues> brain;
    private final Set<String> actions = new HashSet<>();
    private final Set<String> predicates = new HashSet<>();
    private final List<String> calls = new ArrayList<>();
    private CompiledDesign design;
    private Map<String, Outcome> outcomes = Map.of();

    TracedGame(TracedDesign first) {
        brain = Brain.<PredicateValues>load(first.source(), first.open()).seed(1);
        design = first.compiled();
        register(design);
    }

    Brain<PredicateValues> brain() {
        return brain;
    }

    CompiledDesign design() {
        return design;
    }

    void swap(TracedDesign next) {
        register(next.compiled());
        brain.swap(next.source(), next.open());
        design = next.compiled();
    }

    void set(Agent<PredicateValues> agent, CompiledInput input, double[] numbers) {
        String name = input.name();
        switch (input.type()) {
            case PREDICATE -> agent.self().byName().put(Names.key(name), numbers[0]);
            case NUMBER -> agent.set(brain.number(name), numbers[0]);
            case CHOICE -> agent.set(brain.choice(name), option(input, numbers[0]));
            case BOOLEAN -> {
                if (Double.isNaN(numbers[0])) {
                    agent.setUnknown(brain.flag(name));
                } else {
                    agent.set(brain.flag(name), numbers[0] == 1);
                }
            }
            case VECTOR -> {
                if (numbers.length == 2) {
                    agent.set(brain.vector(name), numbers[0], numbers[1]);
                } else {
                    agent.set(brain.vector(name), numbers[0], numbers[1], numbers[2]);
                }
            }
        }
    }

    // The API has no public type that agents and targets share.
    void set(Target target, CompiledInput input, double[] numbers) {
        String name = input.name();
        switch (input.type()) {
            case PREDICATE -> target.object(PredicateValues.class).byName().put(Names.key(name), numbers[0]);
            case NUMBER -> target.set(brain.number(name), numbers[0]);
            case CHOICE -> target.set(brain.choice(name), option(input, numbers[0]));
            case BOOLEAN -> {
                if (Double.isNaN(numbers[0])) {
                    target.setUnknown(brain.flag(name));
                } else {
                    target.set(brain.flag(name), numbers[0] == 1);
                }
            }
            case VECTOR -> {
                if (numbers.length == 2) {
                    target.set(brain.vector(name), numbers[0], numbers[1]);
                } else {
                    target.set(brain.vector(name), numbers[0], numbers[1], numbers[2]);
                }
            }
        }
    }

    /** Plays a frame in which the actions of some agents end, and returns its line of the trace. */
    String frame(double seconds, Map<String, Outcome> ends) {
        outcomes = ends;
        brain.agents().forEach(Agent::think);
        brain.agents().forEach(agent -> agent.step(seconds));
        JsonObject goals = new JsonObject();
        for (Agent<PredicateValues> agent : brain.agents()) {
            String goal = agent.currentGoal();
            goals.put(agent.id(), goal == null ? null : goal + suffix(agent.currentTarget()));
        }
        JsonObject line = new JsonObject()
                .put("calls", JsonObject.array(calls, TextNode::new))
                .put("goals", goals.json());
        calls.clear();
        return JsonLayout.line(line.json());
    }

    @Override
    public void start(Run<PredicateValues> run) {
        calls.add(call(run, "start"));
    }

    @Override
    public Outcome step(Run<PredicateValues> run) {
        calls.add(call(run, "step"));
        return run.isDuring()
                ? Outcome.RUNNING
                : outcomes.getOrDefault(run.agent().id(), Outcome.RUNNING);
    }

    @Override
    public void stop(Run<PredicateValues> run, Outcome outcome) {
        calls.add(call(run, "stop") + " " + outcome.name().toLowerCase(Locale.ROOT));
    }

    private static @Nullable String option(CompiledInput choice, double position) {
        return Double.isNaN(position) ? null : choice.options().get((int) position);
    }

    private static String call(Run<PredicateValues> run, String method) {
        return run.agent().id() + " " + method + " " + run.task() + suffix(run.target());
    }

    private static String suffix(@Nullable Target target) {
        return target == null ? "" : " " + target.id();
    }

    private void register(CompiledDesign next) {
        for (CompiledTask task : next.tasks()) {
            if (actions.add(Names.key(task.body().action()))) {
                brain.action(task.body().action(), this);
            }
        }
        for (CompiledInput input : next.inputs()) {
            String key = Names.key(input.name());
            if (input.type() != InputType.PREDICATE || !predicates.add(key)) {
                continue;
            }
            if (input.ofTarget()) {
                brain.predicate(input.name(), PredicateValues.class, (self, target) -> answer(target, input));
            } else {
                brain.predicate(input.name(), self -> answer(self, input));
            }
        }
    }

    private boolean answer(PredicateValues values, CompiledInput registered) {
        CompiledInput predicate = requireNonNullElse(design.input(registered.name()), registered);
        double answer = values.byName()
                .getOrDefault(Names.key(predicate.name()), predicate.defaults()[0]);
        if (Double.isNaN(answer)) {
            throw new IllegalStateException("the script leaves it unknown");
        }
        return answer == 1;
    }
}
