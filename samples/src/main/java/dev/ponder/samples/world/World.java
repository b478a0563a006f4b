package dev.ponder.samples.world;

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
 * A sample game. In each step the world tells its agents what they sense, the scheduler lets a few of them think and
 * all of them act, and the bodies move. Nothing reads the clock and all chance comes from one seed, so a run can be
 * repeated exactly.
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
        controls.step(this::play);
        sense();
        scheduler.update(PhysicsSpace.STEP);
        space.step();
        steps++;
    }

    public final WorldSnapshot snapshot() {
        List<String> order = brain.goals();
        return new WorldSnapshot(
                time(),
                space.floor(),
                brain.agents().stream().map(agent -> figure(agent, order)).toList(),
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

    /** Returns the picture of whatever never changes. */
    public abstract Drawable scenery();

    /** Answers something that the player did. */
    protected void play(Gesture gesture) {}

    /** Returns one line on how the game stands. */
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

    /** Lets time pass for whatever no action moves, and sets every agent's inputs. */
    protected abstract void sense();

    /** Returns the picture of what comes and goes under the characters. */
    protected abstract Drawable props();

    /** Returns the picture of what comes and goes over them. */
    protected abstract Drawable effects();

    /** Returns this world's own part of the summary. */
    protected abstract String outcome();

    private CharacterSnapshot figure(Agent<C> agent, List<String> order) {
        C actor = agent.self();
        Walker walker = actor.walker();
        String goal = goals.shownFor(agent);
        int place = goal == null ? -1 : order.indexOf(goal);
        return new CharacterSnapshot(
                agent.id(),
                agent.name(),
                goal == null ? "Idle" : agent.isForced() ? goal + " (forced)" : goal,
                place < 0 ? Color.LIGHT_GRAY : GOAL_COLOURS.get(place % GOAL_COLOURS.size()),
                goal == null ? "nothing to do" : actor.doing(),
                walker.position(),
                walker.facing(),
                actor.sight(),
                walker.path(),
                actor.look());
    }
}
