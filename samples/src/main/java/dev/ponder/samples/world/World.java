package dev.ponder.samples.world;

import static java.util.stream.Collectors.joining;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Scheduler;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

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

    /** The editor's colours for a design's goals, in order. */
    private static final List<Color> GOAL_COLOURS = Stream.of(
                    0xE8804D, 0x56B4E9, 0xCC79A7, 0x3FB68B, 0xA5A3DC, 0xE6CF52, 0x4F83D1, 0xB99B7E)
            .map(Color::new)
            .toList();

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
        // Random's numbers are the same on every JDK, but its first ones are much alike for seeds such as 1, 2 and 3.
        random = new Random(new SplittableRandom(seed).nextLong());
        scheduler = Scheduler.byCount(brain, 1 + agents / AGENTS_PER_THINK, seed);
        brain.listen(goals::record);
    }

    public final Brain<C> brain() {
        return brain;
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

    public final WorldSnapshot snapshot() {
        List<String> order = brain.goals();
        return new WorldSnapshot(
                time(),
                space.floor(),
                brain.agents().stream().map(agent -> character(agent, order)).toList(),
                props(),
                effects(),
                overlay(),
                status(),
                help());
    }

    /** Returns one line on what has happened. */
    public final String summary() {
        return String.format(Locale.ROOT, "After %.1f s: %s. Goals taken up: %s.", time(), outcome(), goals);
    }

    /** Returns the static background. */
    public abstract Drawable scenery();

    /** Handles the player's input. */
    protected void handleInput(PlayerEvent event) {}

    /** Returns the status line. */
    protected String status() {
        return "";
    }

    /** Returns one line that names the controls, with " · " between them. */
    protected String help() {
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

    private CharacterSnapshot character(Agent<C> agent, List<String> order) {
        C actor = agent.self();
        Walker walker = actor.walker();
        String goal = goals.shownFor(agent);
        int place = goal == null ? -1 : order.indexOf(goal);
        return new CharacterSnapshot(
                agent.id(),
                title(agent),
                goal == null ? "Idle" : agent.isForced() ? goal + " (forced)" : goal,
                place < 0 ? Color.LIGHT_GRAY : GOAL_COLOURS.get(place % GOAL_COLOURS.size()),
                goal == null ? "nothing to do" : actor.activity(),
                walker.position(),
                walker.facing(),
                actor.viewCone(),
                walker.path(),
                actor.sprite());
    }
}
