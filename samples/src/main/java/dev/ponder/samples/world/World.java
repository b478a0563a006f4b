package dev.ponder.samples.world;

import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Scheduler;
import dev.ponder.runtime.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The base of every sample game. Each step updates the sensors, which write the agents' inputs; then the scheduler lets
 * a few agents think and all of them act; then physics runs. Nothing reads the clock and all random numbers come from
 * one seed, so runs are deterministic.
 *
 * @param <C> its class of character
 */
public abstract class World<C extends Actor> {
    /** However large the crowd, each agent thinks about four times a second or more. */
    private static final int AGENTS_PER_THINK = 15;

    /** The actions that were running at the last {@link QuickSave}. */
    List<Action<C>> savedActions = new ArrayList<>();

    private final Brain<C> brain;
    private final PhysicsSpace space;
    private final Random random;
    private final Scheduler scheduler;
    private final GoalLog goals = new GoalLog();
    private final PlayerControls controls = new PlayerControls();
    private long steps;

    protected World(Brain<C> brain, Floor floor, long seed, int agents) {
        this.brain = brain;
        space = new PhysicsSpace(floor);
        random = new SeededRandom(seed);
        scheduler = Scheduler.byCount(brain, 1 + agents / AGENTS_PER_THINK, seed);
        brain.listen(goals::record);
    }

    public final Brain<C> brain() {
        return brain;
    }

    /** Returns, by name, the brains of any creatures that are not its characters. */
    public Map<String, Brain<?>> otherBrains() {
        return Map.of();
    }

    /** Takes what makes an action for each run, and has a saved game keep that action's fields. */
    public final Supplier<Action<C>> saved(Supplier<Action<C>> maker) {
        return () -> new SavedAction<>(this, maker.get());
    }

    public final PhysicsSpace space() {
        return space;
    }

    public final RandomGenerator random() {
        return random;
    }

    /** Returns game seconds since the start. */
    public final double time() {
        return (double) steps / PhysicsSpace.STEPS_PER_SECOND;
    }

    public final PlayerControls controls() {
        return controls;
    }

    public final void step() {
        controls.step(this::handleInput);
        updateSensors();
        scheduler.update(PhysicsSpace.STEP);
        space.step();
        steps++;
    }

    /** Takes the id of the chosen agent. If there is no such agent, the first is chosen. */
    public final WorldSnapshot snapshot(@Nullable String chosen) {
        Map<String, GoalBadge> badges = GoalBadge.of(brain);
        return new WorldSnapshot(
                time(),
                space.floor(),
                brain.agents().stream().map(agent -> character(agent, badges)).toList(),
                List.copyOf(badges.values()),
                Optional.ofNullable(chosen)
                        .map(brain::agent)
                        .or(() -> brain.agents().stream().findFirst())
                        .map(this::selection)
                        .orElse(null),
                props(),
                effects(),
                overlay(),
                status());
    }

    /** Returns one line on what has happened. */
    public final String summary() {
        return String.format(Locale.ROOT, "After %.1f s: %s. Goals taken up: %s.", time(), outcome(), goals);
    }

    /** Returns the static background. */
    public abstract Drawable scenery();

    public abstract Guide guide();

    /** Returns where the object of a target is. */
    protected abstract Vec placeOf(Object target);

    /** Handles the player's input. */
    protected void handleInput(PlayerEvent event) {}

    /** Returns the status line. */
    protected String status() {
        return "";
    }

    /** Returns a picture that covers everything else, such as a menu. */
    protected Drawable overlay() {
        return Drawable.NOTHING;
    }

    /** Advances the timers and needs by one step, and sets every agent's inputs. */
    protected abstract void updateSensors();

    /** Returns the changing objects that are drawn under the characters. */
    protected abstract Drawable props();

    /** Returns the effects that are drawn over the characters. */
    protected abstract Drawable effects();

    /** Returns this world's own part of the summary. */
    protected abstract String outcome();

    /** Returns "Chatty Bram" or "Ben the Bookworm". The design's first profile is the usual one, and is left out. */
    private String title(Agent<C> agent) {
        String profile = agent.profile();
        boolean implied = profile == null
                || profile.equals(brain.profiles().get(0))
                || agent.name().startsWith(profile);
        return agent.traits().stream().map(trait -> trait + " ").collect(joining())
                + agent.name()
                + (implied ? "" : " the " + profile);
    }

    private Selection selection(Agent<C> agent) {
        Target target = agent.currentStep() == null ? agent.currentTarget() : agent.stepTarget();
        return new Selection(
                agent.id(),
                agent.remainingSteps(),
                target == null ? null : target.id(),
                target == null ? null : placeOf(target.object()));
    }

    private CharacterSnapshot character(Agent<C> agent, Map<String, GoalBadge> badges) {
        C actor = agent.self();
        Walker walker = actor.walker();
        String goal = goals.shownFor(agent);

        return new CharacterSnapshot(
                agent.id(),
                title(agent),
                badges.getOrDefault(goal, GoalBadge.IDLE),
                agent.isForced(),
                goal == null ? "nothing to do" : actor.activity(),
                walker.position(),
                walker.facing(),
                actor.viewCone(),
                walker.path(),
                actor.sprite());
    }
}
