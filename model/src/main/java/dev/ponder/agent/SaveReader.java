package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.StateReader;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Reads a saved game into agents and targets that the brain does not know yet. A fault is a {@link ProgramException}. */
final class SaveReader extends StateReader {
    static final int MAX_BYTES = 1 << 30;

    final BrainCore brain;
    final DesignChanges changes;

    /** The shared targets that views may refer to. */
    Map<String, TargetCore> shared = Collections.emptyMap();

    /** The targets for which the game must give an object. */
    final List<TargetCore> unresolved = new ArrayList<>();

    /** What calls the game, and so must wait until the save has been taken. */
    final List<Runnable> afterwards = new ArrayList<>();

    private final List<TargetCore> targets = new ArrayList<>();
    private @Nullable AgentCore agent;
    private int searching;

    /** Takes whether it should be the save of a whole brain. */
    SaveReader(BrainCore brain, ByteBuffer body, boolean whole) {
        super(body);
        this.brain = brain;
        if (flag() != whole) {
            throw new ProgramException(
                    whole
                            ? "the save is of one agent, not of a whole brain"
                            : "the save is of a whole brain, not of one agent");
        }
        changes = new DesignChanges(DesignOutline.read(this), brain.design);
        require(
                !changes.keepsLayout() || changes.before.tasks().size() == brain.design.tasks.length,
                "its design is not the one that it says");
    }

    /** Reads a save's bytes and no more, and returns them with the header passed over. */
    static ByteBuffer body(InputStream in) throws IOException {
        byte[] bytes = new byte[ProgramReader.HEADER_BYTES];
        int size = fill(in, bytes, 0);
        ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        check(size >= 4 && header.getInt(0) == SaveWriter.MAGIC, "it is not a save of Ponder's");
        check(size == bytes.length, "the save is cut short, within its header");
        int version = header.getInt(4);
        int length = header.getInt(8);
        check(
                version <= SaveWriter.VERSION,
                "the save's version " + version + " is newer than this Ponder reads (" + SaveWriter.VERSION + ")");
        check(version >= 1 && length >= size && length <= MAX_BYTES, "the save is corrupt, in its header");
        while (size < length) {
            // It grows with what there is, as the header may lie.
            bytes = Arrays.copyOf(bytes, (int) Math.min(length, Math.max(1 << 22, 4L * size)));
            size = fill(in, bytes, size);
            check(size == bytes.length, "the save is cut short: it has " + size + " of " + length + " bytes");
        }
        check(header.getInt(12) == ProgramReader.checksum(bytes), "the save is corrupt: its checksum does not match");
        return ByteBuffer.wrap(bytes, ProgramReader.HEADER_BYTES, length - ProgramReader.HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    AgentCore agent() {
        targets.clear();
        String id = text();
        String name = optionalText();
        ProfileKey profile = new ProfileKey(optionalText(), list(this::text));
        brain.requireCallbacks(id, profile);
        AgentCore read = new AgentCore(brain, id, profile);
        agent = read;
        read.name = name != null ? name : id;
        read.restoreValues(this);
        read.timers.restore(this);
        read.perception.restore(this);
        read.active.restore(this);
        read.thinkDeferred = flag();
        read.pendingForce = flag() ? new ForcedGoal(text(), optionalText(), text()) : null;
        read.pauseState = flag() ? PausedAgents.State.INVITED : PausedAgents.State.NONE;
        searches(read);
        return read;
    }

    /** Reads the position of a task in the design that was saved. */
    int task() {
        return below(changes.before.tasks().size());
    }

    int taskOrNone() {
        return belowOrNone(changes.before.tasks().size());
    }

    int targetCount() {
        return targets.size();
    }

    @Nullable
    TargetCore target() {
        int position = belowOrNone(targets.size() + 1);
        if (position == targets.size()) {
            targets.add(TargetCore.restore(this, requireNonNull(agent)));
        }
        return position < 0 ? null : targets.get(position);
    }

    @Override
    public @Nullable Blackboard board() {
        TargetCore target = target();
        return target == null ? null : target.board();
    }

    /** Returns an empty one for none. It throws {@link NoSuchElementException} if the agent no longer has the goal. */
    Candidate row() {
        Candidate row = new Candidate();
        int task = taskOrNone();
        if (task >= 0) {
            CompiledGoal goal =
                    requireNonNull(agent).perception.context.profile().goal(task);
            Blackboard target = board();
            if (goal == null || goal.targeted() != (target != null)) {
                throw new NoSuchElementException();
            }
            row.offer(goal, target, number(-Double.MAX_VALUE, Double.POSITIVE_INFINITY, "a score"), wide(), flag());
        }
        return row;
    }

    List<Candidate> rows() {
        List<Candidate> rows = list(this::row);
        require(rows.stream().noneMatch(Candidate::isEmpty), "a ranking has an empty row");
        return rows;
    }

    /** Under another design they are given up, as in a swap. */
    private void searches(AgentCore owner) {
        int size = count(1);
        int end = next(size).position() + size;
        int waiting = afterwards.size();
        try {
            if (size > 0 && changes.keepsLayout() && !owner.active.planChanged) {
                require(++searching <= PausedAgents.MAX_PLACES, "too many searches are paused");
                if (flag()) {
                    owner.selector = brain.design.takeSelector().begin(owner, brain.random);
                    owner.selector.restore(this);
                }
                owner.runner.repair.restore(this, owner);
                require(next(0).position() == end, "a search has the wrong size");
            }
        } catch (NoSuchElementException e) {
            owner.dropSelector();
            afterwards.subList(waiting, afterwards.size()).clear();
        }
        ((Buffer) next(0)).position(end);
    }

    private static int fill(InputStream in, byte[] bytes, int from) throws IOException {
        int size = from;
        for (int count = 0; count >= 0 && size < bytes.length; size += Math.max(0, count)) {
            count = in.read(bytes, size, bytes.length - size);
        }
        return size;
    }

    private static void check(boolean sound, String reason) {
        if (!sound) {
            throw new ProgramException(reason);
        }
    }
}
