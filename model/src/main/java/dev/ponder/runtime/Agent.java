package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.AgentCore;
import dev.ponder.agent.ForcedGoal;
import dev.ponder.agent.PlanCursor;
import dev.ponder.agent.ProfileKey;
import dev.ponder.agent.RefusalException;
import dev.ponder.agent.SaveWriter;
import dev.ponder.agent.TargetCore;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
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
 * <p>An action or a listener may set inputs, add and remove targets, spawn and despawn agents, give orders, change profiles and swap the
 * design. What touches the agent that called it takes effect as that agent's think or step returns. It may not call {@code think}
 * or {@code step} on that agent.
 *
 * @param <C> the game's own class of character
 */
public final class Agent<C> extends Knowledge {
    final AgentCore core;

    private final C self;
    private @Nullable Consumer<Target> offer;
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

    /**
     * Gives it another profile, or with null every goal. It keeps its clock, its cooldowns, the inputs that the game has set and its
     * plan, and drops its goal only if it no longer has that.
     *
     * @throws DesignException as {@link Brain#spawn} does
     */
    public void setProfile(@Nullable String profile) {
        change(key -> new ProfileKey(profile, key.traits()));
    }

    /** Replaces its profile and its traits at once, as {@link #setProfile(String)} describes. */
    public void setProfile(@Nullable String profile, Collection<String> traits) {
        ProfileKey both = new ProfileKey(profile, new ArrayList<>(traits));
        change(key -> both);
    }

    /** Replaces its traits, as {@link #setProfile(String)} does its profile. */
    public void setTraits(Collection<String> traits) {
        List<String> names = new ArrayList<>(traits);
        change(key -> new ProfileKey(key.name(), names));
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

    /** Returns its own target with that id, or null. */
    public @Nullable Target target(String id) {
        return Target.of(core.perception.targets.find(id));
    }

    /** Returns its own targets, oldest first. The list never changes, so targets can be removed in a loop over it. */
    public List<Target> targets() {
        if (listed != core.perception.targets.own()) {
            listed = core.perception.targets.own();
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

    /**
     * Has it think in the {@link Scheduler}'s next frame, ahead of its turn, as when it is hit. Such thinks come on top of a count. Of a
     * budget of time or work they have three quarters at most, so that nobody starves.
     */
    public void thinkSoon() {
        core.thinkSoon();
    }

    /** Gives an order for a goal that takes no target, or for its best target; see {@link #force(String, Target)}. */
    public boolean force(String goal) {
        return force(goal, null);
    }

    /**
     * Gives an order: it takes up that goal whatever its score or cooldown, and keeps it until it ends or is {@linkplain #release
     * released}. The order waits for a task that cannot be interrupted, unless you {@link #interrupt} first.
     *
     * @return false, with a note that says why and nothing changed, if the goal is not this agent's or has no plan. From within the
     *     agent's own action or listener that is not known yet, and it is true
     * @throws DesignException if the design has no such goal
     */
    public boolean force(String goal, @Nullable Target target) {
        ForcedGoal order = new ForcedGoal(goal, target == null ? null : target.id(), ForcedGoal.GAME);
        DesignException.wrap(() -> order.task(core.brain.design));
        boolean[] refused = {false};
        core.whenFree(() -> {
            try {
                core.force(order);
            } catch (RefusalException e) {
                refused[0] = true;
                core.note(e.errors[0]);
            }
        });
        return !refused[0];
    }

    /** Ends an order. The goal runs on, until another wins. */
    public void release() {
        core.whenFree(() -> core.release(ForcedGoal.GAME));
    }

    /** Ends its goal with no cooldown, even in a task that cannot be interrupted. It idles until it next thinks. */
    public void interrupt() {
        core.whenFree(core::interrupt);
    }

    /**
     * Writes it alone, for {@link Brain#restoreAgent}, as when a part of the world is unloaded. It goes on as it was. See {@link
     * Brain#save}.
     */
    public void save(OutputStream out) throws IOException {
        SaveWriter.save(core, out);
    }

    /** Returns the name of the current goal, or null while it idles. */
    public @Nullable String currentGoal() {
        return core.active.name();
    }

    /** Returns whether the game or an editor has forced the current goal, which {@link #think} then keeps until it ends. */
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

    /** Returns the same each time, as an agent always offers to the same list. */
    Consumer<Target> offerTo(Consumer<TargetCore> list) {
        offer = offer != null ? offer : target -> list.accept(target.core);
        return offer;
    }

    private void change(UnaryOperator<ProfileKey> edit) {
        DesignException.wrap(() -> {
            core.brain.admit(id(), edit.apply(core.profile));
            return this;
        });
        core.whenFree(() -> {
            ProfileKey key = edit.apply(core.profile);
            core.brain.admit(id(), key);
            core.setProfile(key);
        });
    }
}
