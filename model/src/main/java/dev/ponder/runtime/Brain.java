package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A design joined to a game, and the place to start. The design says what characters want; the game registers what they can
 * do and ask, takes {@linkplain Handle handles} to what they know, and then {@linkplain #spawn spawns} an {@link Agent} for each character.
 *
 * <pre>{@code
 * Brain<Guard> brain = Brain.load(Path.of("guard.ponder.json"));
 * brain.action("Patrol", run -> run.self().walkOn(run.dt()) ? SUCCESS : RUNNING);
 * brain.predicate("seesPlayer", guard -> guard.canSee(player));
 * Handle<Double> suspicion = brain.number("suspicion");
 * Agent<Guard> agent = brain.spawn("guard-1", new Guard());
 * }</pre>
 *
 * <p>Names match the design's in any letter case. A brain and its agents take no locks: use them from one thread at a time,
 * normally the game's loop. Separate brains share nothing.
 *
 * @param <C> the game's own class of character, which actions and predicates are handed
 */
public final class Brain<C> {
    private final Abilities<C> abilities = new Abilities<>();
    private final Roster<C> roster = new Roster<>();
    private final Audience<C> audience = new Audience<>();
    private final Handles handles = new Handles(this);
    private final Random random = new Random();
    /** Null stands for no profile. */
    private final Set<@Nullable String> profilesSpawned = new LinkedHashSet<>();

    private Blueprint blueprint;

    private Brain(Blueprint blueprint) {
        this.blueprint = blueprint;
    }

    /**
     * Loads a design from a file.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(Path file) {
        return new Brain<>(Blueprint.load(file));
    }

    /**
     * Loads a design from a stream, such as a resource in the game's jar, and closes the stream.
     *
     * @param name what to call the design in an error
     * @param in null, as {@link Class#getResourceAsStream} gives, is reported as a missing resource
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(String name, @Nullable InputStream in) {
        return new Brain<>(Blueprint.load(name, in));
    }

    /**
     * Reads a design from its JSON text.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> parse(String json) {
        return new Brain<>(Blueprint.parse(json));
    }

    /**
     * Goes over to the design in a file while agents run. Handles, input values, targets, cooldowns and the goals in hand
     * carry over by name. A plan runs on undisturbed unless one of its tasks has changed in more than its scoring; then its action
     * is stopped and its goal planned again. Attached editors are sent the new design.
     *
     * @throws DesignException if the design cannot be read or is wrong, removes or retypes an input that the game has a handle to, lacks
     *     a profile that has been spawned, or needs an action or predicate that the game lacks. The old design then runs on.
     * @throws IllegalStateException if it is called from within an agent's think or step
     */
    public void swap(Path file) {
        swap(Blueprint.load(file));
    }

    /** Goes over to the design in a stream, which it closes, as {@link #swap(Path)} describes. The name is for errors. */
    public void swap(String name, @Nullable InputStream in) {
        swap(Blueprint.load(name, in));
    }

    /** Goes over to the design in that JSON text, as {@link #swap(Path)} describes. */
    public void swapJson(String json) {
        swap(Blueprint.parse(json));
    }

    /** Returns the names of the design's goals, in its order. The editor gives them their colours by that order. */
    public List<String> goals() {
        return blueprint.scorer().catalog().goalNames();
    }

    /** Returns what is doubtful in the design but does not stop it running, each with its place. */
    public List<String> warnings() {
        return blueprint.warnings();
    }

    /**
     * Registers an action that all agents share, and so one that keeps no state of its own. A task runs the action that its
     * {@code action} key names, or else the one with its own name. The game may register more than the design uses.
     */
    public Brain<C> action(String name, Action<C> action) {
        requireNonNull(action);
        return actionPerRun(name, () -> action);
    }

    /**
     * Registers an action that is made anew for each run, so that its fields are that run's own: {@code
     * brain.actionPerRun("Walk", Walk::new)}.
     */
    public Brain<C> actionPerRun(String name, Supplier<? extends Action<C>> maker) {
        abilities.addAction(name, requireNonNull(maker));
        return this;
    }

    /**
     * Registers the function behind an input of type {@code predicate}. That suits what is too costly to set every frame, such
     * as a line of sight: it is called only if its answer could matter, and at most once in a think. Conditions
     * that read it, and an attached editor, cause further calls, so it should change nothing. If it throws, the input is unknown.
     */
    public Brain<C> predicate(String name, Predicate<? super C> test) {
        return register(name, false, (self, target) -> test.test(self) ? 1 : 0);
    }

    /**
     * Registers the function behind a {@code target.X} input of type {@code predicate}: {@code
     * brain.predicate("target.inSight", Player.class, Guard::canSee)}. It is asked as {@link #predicate(String, Predicate)}
     * describes, for each target. For a target whose object is not of that class, the input is unknown.
     */
    public <T> Brain<C> predicate(String name, Class<T> type, BiPredicate<? super C, ? super T> test) {
        return register(
                name,
                true,
                (self, target) -> !type.isInstance(target) ? Double.NaN : test.test(self, type.cast(target)) ? 1 : 0);
    }

    /**
     * Returns the handle to a {@code number} input.
     *
     * @throws DesignException if the design has no such input, or it is of another type
     */
    public Handle<Double> number(String name) {
        return handles.take(name, InputType.NUMBER, null);
    }

    /** Returns the handle to a {@code boolean} input, or throws as {@link #number} does. */
    public Handle<Boolean> flag(String name) {
        return handles.take(name, InputType.BOOLEAN, null);
    }

    /** Returns the handle to a {@code vector} input, or throws as {@link #number} does. */
    public Handle<double[]> vector(String name) {
        return handles.take(name, InputType.VECTOR, null);
    }

    /**
     * Returns the handle to a {@code vector} input, and also throws if that is not of this size. A game that loads designs
     * from its users thus learns of the mistake now, and not when it first sets the input.
     */
    public Handle<double[]> vector(String name, int size) {
        Handle<double[]> handle = vector(name);
        if (handle.width != size) {
            throw blueprint.misfit(Handle.wrongSize(handle.name(), handle.width, size));
        }
        return handle;
    }

    /**
     * Returns the handle to a {@code choice} input, which is set with the game's own enum. Each constant's {@code toString}
     * must spell an option, ignoring case, spaces, hyphens and underscores: {@code LOW_ALERT} is "low alert".
     *
     * @throws DesignException if there is no such choice, or a constant is none of its options
     */
    public <E extends Enum<E>> Handle<E> choice(String name, Class<E> constants) {
        return handles.take(name, InputType.CHOICE, constants);
    }

    /** Makes an agent that has every goal of the design; see {@link #spawn(String, Object, String)}. */
    public Agent<C> spawn(String id, C character) {
        return spawn(id, character, null);
    }

    /**
     * Makes an agent, which stays until {@link Agent#despawn}. Register actions and predicates first: one that is missing is an
     * error here, and never in the middle of play. It needs the action of every task that its goals' plans could hold, helpers included.
     *
     * @param id any text that no other agent has, except "*"
     * @param character the game's own object, which actions and predicates get back
     * @param profile one of the design's profiles, or null for every goal
     * @throws DesignException naming everything that the agent would need and the game lacks
     */
    public Agent<C> spawn(String id, C character, @Nullable String profile) {
        if (id.equals("*")) {
            throw new IllegalArgumentException("an agent's id cannot be \"*\", which the editor uses for everyone");
        }
        Agent<C> agent = new Agent<>(this, id, character, profile);
        roster.add(agent);
        profilesSpawned.add(agent.profile());
        return agent;
    }

    /** Returns the agent with that id, or null. */
    public @Nullable Agent<C> agent(String id) {
        return roster.find(id);
    }

    /** Returns its agents, oldest first. The list never changes, so agents can come and go in a loop over it. */
    public List<Agent<C>> agents() {
        return roster.all();
    }

    /** Has every agent's events handed to the listener as they happen: {@code brain.listen(System.out::println)}. */
    public Brain<C> listen(Consumer<? super Event<C>> listener) {
        audience.add(requireNonNull(listener));
        return this;
    }

    /** Makes the draws of profiles with {@code variety} the same in every run. {@link Scheduler#byCount} does this for you. */
    public Brain<C> seed(long seed) {
        // Random's first numbers are nearly the same for nearby seeds, such as 1, 2 and 3.
        random.setSeed(new SplittableRandom(seed).nextLong());
        return this;
    }

    Blueprint blueprint() {
        return blueprint;
    }

    Abilities<C> abilities() {
        return abilities;
    }

    Roster<C> roster() {
        return roster;
    }

    Audience<C> audience() {
        return audience;
    }

    Random random() {
        return random;
    }

    void swap(Blueprint next) {
        List<Agent<C>> agents = roster.all();
        if (agents.stream().anyMatch(Agent::isBusy)) {
            throw new IllegalStateException(
                    "the design cannot be swapped from within an action, predicate or listener");
        }
        List<String> misfits = misfits(next);
        if (!misfits.isEmpty()) {
            throw new DesignException(next.source() + " does not fit the running game", misfits);
        }
        Blueprint old = blueprint;
        blueprint = next;
        handles.follow(next);
        agents.forEach(agent -> agent.follow(old));
        // Only now is the game called, to stop actions, since it may turn to any agent from there.
        agents.forEach(Agent::settle);
    }

    private List<String> misfits(Blueprint next) {
        Set<String> errors = new LinkedHashSet<>(handles.misfits(next));
        errors.addAll(abilities.misfits(next));
        Catalog catalog = next.scorer().catalog();
        for (String profile : profilesSpawned) {
            if (profile != null && catalog.indexOf(Section.PROFILE, profile) < 0) {
                errors.add(catalog.unknown(Section.PROFILE, profile));
            } else {
                errors.addAll(abilities.lacks(next, next.goals(profile)));
            }
        }
        // The game may yet spawn other profiles, so nothing may be lacking for them that was not before.
        List<String> lackedBefore = abilities.lacks(blueprint, blueprint.goals(null));
        abilities.lacks(next, next.goals(null)).stream()
                .filter(lack -> !lackedBefore.contains(lack))
                .forEach(errors::add);
        return List.copyOf(errors);
    }

    private Brain<C> register(String name, boolean ofTarget, Abilities.Question<C> question) {
        if (Input.belongsToTarget(name) != ofTarget) {
            throw new IllegalArgumentException("the predicate " + Names.quoted(name)
                    + (ofTarget
                            ? " takes a target, so its name must begin with \"target.\""
                            : " is about a target, so register it with the class of the target's object"));
        }
        String misfit = Abilities.misfit(blueprint, name);
        if (misfit != null) {
            throw blueprint.misfit(misfit);
        }
        abilities.addPredicate(name, question);
        return this;
    }
}
