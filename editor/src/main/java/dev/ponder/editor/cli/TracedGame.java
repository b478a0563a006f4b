package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.editor.cli.TracedAnswers.Subject;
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
import dev.ponder.runtime.Resolver;
import dev.ponder.runtime.Run;
import dev.ponder.runtime.Scheduler;
import dev.ponder.runtime.Target;
import dev.ponder.text.Names;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mock game of {@code ponder trace}. It registers every action and predicate of its design, and logs the calls to its actions. */
final class TracedGame implements Action<Subject>, Resolver<Subject> {
    final TracedAnswers answers = new TracedAnswers();

    private Brain<Subject> brain;
    private final Set<String> actions = new HashSet<>();
    private final Set<String> predicates = new HashSet<>();
    private final List<String> calls = new ArrayList<>();
    private TracedDesign design;
    private @Nullable Scheduler scheduler;
    private long work;
    private Map<String, Outcome> outcomes = Map.of();

    TracedGame(TracedDesign first) {
        design = first;
        brain = load();
    }

    Brain<Subject> brain() {
        return brain;
    }

    CompiledDesign design() {
        return design.compiled();
    }

    /** Has a scheduler run each frame with that much work, and seeds the brain again. With 0 every agent thinks to the end. */
    void limitWork(long perFrame) {
        work = perFrame;
        scheduler = perFrame == 0 ? null : Scheduler.byWork(brain, perFrame, 1);
    }

    void save(OutputStream out) throws IOException {
        brain.save(out);
        answers.save(new DataOutputStream(out));
    }

    /** Loads the present design into a new brain, and restores that. */
    void restore(InputStream in) throws IOException {
        brain = load();
        limitWork(work);
        brain.restore(in, this);
        answers.restore(new DataInputStream(in));
    }

    @Override
    public Subject character(String agentId) {
        return new Subject(agentId, null);
    }

    @Override
    public Subject target(@Nullable String agentId, String id, String kind) {
        return new Subject(requireNonNullElse(agentId, TracedAnswers.EVERYONE), id);
    }

    void swap(TracedDesign next) {
        register(brain, next.compiled());
        brain.swap(next.source(), next.open());
        design = next;
    }

    void set(Agent<Subject> agent, CompiledInput input, double[] numbers) {
        String name = input.name();
        switch (input.type()) {
            case PREDICATE -> answers.put(agent.self(), name, numbers[0]);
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
            case PREDICATE -> answers.put(target.object(Subject.class), name, numbers[0]);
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
        if (scheduler != null) {
            scheduler.update(seconds);
        } else {
            brain.agents().forEach(Agent::think);
            brain.agents().forEach(agent -> agent.step(seconds));
        }
        JsonObject goals = new JsonObject();
        for (Agent<Subject> agent : brain.agents()) {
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
    public void start(Run<Subject> run) {
        calls.add(call(run, "start"));
    }

    @Override
    public Outcome step(Run<Subject> run) {
        calls.add(call(run, "step"));
        return run.isDuring()
                ? Outcome.RUNNING
                : outcomes.getOrDefault(run.agent().id(), Outcome.RUNNING);
    }

    @Override
    public void stop(Run<Subject> run, Outcome outcome) {
        calls.add(call(run, "stop") + " " + outcome.name().toLowerCase(Locale.ROOT));
    }

    private static @Nullable String option(CompiledInput choice, double position) {
        return Double.isNaN(position) ? null : choice.options().get((int) position);
    }

    private static String call(Run<Subject> run, String method) {
        return run.agent().id() + " " + method + " " + run.task() + suffix(run.target());
    }

    private static String suffix(@Nullable Target target) {
        return target == null ? "" : " " + target.id();
    }

    private Brain<Subject> load() {
        Brain<Subject> fresh =
                Brain.<Subject>load(design.source(), design.open()).seed(1);
        // A predicate can say that it is unknown only by throwing, which is no error here.
        fresh.onError(error -> {});
        actions.clear();
        predicates.clear();
        register(fresh, design.compiled());
        return fresh;
    }

    private void register(Brain<Subject> with, CompiledDesign next) {
        for (CompiledTask task : next.tasks()) {
            if (actions.add(Names.key(task.body().action()))) {
                with.action(task.body().action(), this);
            }
        }
        for (CompiledInput input : next.inputs()) {
            if (input.type() != InputType.PREDICATE || !predicates.add(Names.key(input.name()))) {
                continue;
            }
            if (input.ofTarget()) {
                with.predicate(input.name(), Subject.class, (self, target) -> answer(target, input));
            } else {
                with.predicate(input.name(), self -> answer(self, input));
            }
        }
    }

    private boolean answer(Subject subject, CompiledInput registered) {
        double answer = answers.get(subject, requireNonNullElse(design().input(registered.name()), registered));
        if (Double.isNaN(answer)) {
            throw new IllegalStateException("the script leaves it unknown");
        }
        return answer == 1;
    }
}
