package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.PlanCursor;
import dev.ponder.agent.TargetCore;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The AI of one character: its blackboard, its current goal and plan, and its cooldowns.
 *
 * <p>The game tells it the state of the world with {@code set} and {@link #addTarget}. {@link #think} then chooses a goal
 * and plans it, which is the costly part and need not happen every frame, and {@link #step} carries the plan out, which should.
 * A {@link Scheduler} makes both calls for all of a brain's agents.
 *
 * <p>An action or a listener may set inputs, add and remove targets, and spawn and despawn agents, its own included. It may
 * not call {@code think} or {@code step} on the agent that called it.
 *
 * @param <C> the game's own class of character
 */
public final class Agent<C> extends Knowledge {
    final AgentCore core;

    private final C self;
    private @Nullable List<TargetCore> listed;
    private List<Target> targets = Collections.emptyList();

    Agent(AgentCore core, C self) {
        super(core);
        this.core = core;
        this.self = self;
        core.wrapper = this;
    }

    @SuppressWarnings("unchecked")
    static <C> Agent<C> of(AgentCore core) {
        return (Agent<C>) requireNonNull(core.wrapper);
    }

    /** Returns its id, which no other agent of this brain has. */
    public String id() {
        return core.id;
    }

    /** Returns what the editor calls it: its id, unless it was {@link #named}. */
    public String name() {
        return core.name;
    }

    /** Gives it a name for people to read, and returns it. */
    public Agent<C> named(String displayName) {
        core.name = requireNonNull(displayName);
        return this;
    }

    /** Returns its profile as the design spells it, or null if it has none and so has every goal. */
    public @Nullable String profile() {
        return core.profile.name();
    }

    /** Returns its traits as the design spells them, in the design's order. */
    public List<String> traits() {
        return core.profile.traits();
    }

    /** Returns the game's own character, as it was given to {@link Brain#spawn}. */
    public C self() {
        return self;
    }

    /**
     * Returns its clock in game seconds. That starts where the brain's other agents have got to, and only {@link #step} moves
     * it, so cooldowns and timeouts stand still while the game is paused.
     */
    public double time() {
        return core.timers.now;
    }

    /**
     * Makes it aware of something that goals can be aimed at and tasks can pick, until {@link Target#remove}.
     *
     * @param id any text that none of its other targets has. Claims go by it, so every agent should know one thing by the same id
     * @param kind matched against each goal's {@code targets}
     * @param object the game's own object, which actions and predicates get back
     */
    public Target addTarget(String id, String kind, Object object) {
        requireNonNull(object);
        return new Target(core.perception.add(id, kind), object);
    }

    /** Returns its target with that id, or null. */
    public @Nullable Target target(String id) {
        return Target.of(core.perception.target(id));
    }

    /** Returns its targets, oldest first. The list never changes, so targets can be removed in a loop over it. */
    public List<Target> targets() {
        if (listed != core.perception.targets()) {
            listed = core.perception.targets();
            targets =
                    Collections.unmodifiableList(listed.stream().map(Target::of).collect(Collectors.toList()));
        }
        return targets;
    }

    /**
     * Ranks its goals and takes up the best that has a plan. If that is the current goal, on the same target, its plan
     * runs on undisturbed. Otherwise the old action is stopped and the new plan's first one started; with no eligible
     * goal, the agent idles. It thinks to the end, however long a search takes; a {@link Scheduler} can spread that
     * over frames.
     *
     * <p>While a task with {@code "interruptible": false} runs, the choice is put off until that ends.
     */
    public void think() {
        core.think(core.brain.unlimited);
    }

    /**
     * Moves its clock on, checks the conditions of its running tasks and steps one action once. It plans only to get
     * round a failure, go back to an earlier option or make a choice that was put off. When the goal ends, it has none
     * until it next thinks.
     *
     * @param dt the game seconds since the last step
     */
    public void step(double dt) {
        core.step(dt);
    }

    /** Returns the name of the current goal, or null while it idles. */
    public @Nullable String currentGoal() {
        return core.active.name();
    }

    /** Returns whether an editor has forced the current goal, which {@link #think} then keeps until it ends. */
    public boolean isForced() {
        return core.active.forced;
    }

    /** Returns what the current goal is aimed at, or null. A plan that no longer needs that target goes on after it is removed. */
    public @Nullable Target currentTarget() {
        return Target.of(core.runner.target);
    }

    /**
     * Returns the name of the simple task that it is at, or null. A goal that is a simple task is its own step. One
     * that has ended is still the answer until the next frame starts another, so that an overlay does not flicker.
     */
    public @Nullable String currentStep() {
        PlanCursor cursor = core.runner.cursor;
        return cursor.step < 0 ? null : cursor.taskAt(cursor.step).name();
    }

    /** Returns the names of the simple tasks of its plan, from the {@link #currentStep} on. It is empty while it idles. */
    public List<String> remainingSteps() {
        PlanCursor cursor = core.runner.cursor;
        return IntStream.range(Math.max(0, cursor.step), cursor.plan.size())
                .mapToObj(cursor::taskAt)
                .filter(task -> task.kind() == TaskKind.SIMPLE)
                .map(CompiledTask::name)
                .collect(Collectors.toList());
    }

    /** Returns the target of the {@link #currentStep}: what a {@code pick} has given it, or else the goal's; or null. */
    public @Nullable Target stepTarget() {
        int step = core.runner.cursor.step;
        return step < 0 ? null : Target.of(core.runner.targetOf(step));
    }

    /** Reports something in the game's own words, to listeners and to the editor: "heard a noise". */
    public void note(String text) {
        core.note(text);
    }

    /** Stops its action and takes it out of the brain for good, which frees its id. It thinks and steps no more. */
    public void despawn() {
        core.despawn();
    }

    /** Returns its {@link #name}. */
    @Override
    public String toString() {
        return name();
    }
}
