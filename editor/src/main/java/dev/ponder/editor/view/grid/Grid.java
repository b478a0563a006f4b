package dev.ponder.editor.view.grid;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One table of a design, as it is in one state of the editor. Its rows are entries of the design. */
interface Grid {
    /** Text that is typed or pasted into a cell. */
    record CellEdit(int row, int column, String text) {}

    /** Returns the entry of each row. */
    List<Place> rows();

    List<String> columns();

    Cell cell(int row, int column);

    boolean isEditable(int row, int column);

    /** Makes all the edits, or throws an {@link InvalidValueException}. It calls {@code begins} before each, so that a refusal can name its cell. */
    Design edit(Design design, List<CellEdit> edits, Consumer<CellEdit> begins);

    /** Returns what a double click on a cell opens. */
    default Place place(int row, int column) {
        return rows().get(row);
    }

    /** Returns what to know about its cells. */
    String hint();

    static List<Place> goals(Design design) {
        return IntStream.range(0, design.tasks().size())
                .filter(i -> design.tasks().get(i).isGoal())
                .mapToObj(i -> new Place(Section.TASK, i))
                .toList();
    }
}
