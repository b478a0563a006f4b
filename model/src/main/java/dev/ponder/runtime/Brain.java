package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.design.InputType;
import dev.ponder.file.JsonText;
import dev.ponder.text.Names;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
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
    private final Blueprint blueprint;
    private final Abilities<C> abilities = new Abilities<>();
    private final Roster<C> roster = new Roster<>();
    private final Audience<C> audience = new Audience<>();
    private final Random random = new Random();

    private Brain(Blueprint blueprint) {
        this.blueprint = blueprint;
    }

    /**
     * Loads a design from a file.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(Path file) {
        return new Brain<>(Blueprint.read(file.toString(), () -> JsonText.read(file)));
    }

    /**
     * Loads a design from a stream, such as a resource in the game's jar, and closes the stream.
     *
     * @param name what to call the design in an error
     * @param in null, as {@link Class#getResourceAsStream} gives, is reported as a missing resource
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(String name, @Nullable InputStream in) {
        if (in == null) {
            throw new DesignException(name, List.of("there is no such resource"));
        }
        return new Brain<>(Blueprint.read(name, () -> {
            try (in) {
                return JsonText.read(name, in);
            }
        }));
    }

    /**
     * Reads a design from its JSON text.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> parse(String json) {
        return new Brain<>(Blueprint.read("the design", () -> new JsonText("the design", json)));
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
     * as a line of sight: it is called only if its answer could matter, and at most once in a think. An attached editor
     * causes further calls, so it should change nothing. If it throws, the input is unknown.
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
        return Handle.of(this, name, InputType.NUMBER);
    }

    /** Returns the handle to a {@code boolean} input, or throws as {@link #number} does. */
    public Handle<Boolean> flag(String name) {
        return Handle.of(this, name, InputType.BOOLEAN);
    }

    /** Returns the handle to a {@code vector} input, or throws as {@link #number} does. */
    public Handle<double[]> vector(String name) {
        return Handle.of(this, name, InputType.VECTOR);
    }

    /**
     * Returns the handle to a {@code vector} input, and also throws if that is not of this size. A game that loads designs
     * from its users thus learns of the mistake now, and not when it first sets the input.
     */
    public Handle<double[]> vector(String name, int size) {
        Handle<double[]> handle = vector(name);
        if (handle.width != size) {
            throw blueprint.misfit("input %s has size %s, but the game sets %s numbers"
                    .formatted(Names.quoted(handle.name()), handle.width, size));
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
        return Handle.ofChoice(this, name, constants);
    }

    /** Makes an agent that has every goal of the design; see {@link #spawn(String, Object, String)}. */
    public Agent<C> spawn(String id, C character) {
        return spawn(id, character, null);
    }

    /**
     * Makes an agent, which stays until {@link Agent#despawn}. Register actions and predicates first: one that is missing is an
     * error here, and never in the middle of play.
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
        Agent<C> agent = new Agent<>(this, id, character, blueprint.profile(profile));
        roster.add(agent);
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

    private Brain<C> register(String name, boolean ofTarget, Abilities.Question<C> question) {
        if (Input.belongsToTarget(name) != ofTarget) {
            throw new IllegalArgumentException("the predicate " + Names.quoted(name)
                    + (ofTarget
                            ? " takes a target, so its name must begin with \"target.\""
                            : " is about a target, so register it with the class of the target's object"));
        }
        Input input = blueprint.scorer().catalog().input(name);
        if (input != null && input.type() != InputType.PREDICATE) {
            throw blueprint.misfit("input %s is a %s, but the game registers it as a predicate"
                    .formatted(Names.quoted(input.name()), input.type().word()));
        }
        abilities.addPredicate(name, question);
        return this;
    }
}
