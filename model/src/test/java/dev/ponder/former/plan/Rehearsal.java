package dev.ponder.former.plan;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Call;
import dev.ponder.design.Catalog;
import dev.ponder.design.Task;
import dev.ponder.program.TaskKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Walks through a plan from its start, and fails unless it has the right shape and every condition holds where it is needed. */
final class Rehearsal {
    private final Catalog catalog;
    private final Deque<Task> open = new ArrayDeque<>();
    private Prediction state;
    private Merit merit = Merit.NOTHING;

    private Rehearsal(Prediction start) {
        catalog = start.catalog();
        state = start;
    }

    static Merit of(Plan plan, Task goal, Prediction start) {
        Rehearsal rehearsal = new Rehearsal(start);
        rehearsal.runAll(plan.nodes(), List.of(new Call(goal.name(), "")), true);
        return rehearsal.merit;
    }

    static List<Task> helpers(Catalog catalog) {
        List<Task> tasks = catalog.design().tasks();
        List<String> options = tasks.stream()
                .flatMap(task -> task.method().options().stream())
                .map(Call::task)
                .toList();
        return tasks.stream()
                .filter(task ->
                        requireNonNullElse(task.contract().helper(), !task.isGoal() && !options.contains(task.name())))
                .toList();
    }

    private void runAll(List<PlanNode> nodes, List<Call> calls, boolean own) {
        assertThat(nodes.stream()
                        .filter(node -> !node.helper())
                        .map(PlanNode::name)
                        .toList())
                .isEqualTo(calls.stream().map(Call::task).toList());
        assertThat(nodes.isEmpty() || !nodes.get(nodes.size() - 1).helper())
                .as("every helper comes before a task")
                .isTrue();
        nodes.forEach(node -> run(node, own && !node.helper()));
    }

    private void run(PlanNode node, boolean own) {
        Task task = catalog.design().tasks().get(node.task());
        if (node.helper()) {
            assertThat(task).isIn(helpers(catalog)).isNotIn(open);
        }
        open.push(task);
        assertThat(task.contract().pre()).as("pre of %s", task.name()).allMatch(state::holds);
        open.forEach(around -> assertThat(around.contract().during())
                .as("while of %s at %s", around.name(), task.name())
                .allMatch(state::holds));
        if (node.kind() == TaskKind.ABSTRACT) {
            int option = node.children().get(node.children().size() - 1).position();
            merit = own ? merit.taking(option) : merit;
            runAll(node.children(), List.of(task.method().options().get(option)), own);
        } else {
            merit = node.kind() == TaskKind.SIMPLE ? merit.running(task) : merit;
            runAll(node.children(), task.method().steps(), own);
        }
        open.pop();
        state = state.after(task);
    }
}
