package dev.ponder.editor.view.grid;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goals against their numbers and their score in the situation on show. It shows and edits those of the edited profile. */
final class GoalGrid implements Grid {
    private static final List<GoalNumber> NUMBERS = List.of(
            GoalNumber.WEIGHT,
            GoalNumber.PRIORITY,
            GoalNumber.MOMENTUM,
            GoalNumber.COOLDOWN,
            GoalNumber.MIN_SCORE,
            GoalNumber.RETRY);
    private static final List<String> COLUMNS = Stream.concat(
                    Stream.of("Score"), NUMBERS.stream().map(GoalNumber::title))
            .toList();
    private static final Task UNSET = new Task("", null);

    private final EditorState state;
    private final List<Place> rows;

    GoalGrid(EditorState state) {
        this.state = state;
        rows = Grid.goals(state.design());
    }

    @Override
    public List<Place> rows() {
        return rows;
    }

    @Override
    public List<String> columns() {
        return COLUMNS;
    }

    @Override
    public Cell cell(int row, int column) {
        int task = rows.get(row).index();
        if (column > 0) {
            double value =
                    NUMBERS.get(column - 1).in(state.edited().design().tasks().get(task));
            return Cell.number(value, value != NUMBERS.get(column - 1).in(UNSET));
        }
        RankingRow ranked = best(task);
        return ranked == null
                ? Cell.EMPTY
                : new Cell(
                        ranked.score(),
                        (ranked == state.evaluation().ranking().winner() ? "▶ " : "")
                                + Rounding.fixed(ranked.score(), 3),
                        ranked.status() == RowStatus.OK ? Palette.SOFT : Palette.MUTED,
                        null);
    }

    @Override
    public boolean isEditable(int row, int column) {
        return column > 0;
    }

    @Override
    public Design edit(Design design, List<CellEdit> edits, Consumer<CellEdit> begins) {
        return OverrideEdits.edit(design, state.editedProfile(), shown -> {
            List<Task> tasks = new ArrayList<>(shown.tasks());
            for (CellEdit edit : edits) {
                begins.accept(edit);
                int task = rows.get(edit.row()).index();
                GoalNumber number = NUMBERS.get(edit.column() - 1);
                tasks.set(
                        task,
                        edit.text().isBlank()
                                ? number.set(tasks.get(task), number.in(UNSET))
                                : NumberEntry.apply(edit.text(), number, tasks.get(task)));
            }
            return shown.withTasks(tasks);
        });
    }

    @Override
    public String hint() {
        return "Score is that of the situation at the right.";
    }

    private @Nullable RankingRow best(int task) {
        List<RankingRow> ranked = state.evaluation().ranking().rowsOf(task);
        boolean current = state.evaluation().design().tasks().size()
                == state.design().tasks().size();
        return current && !ranked.isEmpty() ? ranked.get(0) : null;
    }
}
