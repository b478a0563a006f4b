package dev.ponder.agent;

import dev.ponder.plan.Budget;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A design joined to a game: its callbacks, the inputs that it sets, and its agents. */
public final class BrainCore {
    private final CallbackRegistry callbacks = new CallbackRegistry();
    private final Roster roster = new Roster();
    private final EventDispatcher events = new EventDispatcher();
    private final PausedAgents paused = new PausedAgents();
    private final RandomSource random = new RandomSource(System.nanoTime());
    private final Budget unlimited = new Budget();
    private final List<InputBinding> bindings = new ArrayList<>();
    /** Null stands for no profile. */
    private final Set<@Nullable String> profilesSpawned = new LinkedHashSet<>();

    private LoadedDesign design;
    private SearchPool pool;

    public BrainCore(LoadedDesign design) {
        this.design = design;
        pool = new SearchPool(design);
    }

    public LoadedDesign design() {
        return design;
    }

    public CallbackRegistry callbacks() {
        return callbacks;
    }

    public Roster roster() {
        return roster;
    }

    public EventDispatcher events() {
        return events;
    }

    public RandomSource random() {
        return random;
    }

    /**
     * Looks up an input for the game to set, which every later design must then have too.
     *
     * @param constants for a choice, the game's names for options
     */
    public InputBinding bind(String name, InputType type, List<String> constants) {
        InputBinding binding = new InputBinding(this, name, type, constants);
        bindings.add(binding);
        return binding;
    }

    public AgentCore spawn(String id, @Nullable String profile) {
        List<String> missing = callbacks.missing(design, design.profile(profile));
        if (!missing.isEmpty()) {
            throw new SetupException(design.source() + " cannot run agent " + Names.quoted(id), missing);
        }
        AgentCore agent = new AgentCore(this, id, profile);
        roster.add(agent);
        profilesSpawned.add(agent.profile());
        return agent;
    }

    public void swap(LoadedDesign next) {
        List<AgentCore> agents = roster.all();
        if (agents.stream().anyMatch(AgentCore::isBusy)) {
            throw new IllegalStateException(
                    "the design cannot be swapped from within an action, predicate or listener");
        }
        List<String> misfits = misfits(next);
        if (!misfits.isEmpty()) {
            throw new SetupException(next.source() + " does not fit the running game", misfits);
        }
        agents.forEach(AgentCore::dropSearches);
        DesignChanges changes = new DesignChanges(design.tables(), next.tables());
        design = next;
        pool = new SearchPool(next);
        bindings.forEach(binding -> binding.follow(next));
        agents.forEach(agent -> agent.follow(changes));
        // Only now is the game called, to stop actions, since it may turn to any agent from there.
        agents.forEach(AgentCore::settle);
    }

    SearchPool pool() {
        return pool;
    }

    PausedAgents paused() {
        return paused;
    }

    Budget unlimited() {
        return unlimited;
    }

    private List<String> misfits(LoadedDesign next) {
        Set<String> errors = new LinkedHashSet<>();
        for (InputBinding binding : bindings) {
            try {
                binding.check(next);
            } catch (SetupException e) {
                errors.addAll(e.errors());
            }
        }
        errors.addAll(callbacks.misfits(next));
        for (String profile : profilesSpawned) {
            try {
                errors.addAll(callbacks.missing(next, next.profile(profile)));
            } catch (SetupException e) {
                errors.addAll(e.errors());
            }
        }
        // The game may yet spawn other profiles, so nothing may be missing for them that was not before.
        List<String> newlyMissing = callbacks.missing(next, next.profile(null));
        newlyMissing.removeAll(new HashSet<>(callbacks.missing(design, design.profile(null))));
        errors.addAll(newlyMissing);
        return new ArrayList<>(errors);
    }
}
