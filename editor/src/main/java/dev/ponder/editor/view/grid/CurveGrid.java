package dev.ponder.editor.view.grid;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.file.CurveJson;
import dev.ponder.file.JsonLayout;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goals against the inputs that they read, with the curve in each cell. A cell is copied and edited as that curve's JSON. */
final class CurveGrid implements Grid {
    private final EditorState state;
    private final Catalog catalog;
    private final List<Place> rows;
    private final List<String> columns;

    /** For each row that has been looked at, its considerations by the key of their input. */
    private final Map<Integer, Map<String, List<Place>>> readers = new HashMap<>();

    CurveGrid(EditorState state) {
        this.state = state;
        catalog = state.edited();
        rows = Grid.goals(state.design());
        Set<String> written = new HashSet<>();
        Stream.concat(
                        state.design().shared().stream(),
                        state.design().tasks().stream().map(Task::score))
                .forEach(member -> addInputs(member, written));
        Set<String> read = written.stream().map(Names::key).collect(Collectors.toSet());
        columns = catalog.names(Section.INPUT).stream()
                .filter(name -> read.contains(Names.key(name)))
                .toList();
    }

    @Override
    public List<Place> rows() {
        return rows;
    }

    @Override
    public List<String> columns() {
        return columns;
    }

    @Override
    public Cell cell(int row, int column) {
        List<Place> places = readers(row, column);
        if (places.isEmpty()) {
            return Cell.EMPTY;
        }
        Consideration consideration =
                (Consideration) requireNonNull(catalog.design().at(places.get(0)));
        Curve curve = consideration.curveOver(requireNonNull(catalog.input(columns.get(column))));
        PlotRange axis = CurveHandles.widened(curve, PlotRange.of(consideration.expression(), catalog));
        return new Cell(
                JsonLayout.line(CurveJson.CURVE.write(curve)),
                places.size() > 1 ? "+" + (places.size() - 1) : "",
                Palette.MUTED,
                new PlottedCurve(curve, axis, consideration.label(), Double.NaN));
    }

    @Override
    public boolean isEditable(int row, int column) {
        return !readers(row, column).isEmpty() && state.canEdit(place(row, column), OverrideKey.CURVE);
    }

    @Override
    public Place place(int row, int column) {
        return readers(row, column).stream().findFirst().orElse(rows.get(row));
    }

    @Override
    public Design edit(Design design, List<CellEdit> edits, Consumer<CellEdit> begins) {
        return OverrideEdits.edit(design, state.editedProfile(), shown -> {
            Design changed = shown;
            for (CellEdit edit : edits) {
                begins.accept(edit);
                Place place = place(edit.row(), edit.column());
                Consideration consideration = (Consideration) requireNonNull(changed.at(place));
                changed = edit.text().isBlank()
                        ? changed
                        : changed.replace(place, consideration.withCurve(curve(edit.text(), consideration)));
            }
            return changed;
        });
    }

    @Override
    public String hint() {
        return "Double-click a curve to open it. Paste and Fill down copy a curve to other goals.";
    }

    private static Curve curve(String text, Consideration of) {
        Curve old = requireNonNullElse(of.curve(), Curve.IDENTITY);
        if (NumberEntry.isFactor(text)) {
            return old.withLow(ResponseCurves.clamp(NumberEntry.apply(text, old.low())))
                    .withHigh(ResponseCurves.clamp(NumberEntry.apply(text, old.high())));
        }
        try {
            return CurveJson.CURVE.read(new JsonText("the curve", text).value());
        } catch (UnreadableException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()));
        }
    }

    private static void addInputs(@Nullable Member member, Set<String> inputs) {
        if (member instanceof Group group) {
            group.members().forEach(inner -> addInputs(inner, inputs));
        } else if (member instanceof Consideration consideration) {
            inputs.add(consideration.expression().input());
        }
    }

    private List<Place> readers(int row, int column) {
        return readers.computeIfAbsent(row, unused -> {
                    Map<String, List<Place>> found = new HashMap<>();
                    addReaders(rows.get(row), found, new HashSet<>());
                    return found;
                })
                .getOrDefault(Names.key(columns.get(column)), List.of());
    }

    private void addReaders(Place entry, Map<String, List<Place>> found, Set<Place> seen) {
        StructureEdits.membersUnder(catalog.design(), entry).forEach((place, member) -> {
            if (member instanceof Consideration consideration) {
                found.computeIfAbsent(Names.key(consideration.expression().input()), unused -> new ArrayList<>())
                        .add(place);
            } else if (member instanceof Use
                    && catalog.shared(member.name()) != null
                    && seen.add(StructureEdits.resolve(catalog, place))) {
                addReaders(StructureEdits.resolve(catalog, place), found, seen);
            }
        });
    }
}
