package dev.ponder.agent;

import dev.ponder.plan.StateWriter;
import dev.ponder.program.ProgramReader;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.text.Names;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a saved game: all of a brain's agents, or one. */
public final class SaveWriter extends StateWriter {
    /** The bytes 0x89, P, N and S. */
    static final int MAGIC = 0x534E5089;

    static final int VERSION = 1;

    /** That of code points, and so of UTF-8, with null first. What a map holds is written in this order. */
    static final Comparator<@Nullable String> ORDER = Comparator.nullsFirst(SaveWriter::compareCodePoints);

    /** For the actions to write to. */
    final DataOutput data = new DataOutputStream(this);

    /** The targets that the agent in hand has referred to. */
    private final List<TargetCore> targets = new ArrayList<>();

    private SaveWriter(BrainCore brain, boolean whole) {
        brain.requireAtRest("saved");
        integer(MAGIC);
        integer(VERSION);
        wide(0);
        flag(whole);
        brain.design.outline().save(this);
    }

    public static void save(BrainCore brain, OutputStream out) throws IOException {
        SaveWriter writer = new SaveWriter(brain, true);
        writer.number(brain.time);
        writer.wide(brain.random.state);
        writer.flag(brain.paused.pausing);
        List<TargetCore> shared = brain.shared.list();
        writer.integer(shared.size());
        shared.forEach(target -> target.save(writer));
        List<AgentCore> agents = brain.roster.all();
        writer.integer(agents.size());
        for (int i = 0; i < agents.size(); i++) {
            agents.get(i).savedAt = i;
            writer.agent(agents.get(i), true);
        }
        writer.order(brain.roster.inTurn());
        writer.order(brain.roster.soon);
        writer.order(brain.paused.placed);
        writer.order(brain.paused.waiting);
        writer.finish(out);
    }

    /** A search that it has paused is left out, as that needs a place with the scheduler. */
    public static void save(AgentCore agent, OutputStream out) throws IOException {
        if (agent.despawned) {
            throw new IllegalStateException("agent " + Names.quoted(agent.id) + " has been despawned");
        }
        SaveWriter writer = new SaveWriter(agent.brain, false);
        writer.agent(agent, false);
        writer.finish(out);
    }

    static <T extends @Nullable String> List<T> sorted(Set<T> ids) {

        List<T> list = new ArrayList<>(ids);
        list.sort(ORDER);
        return list;
    }

    /** A target's first reference is followed by the target. */
    @Override
    public void target(@Nullable Blackboard board) {
        TargetCore target = TargetCore.of(board);
        if (target == null) {
            integer(-1);
        } else if (target.savedAt >= 0 && target.savedAt < targets.size() && targets.get(target.savedAt) == target) {
            integer(target.savedAt);
        } else {
            target.savedAt = targets.size();
            targets.add(target);
            integer(target.savedAt);
            target.save(this);
        }
    }

    void row(Candidate row) {
        integer(row.isEmpty() ? -1 : row.goal().task());
        if (!row.isEmpty()) {
            target(row.target());
            number(row.score());
            wide(row.tie());
            flag(row.isExact());
        }
    }

    void rows(List<Candidate> rows) {
        integer(rows.size());
        rows.forEach(this::row);
    }

    private void agent(AgentCore agent, boolean withSearches) throws IOException {
        targets.clear();
        agent.noticeRemovals();
        text(agent.id);
        optionalText(agent.name.equals(agent.id) ? null : agent.name);
        optionalText(agent.profile.name());
        integer(agent.profile.traits().size());
        agent.profile.traits().forEach(this::text);
        agent.saveValues(this);
        agent.timers.save(this);
        agent.perception.save(this);
        agent.active.save(this);
        flag(agent.thinkDeferred);
        ForcedGoal order = agent.pendingForce;
        flag(order != null);
        if (order != null) {
            text(order.goalName());
            optionalText(order.targetId());
            text(order.by());
        }
        flag(withSearches && agent.pauseState == PausedAgents.State.INVITED);
        int place = reserve();
        if (withSearches && agent.isSearching()) {
            flag(agent.selector != null);
            if (agent.selector != null) {
                agent.selector.save(this);
            }
            agent.runner.repair.save(this);
        }
        fillSize(place);
    }

    private void order(Collection<AgentCore> agents) {
        integer(agents.size());
        agents.forEach(agent -> integer(agent.savedAt));
    }

    private void finish(OutputStream out) throws IOException {
        int length = bytes.position();
        fill(8, length);
        fill(12, ProgramReader.checksum(bytes.array(), length));
        out.write(bytes.array(), 0, length);
    }

    private static int compareCodePoints(String one, String other) {
        int i = 0;
        while (i < one.length() && i < other.length() && one.charAt(i) == other.charAt(i)) {
            i++;
        }
        return i == one.length() || i == other.length()
                ? one.length() - other.length()
                : one.codePointAt(i) - other.codePointAt(i);
    }
}
