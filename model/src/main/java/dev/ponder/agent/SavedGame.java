package dev.ponder.agent;

import dev.ponder.agent.PausedAgents.State;
import dev.ponder.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A save that has been read and checked, and that the brain has yet to take. Until then nothing has changed. */
public final class SavedGame {
    public final List<AgentCore> agents = new ArrayList<>();

    private final BrainCore brain;
    private final SaveReader in;
    private final boolean whole;
    private final Map<String, TargetCore> shared = new LinkedHashMap<>();
    private final List<TargetCore> lost = new ArrayList<>();
    private double time;
    private long random;
    private boolean pausing;
    private List<AgentCore> turns = Collections.emptyList();
    private List<AgentCore> soon = turns;
    private List<AgentCore> placed = turns;
    private List<AgentCore> waiting = turns;

    /** Reads that of a whole brain, or of one agent. It throws a {@link ProgramException} or a {@link RefusalException}. */
    public SavedGame(BrainCore brain, InputStream source, boolean whole) throws IOException {
        brain.requireAtRest("restored");
        this.brain = brain;
        this.whole = whole;
        in = new SaveReader(brain, SaveReader.body(source), whole);
        if (whole) {
            readBrain();
        } else {
            in.shared = brain.shared.byId;
            agents.add(in.agent());
            in.require(
                    !agents.get(0).isSearching() && agents.get(0).pauseState == State.NONE, "one agent has a search");
            if (brain.roster.find(agents.get(0).id) != null) {
                throw new IllegalArgumentException(
                        "there is already an agent with the id " + Names.quoted(agents.get(0).id));
            }
        }
        in.requireEnd();
    }

    /** Returns the targets that need an object of the game's. */
    public List<TargetCore> targets() {
        return in.unresolved;
    }

    /** Has a target be removed as soon as the save has been taken. */
    public void lose(TargetCore target) {
        lost.add(target);
    }

    /** Puts its agents into the brain, and has the game resume their actions. */
    public void install() {
        if (whole) {
            replaceAll();
        } else {
            brain.roster.add(agents.get(0));
            brain.time = Math.max(brain.time, agents.get(0).timers.now);
        }
        for (AgentCore agent : agents) {
            brain.admit(agent.id, agent.profile);
            agent.active.takeClaims(whole && in.changes.keepsLayout());
            agent.busy = true;
        }
        // No agent may act until all have been resumed.
        brain.calls++;
        try {
            in.afterwards.forEach(Runnable::run);

        } finally {
            brain.calls--;
            agents.forEach(agent -> agent.busy = false);
        }
        agents.stream().filter(agent -> agent.active.needsRecovery()).forEach(AgentCore::settle);
        lost.forEach(TargetCore::remove);
        brain.applyDeferred();
    }

    private void readBrain() {
        time = in.number(0, Double.MAX_VALUE, "a time");
        random = in.wide();
        pausing = in.flag();
        for (TargetCore target : in.list(() -> TargetCore.restore(in, null))) {
            in.require(shared.put(target.id, target) == null, "two targets have one id");
        }
        in.shared = shared;
        Set<String> ids = new HashSet<>();
        for (int left = in.count(32); left > 0; left--) {
            agents.add(in.agent());
            in.require(ids.add(agents.get(agents.size() - 1).id), "two agents have one id");
        }
        turns = order();
        soon = order();
        placed = order();
        waiting = order();
        in.require(
                turns.size() == agents.size()
                        && placed.size() <= PausedAgents.MAX_PLACES
                        && Collections.disjoint(placed, waiting),
                "the scheduler's queues are not whole");
        for (AgentCore agent : agents) {
            in.require(
                    (!agent.isSearching() && agent.pauseState == State.NONE) || placed.contains(agent),
                    "a search has no place");
        }
    }

    private List<AgentCore> order() {
        BitSet seen = new BitSet();
        return in.list(() -> {
            int position = in.below(agents.size());
            in.require(!seen.get(position), "an agent is queued twice");
            seen.set(position);
            return agents.get(position);
        });
    }

    /** The old agents get no call, as the game has already replaced the world that they acted in. */
    private void replaceAll() {
        for (AgentCore old : brain.roster.all()) {
            old.discard();
        }
        brain.shared.list().forEach(brain.shared::remove);
        shared.values().forEach(brain.shared::add);
        brain.time = time;
        brain.random.state = random;
        brain.roster.replace(agents, turns);
        soon.forEach(brain.roster::hurry);
        PausedAgents paused = brain.paused;
        paused.pausing = pausing;
        paused.placed.addAll(placed);
        paused.waiting.addAll(waiting);
        placed.forEach(agent -> agent.pauseState = agent.pauseState == State.INVITED ? State.INVITED : State.PLACED);
        waiting.forEach(agent -> agent.pauseState = State.WAITING);
    }
}
