package dev.ponder.agent;

import dev.ponder.plan.Budget;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A design joined to a game: its callbacks, the inputs that it sets, and its agents. */
public final class BrainCore {
    private record Deferred(@Nullable AgentCore cause, Runnable change) {}

    public final CallbackRegistry callbacks = new CallbackRegistry();
    public final AgentRoster roster = new AgentRoster();
    public final SharedTargets shared = new SharedTargets(this);
    public final ClaimTable claims = new ClaimTable();
    public final EventDispatcher events = new EventDispatcher();
    public final RandomSource random = new RandomSource(System.nanoTime());
    public final Budget unlimited = new Budget();
    public LoadedDesign design;

    final PausedAgents paused = new PausedAgents();

    /** The inputs that the game sets, which every later design must have too. */
    final List<InputBinding> bindings = new ArrayList<>();

    /** The furthest that any agent's clock has got, which is where a newcomer's starts. */
    double time;

    /** How many thinks and steps are in progress, one within another. */
    int calls;

    /** Those that the game's callbacks are known to cover. */
    private final Set<ProfileKey> profilesSpawned = new LinkedHashSet<>();

    private final Queue<Deferred> deferred = new ArrayDeque<>();
    private boolean applying;

    public BrainCore(LoadedDesign design) {
        this.design = design;
    }

    public AgentCore spawn(String id, ProfileKey profile) {
        admit(id, profile);
        AgentCore agent = new AgentCore(this, id, profile);
        roster.add(agent);
        return agent;
    }

    /** Throws unless an agent of that profile could run, under this design and every later one. */
    public void admit(String id, ProfileKey profile) {
        requireCallbacks(id, profile);
        profilesSpawned.add(design.spelling(profile));
    }

    /** Goes over to a design now or, from within an action or a listener, as soon as the think or step in progress returns. */
    public void swap(LoadedDesign next) {
        requireFit(next);
        if (calls > 0) {
            defer(roster.all().stream().filter(agent -> agent.busy).findFirst().orElse(null), () -> swap(next));
            return;
        }
        List<AgentCore> agents = roster.all();
        DesignChanges changes = next.changesFrom(design);
        design = next;
        callbacks.bind(next);
        bindings.forEach(binding -> binding.migrate(next));
        shared.all.forEach(TargetCore::board);
        // A capacity may have shrunk, so all claims are granted again, in the order of spawning.
        agents.forEach(agent -> agent.claims.releaseAll());
        agents.forEach(agent -> agent.migrate(changes));
        // Only now is the game called, to stop actions, since it may turn to any agent from there.
        agents.forEach(AgentCore::settle);
    }

    void requireCallbacks(String id, ProfileKey profile) {
        List<String> missing =
                profilesSpawned.contains(profile) ? Collections.emptyList() : callbacks.missing(design, profile);
        if (!missing.isEmpty()) {
            throw new RefusalException(design.source + " cannot run agent " + Names.quoted(id), missing);
        }
    }

    /** Takes the agent to report to, if the change is refused by the time that it is made. */
    void defer(@Nullable AgentCore cause, Runnable change) {
        deferred.add(new Deferred(cause, change));
    }

    /** Those that these changes cause in turn wait for the next call, so that two listeners cannot keep each other going. */
    void applyDeferred() {
        if (calls > 0 || deferred.isEmpty() || applying) {
            return;
        }
        applying = true;
        try {
            for (int left = deferred.size(); left > 0; left--) {
                apply(deferred.remove());
            }
        } finally {
            applying = false;
        }
    }

    /** Throws if it is called from within an action or a listener. */
    void requireAtRest(String verb) {
        if (calls > 0) {
            throw new IllegalStateException(
                    "a game cannot be " + verb + " from within an action, predicate or listener");
        }
        applyDeferred();
    }

    private static void apply(Deferred next) {
        try {
            next.change.run();
        } catch (RefusalException e) {
            if (next.cause != null) {
                next.cause.emitError("a change from within an action or a listener", e);
            }
        }
    }

    private void requireFit(LoadedDesign next) {
        Set<String> mismatches = new LinkedHashSet<>();
        bindings.forEach(binding -> collect(mismatches, () -> binding.check(next)));
        callbacks.askable.values().forEach(input -> collect(mismatches, () -> input.check(next)));
        profilesSpawned.forEach(
                profile -> collect(mismatches, () -> mismatches.addAll(callbacks.missing(next, profile))));
        // The game may yet spawn other profiles, so nothing may be missing for them that was not before.
        Set<String> missingBefore = new HashSet<>(callbacks.missing(design, ProfileKey.NONE));
        callbacks.missing(next, ProfileKey.NONE).stream()
                .filter(error -> !missingBefore.contains(error))
                .forEach(mismatches::add);
        if (!mismatches.isEmpty()) {
            throw new RefusalException(next.source + " does not fit the running game", new ArrayList<>(mismatches));
        }
    }

    private static void collect(Set<String> errors, Runnable check) {
        try {
            check.run();
        } catch (RefusalException e) {
            Collections.addAll(errors, e.errors);
        }
    }
}
