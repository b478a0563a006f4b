package dev.ponder.plan;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Catalog;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Walks through a plan from its start, and fails unless it has the right shape and every condition holds where it is needed. */
final class PlanValidator {
    private final Catalog catalog;
    private final Deque<Task> open = new ArrayDeque<>();
    private ReferenceState state;
    private Merit merit = Merit.NOTHING;

    private final Plan plan;

    private PlanValidator(Plan plan, ReferenceState start) {
        this.plan = plan;
        catalog = start.catalog();
        state = start;
    }

    static Merit of(Plan plan, Task goal, ReferenceState start) {
        PlanValidator validator = new PlanValidator(plan, start);
        validator.runAll(0, plan.size(), List.of(new Subtask(goal.name(), "")), 0, true);
        return validator.merit;
    }

    static List<Task> helpers(Catalog catalog) {
        List<Task> tasks = catalog.design().tasks();
        List<String> options = tasks.stream()
                .flatMap(task -> task.body().options().stream())
                .map(Subtask::task)
                .toList();
        return tasks.stream()
                .filter(task ->
                        requireNonNullElse(task.rules().helper(), !task.isGoal() && !options.contains(task.name())))
                .toList();
    }

    private void runAll(int from, int to, List<Subtask> calls, int firstPosition, boolean own) {
        int done = 0;
        for (int node = from; node < to; node = plan.end(node)) {
            assertThat(done).as("every helper comes before a task").isLessThan(calls.size());
            assertThat(plan.position(node)).isEqualTo(firstPosition + done);
            assertThat(plan.depth(node)).isEqualTo(open.size());
            if (!plan.isHelper(node)) {
                assertThat(task(node).name()).isEqualTo(calls.get(done++).task());
            }
            run(node, own && !plan.isHelper(node));
        }
        assertThat(done).isEqualTo(calls.size());
    }

    private void run(int node, boolean own) {
        Task task = task(node);
        if (plan.isHelper(node)) {
            assertThat(task).isIn(helpers(catalog)).isNotIn(open);
        }
        open.push(task);
        assertThat(task.rules().pre()).as("pre of %s", task.name()).allMatch(state::holds);
        open.forEach(around -> assertThat(around.rules().invariants())
                .as("while of %s at %s", around.name(), task.name())
                .allMatch(state::holds));
        if (task.body().kind() == TaskKind.ABSTRACT) {
            int option = plan.position(node + 1);
            merit = own ? merit.taking(option) : merit;
            runAll(node + 1, plan.end(node), List.of(task.body().options().get(option)), option, own);
        } else {
            merit = task.body().kind() == TaskKind.SIMPLE ? merit.running(task) : merit;
            runAll(node + 1, plan.end(node), task.body().steps(), 0, own);
        }
        open.pop();
        state = state.after(task);
    }

    private Task task(int node) {
        return catalog.design().tasks().get(plan.task(node));
    }
}
