package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.view.curve.SmallPlot;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.view.ranking.RowReasons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.miginfocom.swing.MigLayout;

/** The part of a scenario's page that shows why it comes out as it does: the curves of the winner and of its rivals, each marked at its value. */
@SuppressWarnings("serial")
final class ScenarioRivals extends Form {
    private static final int RIVALS = 2;
    private static final int MAX_PLOTS = 12;

    ScenarioRivals(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return goals(state).stream()
                .map(goal -> List.of(goal, members(state, goal)))
                .toList();
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 0, gap 0 8, fillx, wrap", "[0:0,grow,fill]", ""));
        for (int goal : goals(bind.state())) {
            add(bind.label("heading", () -> title(bind.state(), goal).toUpperCase(Locale.ROOT)), "gaptop 20, wmin 0");
            WrappingGrid plots = new WrappingGrid(136, 190, 9);
            IntStream.range(0, members(bind.state(), goal))
                    .forEach(i -> plots.add(new SmallPlot(bind, new Place(Section.TASK, goal).child(i))));
            add(
                    plots.getComponentCount() > 0
                            ? plots
                            : Controls.label("It has no curves, so its score is its weight.", "muted"));
        }
    }

    /** Returns the goal that wins, the one that should, and the next best. */
    private static List<Integer> goals(EditorState state) {
        String expected = state.preview().kept(state.design()).expect().winner();
        List<RankingRow> rows = state.evaluation().ranking().rows();
        return Stream.of(
                        rows.stream().limit(1),
                        Stream.ofNullable(
                                expected == null
                                        ? null
                                        : state.evaluation().ranking().best(expected)),
                        rows.stream())
                .flatMap(some -> some)
                .map(RankingRow::task)
                .distinct()
                .limit(1 + RIVALS)
                .filter(task -> state.design().at(new Place(Section.TASK, task)) instanceof Task goal && goal.isGoal())
                .toList();
    }

    private static int members(EditorState state, int goal) {
        return Math.min(
                MAX_PLOTS,
                requireNonNull(state.design().tasks().get(goal).score())
                        .members()
                        .size());
    }

    private static String title(EditorState state, int goal) {
        String name = state.design().tasks().get(goal).name();
        RankingRow row = state.evaluation().ranking().best(name);
        return row == null
                ? name
                : name
                        + (row == state.evaluation().ranking().winner()
                                ? " wins with " + Rounding.fixed(row.score(), 3)
                                : row.status() == RowStatus.OK
                                        ? " has " + Rounding.fixed(row.score(), 3)
                                        : " is out: " + RowReasons.whyOut(row));
    }
}
