package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.ponder.agent.ActionCallback;
import dev.ponder.agent.AgentCore;
import dev.ponder.agent.BrainCore;
import dev.ponder.agent.InputBinding;
import dev.ponder.agent.LoadedDesign;
import dev.ponder.agent.ProfileKey;
import dev.ponder.agent.SaveWriter;
import dev.ponder.agent.TargetCore;
import dev.ponder.compile.DesignLoader;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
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
    private record HandleKey(
            String name, InputType type, @Nullable Class<?> constants) {}

    final BrainCore core;

    private final Map<HandleKey, Handle<?>> handles = new HashMap<>();
    private @Nullable List<AgentCore> listed;
    private List<Agent<C>> agents = Collections.emptyList();

    private Brain(Supplier<LoadedDesign> design) {
        core = new BrainCore(DesignException.wrap(design));
    }

    /**
     * Loads a design, or a program that {@code ponder compile} has made of one. A game that loads only programs, and has no {@link
     * LiveServer}, needs no library but Ponder's own.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(Path file) {
        return new Brain<>(() -> Loader.load(file));
    }

    /**
     * Loads a design or a program from a stream, such as a resource in the game's jar, and closes the stream.
     *
     * @param name what to call the design in an error
     * @param in null, as {@link Class#getResourceAsStream} gives, is reported as a missing resource
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> load(String name, @Nullable InputStream in) {
        return new Brain<>(() -> Loader.load(name, in));
    }

    /**
     * Reads a design from its JSON text.
     *
     * @throws DesignException if it cannot be read or is wrong
     */
    public static <C> Brain<C> parse(String json) {
        return new Brain<>(() -> DesignLoader.parse(json));
    }

    /**
     * Goes over to the design or program in a file while agents run. Handles, input values, targets, cooldowns and the
     * current goals carry over by name. A plan runs on undisturbed unless one of its tasks has changed in more than its
     * scoring; then its action is stopped and its goal planned again. Attached editors are sent the new design. From within an
     * action or a listener, it takes effect as the think or step in progress returns.
     *
     * @throws DesignException if the design cannot be read or is wrong, removes or retypes an input that the game has a
     *     handle to, lacks a profile or trait that has been spawned, or needs an action or predicate that the game lacks. The
     *     old design then runs on.
     */
    public void swap(Path file) {
        swap(() -> Loader.load(file));
    }

    /**
     * Goes over to the design or program in a stream, which it closes, as {@link #swap(Path)} describes. The name is
     * for errors.
     */
    public void swap(String name, @Nullable InputStream in) {
        swap(() -> Loader.load(name, in));
    }

    /** Goes over to the design in that JSON text, as {@link #swap(Path)} describes. */
    public void swapJson(String json) {
        swap(() -> DesignLoader.parse(json));
    }

    /** Returns the names of the design's goals, in its order. */
    public List<String> goals() {
        return Collections.unmodifiableList(core.design.goalNames().collect(toList()));
    }

    /** Returns a goal's colour in the editor's dark theme, as 0xRRGGBB, for a debug overlay. It is grey if there is no such goal. */
    public int color(String goal) {
        CompiledTask task = core.design.tables.task(goal);
        return task == null || !task.goal() ? 0xC0C0C0 : core.design.program.colors()[task.index()];
    }

    /** Returns the names of the design's profiles, in its order. */
    public List<String> profiles() {
        return Collections.unmodifiableList(Arrays.stream(core.design.tables.profiles())
                .map(CompiledProfile::name)
                .collect(toList()));
    }

    /** Returns the names of the design's traits, in its order, for a game that hands them out. */
    public List<String> traits() {
        return Collections.unmodifiableList(Arrays.stream(core.design.tables.traits())
                .map(CompiledTrait::name)
                .collect(toList()));
    }

    /** Returns what is doubtful in the design but does not stop it running, each with its place. */
    public List<String> warnings() {
        return Collections.unmodifiableList(core.design.program.warnings());
    }

    /**
     * Registers an action that all agents share, and so one that keeps no state of its own. A task runs the action that its
     * {@code action} key names, or else the one with its own name. The game may register more than the design uses.
     */
    public Brain<C> action(String name, Action<C> action) {
        ActionCallback shared = new ActionAdapter<>(requireNonNull(action));
        core.callbacks.addAction(name, () -> shared);
        return this;
    }

    /**
     * Registers an action that is made anew for each run, so that its fields are that run's own: {@code
     * brain.actionPerRun("Walk", Walk::new)}.
     */
    public Brain<C> actionPerRun(String name, Supplier<? extends Action<C>> maker) {
        requireNonNull(maker);
        core.callbacks.addAction(name, () -> new ActionAdapter<>(requireNonNull(maker.get(), "the action is null")));
        return this;
    }

    /**
     * Registers the function behind an input of type {@code predicate}. That suits what is too costly to set every frame, such
     * as a line of sight: it is called only if its answer could matter, and at most once in a think. Conditions
     * that read it, and an attached editor, cause further calls, so it should change nothing. If it throws, the input is unknown.
     */
    public Brain<C> predicate(String name, Predicate<? super C> test) {
        return register(
                name,
                InputType.PREDICATE,
                false,
                0,
                (agent, target) -> test.test(Agent.<C>of(agent).self()) ? 1 : 0);
    }

    /**
     * Registers the function behind a {@code target.X} input of type {@code predicate}: {@code
     * brain.predicate("target.inSight", Player.class, Guard::canSee)}. It is asked as {@link #predicate(String, Predicate)}
     * describes, for each target. For a target whose object is not of that class, the input is unknown.
     */
    public <T> Brain<C> predicate(String name, Class<T> type, BiPredicate<? super C, ? super T> test) {
        return register(
                name, InputType.PREDICATE, true, 0, ofTarget(type, (self, object) -> test.test(self, object) ? 1 : 0));
    }

    /**
     * Registers the function behind a {@code number} input that is too costly to set every frame. Like a {@linkplain #predicate(String,
     * Predicate) predicate}, it is called only where its answer could change the choice.
     *
     * @param keepSeconds for how many game seconds an answer stands; with 0 it stands for one think or step
     */
    public Brain<C> sensor(String name, double keepSeconds, ToDoubleFunction<? super C> measure) {
        return register(
                name,
                InputType.NUMBER,
                false,
                keepSeconds,
                (agent, target) -> measure.applyAsDouble(Agent.<C>of(agent).self()));
    }

    /**
     * Registers the function behind a {@code target.X} number: {@code brain.sensor("target.pathCost", Tree.class, 2, Worker::pathCost)}.
     * The targets that score best on their other considerations are asked about first, and no more than could still win. For a target whose
     * object is not of that class, the input is unknown.
     */
    public <T> Brain<C> sensor(
            String name, Class<T> type, double keepSeconds, ToDoubleBiFunction<? super C, ? super T> measure) {
        return register(name, InputType.NUMBER, true, keepSeconds, ofTarget(type, measure));
    }

    /**
     * Makes every agent aware of something, such as a tree, until {@link Target#remove}. Its inputs are set once, for all. An agent's own
     * target with the same id hides it from that agent.
     *
     * @param id any text that no other shared target has
     */
    public Target addTarget(String id, String kind, Object object) {
        requireNonNull(object);
        return new Target(core.shared.add(id, kind), object);
    }

    /** Returns the shared target with that id, or null. */
    public @Nullable Target target(String id) {
        return Target.of(core.shared.find(id));
    }

    /** Returns the shared targets, oldest first, in a new list. */
    public List<Target> targets() {
        return core.shared.list().stream().map(Target::of).collect(toList());
    }

    /**
     * Has each agent consider only the shared targets that the source offers it, and any that it is already using: {@code
     * brain.nearby((worker, offer) -> grid.around(worker.position).forEach(offer))}. It is called whenever the agent thinks or plans, should offer
     * each target once, and should change nothing.
     */
    public Brain<C> nearby(BiConsumer<? super C, Consumer<Target>> source) {
        requireNonNull(source);
        core.shared.nearby = (agent, offer) ->
                source.accept(Agent.<C>of(agent).self(), Agent.of(agent).offerTo(offer));
        return this;
    }

    /**
     * Returns the handle to a {@code number} input.
     *
     * @throws DesignException if the design has no such input, or it is of another type or has a formula
     */
    public Handle<Double> number(String name) {
        return handle(name, InputType.NUMBER, null);
    }

    /** Returns the handle to a {@code boolean} input, or throws as {@link #number} does. */
    public Handle<Boolean> flag(String name) {
        return handle(name, InputType.BOOLEAN, null);
    }

    /** Returns the handle to a {@code vector} input, or throws as {@link #number} does. */
    public Handle<double[]> vector(String name) {
        return handle(name, InputType.VECTOR, null);
    }

    /**
     * Returns the handle to a {@code vector} input, and also throws if that is not of this size. A game that loads designs
     * from its users thus learns of the mistake now, and not when it first sets the input.
     */
    public Handle<double[]> vector(String name, int size) {
        Handle<double[]> handle = vector(name);
        setUp(() -> InputBinding.requireWidth(core.design, handle.binding.input, size));
        return handle;
    }

    /**
     * Returns the handle to a {@code choice} input, which is set with the game's own enum. Each constant's {@code toString}
     * must spell an option, ignoring case, spaces, hyphens and underscores: {@code LOW_ALERT} is "low alert".
     *
     * @throws DesignException if there is no such choice, or a constant is none of its options
     */
    public <E extends Enum<E>> Handle<E> choice(String name, Class<E> constants) {
        return handle(name, InputType.CHOICE, constants);
    }

    /** Returns the handle to a {@code choice} input, which is set with an option's name, or throws as {@link #number} does. */
    public Handle<String> choice(String name) {
        return handle(name, InputType.CHOICE, null);
    }

    /** Makes an agent that has every goal of the design; see {@link #spawn(String, Object, String)}. */
    public Agent<C> spawn(String id, C character) {
        return spawn(id, character, null);
    }

    /**
     * Makes an agent, which stays until {@link Agent#despawn}. Register actions and predicates first: one that is
     * missing is an error here, and never in the middle of play. It needs the action of every task that its goals'
     * plans could hold, helpers included.
     *
     * @param id any text that no other agent has, except "*"
     * @param character the game's own object, which actions and predicates get back
     * @param profile one of the design's profiles, or null for every goal
     * @throws DesignException naming everything that the agent would need and the game lacks
     */
    public Agent<C> spawn(String id, C character, @Nullable String profile) {
        return spawn(id, character, profile, Collections.emptyList());
    }

    /**
     * Makes an agent that has some of the design's traits on top of its profile: {@code brain.spawn("ann", ann, "Colonist",
     * List.of("Lazy"))}. Each trait adds its goals, and multiplies scores. The rest is as in {@link #spawn(String, Object, String)}.
     *
     * @throws DesignException also if the design lacks one of the traits
     */
    public Agent<C> spawn(String id, C character, @Nullable String profile, Collection<String> traits) {
        if (id.equals("*")) {
            throw new IllegalArgumentException("an agent's id cannot be \"*\", which the editor uses for everyone");
        }
        return new Agent<>(
                DesignException.wrap(() -> core.spawn(id, new ProfileKey(profile, new ArrayList<>(traits)))),
                character);
    }

    /** Returns the agent with that id, or null. */
    public @Nullable Agent<C> agent(String id) {
        AgentCore agent = core.roster.find(id);
        return agent == null ? null : Agent.of(agent);
    }

    /** Returns its agents, oldest first. The list never changes, so agents can come and go in a loop over it. */
    public List<Agent<C>> agents() {
        if (listed != core.roster.all()) {
            listed = core.roster.all();
            agents = Collections.unmodifiableList(
                    listed.stream().map(Agent::<C>of).collect(toList()));
        }
        return agents;
    }

    /** Has every agent's events handed to the listener as they happen: {@code brain.listen(System.out::println)}. */
    public Brain<C> listen(Consumer<? super Event<C>> listener) {
        requireNonNull(listener);
        core.events.listeners.add(event -> listener.accept(Event.of(event)));
        return this;
    }

    /**
     * Has every exception that an action, a predicate, a sensor or a listener throws handed to the handler, in place of the log. It gets a
     * note with the agent, the {@linkplain Event#exception exception} and a text that says what threw it.
     */
    public Brain<C> onError(Consumer<? super Event<C>> handler) {
        requireNonNull(handler);
        core.events.errorHandler = event -> handler.accept(Event.of(event));
        return this;
    }

    /**
     * Writes all that its agents know and are doing, with the shared targets and the scheduler's turn. Call it between frames. The stream
     * stays open, so the save can be a part of the game's own.
     *
     * @throws IllegalStateException if it is called from within an action or a listener
     */
    public void save(OutputStream out) throws IOException {
        SaveWriter.save(core, out);
    }

    /**
     * Replaces all its agents and shared targets with those of a {@link #save}. Given the same inputs, the game then gets the very calls
     * that it would have got. Under a changed design, the agents go on as after a {@link #swap(Path)}.
     *
     * <p>Register actions and load the game's own world first. The old agents get no further call, and the new {@link Agent} and {@link
     * Target} objects are found by their ids. It reads no more of the stream than the save.
     *
     * @throws SaveException if the save is bad. Nothing has then changed
     * @throws DesignException if the design or the game lacks what an agent needs. Nothing has then changed
     */
    public void restore(InputStream in, Resolver<? extends C> resolver) throws IOException {
        Restorer.restore(core, in, resolver, true);
    }

    /** Adds the agent of an {@link Agent#save}, as {@link #restore} describes. No other agent may have its id. */
    public Agent<C> restoreAgent(InputStream in, Resolver<? extends C> resolver) throws IOException {
        return Agent.of(Restorer.restore(core, in, resolver, false).get(0));
    }

    /**
     * Makes the draws of profiles with {@code variety} the same in every run. {@link Scheduler#byCount} and {@link
     * Scheduler#byWork} do this for you.
     */
    public Brain<C> seed(long seed) {
        core.random.seed(seed);
        return this;
    }

    private void swap(Supplier<LoadedDesign> next) {
        setUp(() -> core.swap(next.get()));
    }

    private void setUp(Runnable change) {
        DesignException.wrap(() -> {
            change.run();
            return this;
        });
    }

    /** Returns the one handle to an input, so that a game which asks every frame does not pile them up. */
    @SuppressWarnings("unchecked")
    private <T> Handle<T> handle(String name, InputType type, @Nullable Class<?> constants) {
        return (Handle<T>) handles.computeIfAbsent(new HandleKey(Names.key(name), type, constants), key -> {
            Object[] values = constants == null ? new Object[0] : constants.getEnumConstants();
            List<String> names = Arrays.stream(values).map(Object::toString).collect(toList());
            return new Handle<>(DesignException.wrap(() -> new InputBinding(core, name, type, names)));
        });
    }

    private <T> ToDoubleBiFunction<AgentCore, @Nullable TargetCore> ofTarget(
            Class<T> type, ToDoubleBiFunction<? super C, ? super T> measure) {
        return (agent, target) -> {
            Object object = requireNonNull(Target.of(target)).object();
            return type.isInstance(object)
                    ? measure.applyAsDouble(Agent.<C>of(agent).self(), type.cast(object))
                    : Double.NaN;
        };
    }

    private Brain<C> register(
            String name,
            InputType type,
            boolean ofTarget,
            double keepSeconds,
            ToDoubleBiFunction<AgentCore, @Nullable TargetCore> function) {
        String noun = type == InputType.PREDICATE ? "the predicate " : "the sensor ";
        if (Names.key(name).startsWith("target.") != ofTarget) {
            String why = ofTarget
                    ? " takes a target, so its name must begin with \"target.\""
                    : " is about a target, so register it with the class of the target's object";
            throw new IllegalArgumentException(noun + Names.quoted(name) + why);
        } else if (!(keepSeconds >= 0)) {
            throw new IllegalArgumentException(
                    noun + Names.quoted(name) + " cannot keep an answer for " + keepSeconds + " seconds");
        }
        setUp(() -> core.callbacks.addAsked(core.design, name, type, keepSeconds, function));
        return this;
    }
}
