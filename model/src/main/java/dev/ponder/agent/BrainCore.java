package dev.ponder.agent;

import dev.ponder.plan.Budget;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A design joined to a game: its callbacks, the inputs that it sets, and its agents. */
public final class BrainCore {
    public final CallbackRegistry callbacks = new CallbackRegistry();
    public final AgentRoster roster = new AgentRoster();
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

    private final Set<ProfileKey> profilesSpawned = new LinkedHashSet<>();

    public BrainCore(LoadedDesign design) {
        this.design = design;
    }

    public AgentCore spawn(String id, ProfileKey profile) {
        List<String> missing = callbacks.missing(design, profile);
        if (!missing.isEmpty()) {
            throw new RefusalException(design.source + " cannot run agent " + Names.quoted(id), missing);
        }
        AgentCore agent = new AgentCore(this, id, design.profile(profile));
        roster.add(agent);
        profilesSpawned.add(agent.profile);
        return agent;
    }

    public void swap(LoadedDesign next) {
        List<AgentCore> agents = roster.all();
        if (agents.stream().anyMatch(agent -> agent.busy)) {
            throw new IllegalStateException(
                    "the design cannot be swapped from within an action, predicate or listener");
        }
        Set<String> mismatches = new LinkedHashSet<>();
        bindings.forEach(binding -> collect(mismatches, () -> binding.check(next)));
        callbacks.predicateNames().forEach(name -> collect(mismatches, () -> next.requirePredicate(name)));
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
        DesignChanges changes = new DesignChanges(design.tables, next.tables);
        design = next;
        bindings.forEach(binding -> binding.migrate(next));
        // A capacity may have shrunk, so all claims are granted again, in the order of spawning.
        agents.forEach(agent -> agent.claims.releaseAll());
        agents.forEach(agent -> agent.migrate(changes));
        // Only now is the game called, to stop actions, since it may turn to any agent from there.
        agents.forEach(AgentCore::settle);
    }

    private static void collect(Set<String> errors, Runnable check) {
        try {
            check.run();
        } catch (RefusalException e) {
            Collections.addAll(errors, e.errors);
        }
    }
}
