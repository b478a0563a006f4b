package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The actions that run beside a plan's own, for the running tasks that have a {@code during}. */
public final class DuringActions {
    /** Stands for no level: nothing has failed. */
    static final int NONE = -1;

    /** One entry of the {@code during} of the task at some level of the plan. It is reused. */
    private static final class Entry {
        final ActionRunner action;
        int level;
        int position;

        Entry(AgentCore agent) {
            action = new ActionRunner(agent, true);
        }
    }

    private final AgentCore agent;
    private final List<Entry> entries = new ArrayList<>(0);
    private int size;

    /** How many of the running tasks have had theirs listed. */
    private int levels;

    DuringActions(AgentCore agent) {
        this.agent = agent;
    }

    /** Returns the names of their tasks, outermost first. */
    public List<String> names() {
        return entries.subList(0, size).stream()
                .map(entry -> requireNonNull(entry.action.task).name())
                .collect(Collectors.toList());
    }

    /** Starts those of the tasks that the plan has entered since its last action. It returns the level of one that fails. */
    int start() {
        PlanCursor cursor = agent.runner.cursor;
        for (; levels < cursor.depth; levels++) {
            for (int position = 0; position < cursor.frames[levels].task.body().during().length; position++) {
                if (size == entries.size()) {
                    entries.add(new Entry(agent));
                }
                Entry entry = entries.get(size++);
                entry.level = levels;
                entry.position = position;
                if (fails(entry, start(entry))) {
                    return levels;
                }
            }
        }
        return NONE;
    }

    /** Steps each once, after starting again those that have succeeded. It returns the level of one that fails. */
    int step(double seconds) {
        for (int i = 0; i < size && !agent.despawned; i++) {
            if (!entries.get(i).action.isStarted() && fails(entries.get(i), start(entries.get(i)))) {
                return entries.get(i).level;
            }
        }
        for (int i = 0; i < size && !agent.despawned; i++) {
            if (fails(entries.get(i), entries.get(i).action.step(seconds))) {
                return entries.get(i).level;
            }
        }
        return NONE;
    }

    /** Stops those of the task at that level and of all inside it: the inner tasks' first, and each task's in the order written. */
    void stopFrom(int level) {
        levels = Math.min(levels, level);
        while (size > 0 && entries.get(size - 1).level >= level) {
            int end = size;
            size -= entries.get(end - 1).position + 1;
            for (int i = size; i < end; i++) {
                entries.get(i).action.stop(TaskStatus.RUNNING);
            }
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Takes the tasks and args of a new design, in which the plan is otherwise the same. */
    void migrate() {
        for (int i = 0; i < size; i++) {
            Entry entry = entries.get(i);
            entry.action.task = agent.brain.design.tasks[bodyOf(entry).during()[entry.position]];
            entry.action.args = bodyOf(entry).duringArgs()[entry.position];
        }
    }

    void save(SaveWriter out) throws IOException {
        out.integer(levels);
        out.integer(size);
        for (int i = 0; i < size; i++) {
            out.integer(entries.get(i).level);
            entries.get(i).action.save(out);
        }
    }

    /** Takes whether the plan is the one that was saved. If not, they are only there to be stopped. */
    void restore(SaveReader in, boolean samePlan) {
        PlanCursor cursor = agent.runner.cursor;
        levels = samePlan ? in.below(cursor.depth + 1) : in.natural();
        for (int left = in.count(5); left > 0; left--) {
            Entry entry = new Entry(agent);
            entry.level = in.below(levels);
            Entry before = size == 0 ? null : entries.get(size - 1);
            in.require(before == null || before.level <= entry.level, "actions are out of order");
            entry.position = before != null && before.level == entry.level ? before.position + 1 : 0;
            in.require(!samePlan || entry.position < bodyOf(entry).during().length, "an action lacks its task");
            in.require(
                    !entry.action.restore(in)
                            || !samePlan
                            || requireNonNull(entry.action.task).index()
                                    == bodyOf(entry).during()[entry.position],
                    "an action has the wrong task");
            entries.add(entry);
            size++;
        }
        if (samePlan) {
            migrate();
        }
    }

    private TaskStatus start(Entry entry) {
        CompiledTask.Body body = bodyOf(entry);
        TargetCore target = agent.runner.targetOf(agent.runner.cursor.frames[entry.level].node);
        return entry.action.start(
                agent.brain.design.tasks[body.during()[entry.position]], body.duringArgs()[entry.position], target);
    }

    private CompiledTask.Body bodyOf(Entry entry) {
        return agent.runner.cursor.frames[entry.level].task.body();
    }

    /** Stops an action that has ended, and records its failure. */
    private boolean fails(Entry entry, TaskStatus reached) {
        boolean failed = reached != TaskStatus.RUNNING && entry.action.stop(reached) == TaskStatus.FAILURE;
        if (failed) {
            agent.runner.failure.record(entry.action.task, TaskFailure.Cause.ACTION, null, entry.action);
        }
        return failed;
    }
}
