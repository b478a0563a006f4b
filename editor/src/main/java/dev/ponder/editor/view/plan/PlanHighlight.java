package dev.ponder.editor.view.plan;

import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.EvaluationPlans;
import dev.ponder.link.Frame;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.GoalTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * The plan that is lit up in the graph: the game's if one is on show, else that of the selected goal, else the one that would run.
 *
 * @param goal its task index, or -1
 * @param steps for each task in it, the numbers of the steps that it is; none for a task with steps or options
 * @param running the tasks whose actions the game is running
 */
record PlanHighlight(int goal, Map<Integer, List<Integer>> steps, Set<Integer> running) {
    static final PlanHighlight NONE = new PlanHighlight(-1, Map.of(), Set.of());

    static PlanHighlight of(EditorState state) {
        Frame frame = state.preview().frame();
        if (state.preview().showsGame()) {
            return frame == null ? NONE : of(state.evaluation().scorer().catalog(), frame);
        }
        EvaluationPlans plans = state.evaluation().plans();
        PlanRequest asked = state.evaluation().selected();
        if (asked != null
                && plans.selected() != null
                && state.evaluation().design().tasks().get(asked.task()).isGoal()) {
            return of(asked.task(), plans.selected());
        }
        PlannedGoal.Attempt shown =
                plans.plannedGoal() == null ? null : plans.plannedGoal().shown();
        return shown == null ? NONE : of(shown.row().task(), shown.plan());
    }

    private static PlanHighlight of(int goal, PlanOutcome plan) {
        Map<Integer, List<Integer>> steps = new HashMap<>();
        int count = 0;
        for (PlanNode node : plan.nodes().stream().flatMap(PlanNode::all).toList()) {
            List<Integer> numbers = steps.computeIfAbsent(node.task(), unused -> new ArrayList<>());
            if (node.kind() == TaskKind.SIMPLE) {
                numbers.add(++count);
            }
        }
        return new PlanHighlight(goal, steps, Set.of());
    }

    private static PlanHighlight of(Catalog catalog, Frame frame) {
        ToIntFunction<String> task = name -> catalog.indexOf(Section.TASK, name);
        Map<Integer, List<Integer>> steps = new HashMap<>();
        Set<Integer> running =
                new HashSet<>(frame.during().stream().map(task::applyAsInt).toList());
        for (int i = 0; i < frame.plan().size(); i++) {
            Frame.Step step = frame.plan().get(i);
            step.within().forEach(around -> steps.putIfAbsent(task.applyAsInt(around), new ArrayList<>()));
            steps.computeIfAbsent(task.applyAsInt(step.task()), unused -> new ArrayList<>())
                    .add(i + 1);
            if (Objects.equals(frame.step(), i)) {
                running.add(task.applyAsInt(step.task()));
            }
        }
        GoalTarget current = frame.situation().current();
        int goal = current == null ? -1 : task.applyAsInt(current.task());
        steps.putIfAbsent(goal, List.of());
        return new PlanHighlight(goal, steps, running);
    }

    boolean has(int task) {
        return steps.containsKey(task) || running.contains(task);
    }
}
