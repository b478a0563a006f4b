package dev.ponder.editor.view.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.SearchProgress;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.EvaluationPlans;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the plans that the Plan tab shows, and flattens their trees into rows. */
final class PlanLines {

    private final EditorState state;
    private final Design design;
    private final List<PlanLine> lines = new ArrayList<>();

    private PlanLines(EditorState state) {
        this.state = state;
        design = state.evaluation().design();
    }

    static List<PlanLine> of(EditorState state) {
        PlanLines plans = new PlanLines(state);
        boolean ofGame = state.preview().showsGame();
        Frame frame = ofGame ? state.preview().frame() : state.preview().moment();
        if (frame != null) {
            plans.addLive(ofGame ? "In the game" : "In the simulation", frame);
            plans.addPlanned(ofGame ? "This design, from here" : "Planned afresh from here");
        } else if (!ofGame) {
            plans.addPlanned("Runs");
        }
        return plans.lines;
    }

    private void addLive(String role, Frame frame) {
        Catalog catalog = state.evaluation().scorer().catalog();
        GoalTarget current = frame.situation().current();
        List<?> plan = frame.plan();
        String step = frame.step() == null || plan.isEmpty() ? "" : "step " + (frame.step() + 1) + " of " + plan.size();
        int task = current == null ? -1 : catalog.indexOf(Section.TASK, current.task());
        add(role, current == null ? "No goal" : current.label(), step, task, LivePlanTree.of(catalog, frame));
    }

    private void addPlanned(String role) {
        EvaluationPlans plans = state.evaluation().plans();
        PlannedGoal plannedGoal = plans.plannedGoal();
        if (plannedGoal == null) {
            RankingRow winner = requireNonNull(state.evaluation().ranking().winner());
            addSearching(winner.task(), winner.target());
            return;
        }
        plannedGoal.passed().stream()
                .limit(EvaluationPlans.MAX_EXPLAINED)
                .forEach(attempt ->
                        add("Passed over", attempt.row().task(), attempt.row().target(), attempt.plan()));
        PlannedGoal.Attempt chosen = plannedGoal.chosen();
        if (chosen != null) {
            add(role, chosen.row().task(), chosen.row().target(), chosen.plan());
        }
        PlanRequest asked = state.evaluation().selected();
        if (asked != null && !isListed(asked.task())) {
            if (plans.selected() == null) {
                addSearching(asked.task(), asked.targetId());
            } else {
                add("If it were chosen", asked.task(), asked.targetId(), plans.selected());
            }
        }
    }

    /** A goal counts as listed if it has a plan of its own here. Any other task also counts as a row of one. */
    private boolean isListed(int task) {
        boolean isGoal = design.tasks().get(task).isGoal();
        return lines.stream().anyMatch(line -> line.task() == task && (line instanceof PlanLine.Title || !isGoal));
    }

    /** Shows a search in progress. Until it reports, the task that is searched first is shown. */
    private void addSearching(int first, @Nullable String firstTarget) {
        SearchProgress progress = state.evaluation().plans().progress();
        int task = progress == null ? first : progress.request().task();
        String target = progress == null ? firstTarget : progress.request().targetId();
        if (progress != null && progress.best().result().isFound()) {
            PlanOutcome best = progress.best();
            add("Planning…", label(task, target), "best so far: " + PlannedTree.size(best), task, tree(best));
        } else {
            add("Planning…", label(task, target), "", task, List.of());
        }
    }

    private void add(String role, int task, @Nullable String target, PlanOutcome plan) {
        add(role, label(task, target), PlannedTree.summary(plan), task, tree(plan));
    }

    private List<PlanTreeNode> tree(PlanOutcome plan) {
        return PlannedTree.of(state.evaluation().scorer(), plan);
    }

    private String label(int task, @Nullable String target) {
        return new GoalTarget(design.tasks().get(task).name(), target).label();
    }

    private void add(String role, String goal, String summary, int task, List<PlanTreeNode> nodes) {
        int coloured = task >= 0 && design.tasks().get(task).isGoal() ? task : -1;
        PlanLine.Title title = new PlanLine.Title(role, goal, summary, task, coloured, design);
        if (!lines.isEmpty()) {
            lines.add(new PlanLine.Separator(List.of(title.key())));
        }
        lines.add(title);
        flatten(title.key(), nodes, List.of(), coloured);
    }

    private void flatten(Object parent, List<PlanTreeNode> nodes, List<Boolean> above, int goal) {
        for (int i = 0; i < nodes.size(); i++) {
            PlanTreeNode node = nodes.get(i);
            Object key = List.of(parent, i);
            List<Boolean> stems = Stream.concat(above.stream(), Stream.of(i < nodes.size() - 1))
                    .toList();
            boolean selected = node.symbol() != PlanTreeNode.Symbol.BLOCKED
                    && state.selection().equals(new Place(Section.TASK, node.task()));
            lines.add(new PlanLine.NodeLine(key, node, stems, design, goal, selected));
            flatten(key, node.children(), stems, goal);
        }
    }
}
