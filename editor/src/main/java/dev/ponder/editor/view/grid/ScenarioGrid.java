package dev.ponder.editor.view.grid;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.exchange.sheet.CellParser;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scenarios against the character's inputs, with each one's winner and verdict. */
final class ScenarioGrid implements Grid {
    private static final int WINNER = 0;
    private static final int VERDICT = 1;
    private static final int EXPECTED = 2;
    private static final int PROFILE = 3;
    private static final List<String> FIRST_COLUMNS = List.of("Winner", "Verdict", "Expected", "Profile");

    private final EditorState state;
    private final Catalog catalog;
    private final List<Input> inputs;

    ScenarioGrid(EditorState state) {
        this.state = state;
        catalog = state.catalog();
        inputs = state.design().inputs().stream()
                .filter(input -> !input.isDerived() && !input.belongsToTarget())
                .toList();
    }

    @Override
    public List<Place> rows() {
        return IntStream.range(0, state.design().scenarios().size())
                .mapToObj(i -> new Place(Section.SCENARIO, i))
                .toList();
    }

    @Override
    public List<String> columns() {
        return Stream.concat(FIRST_COLUMNS.stream(), inputs.stream().map(Input::name))
                .toList();
    }

    @Override
    public Cell cell(int row, int column) {
        Scenario scenario = state.design().scenarios().get(row);
        Situation situation = catalog.situation(scenario);
        return switch (column) {
            case WINNER -> winner(state.evaluation().winners().of(row));
            case VERDICT -> verdict(state.evaluation().scenarioResult(row));
            case EXPECTED -> Cell.text(requireNonNullElse(scenario.expect().winner(), ""), Palette.TEXT);
            case PROFILE ->
                Cell.text(
                        requireNonNullElse(situation.profile(), ""),
                        scenario.gives(Scenario.Key.PROFILE) ? Palette.TEXT : Palette.MUTED);
            default -> {
                Input input = inputs.get(column - FIRST_COLUMNS.size());
                Value value = value(catalog, situation, input);
                boolean set = scenario.written().state().get(input.stateName()) != null;
                yield value instanceof Value.Scalar scalar
                        ? Cell.number(scalar.number(), set)
                        : Cell.text(value.text(), set ? Palette.TEXT : Palette.MUTED);
            }
        };
    }

    @Override
    public boolean isEditable(int row, int column) {
        return column >= EXPECTED;
    }

    @Override
    public Design edit(Design design, List<CellEdit> edits, Consumer<CellEdit> begins) {
        List<Scenario> scenarios = new ArrayList<>(design.scenarios());
        for (CellEdit edit : edits) {
            begins.accept(edit);
            // What is pasted back as it was copied must not turn an inherited value into the scenario's own.
            if (!edit.text().equals(cell(edit.row(), edit.column()).text())) {
                scenarios.set(
                        edit.row(),
                        edit(
                                scenarios.get(edit.row()),
                                edit.column(),
                                edit.text().strip()));
            }
        }
        return design.withScenarios(scenarios);
    }

    @Override
    public String hint() {
        return "A faint value is a default, or is inherited. Delete goes back to that, and ? is unknown.";
    }

    private Scenario edit(Scenario scenario, int column, String text) {
        Situation written = scenario.written();
        if (column == EXPECTED) {
            String refusal = text.isEmpty() ? null : catalog.whyNotAGoal(text);
            InvalidValueException.unless(refusal == null, String.valueOf(refusal));
            return scenario.withExpect(scenario.expect()
                    .withWinner(
                            text.isEmpty()
                                    ? null
                                    : requireNonNull(catalog.task(text)).name())
                    .withTarget(null));
        }
        if (column == PROFILE) {
            InvalidValueException.unless(
                    text.isEmpty() || catalog.profile(text) != null, catalog.unknown(Section.PROFILE, text));
            return scenario.withWritten(written.withProfile(
                    text.isEmpty()
                            ? null
                            : requireNonNull(catalog.profile(text)).name()));
        }
        Input input = inputs.get(column - FIRST_COLUMNS.size());
        if (text.isEmpty()) {
            return scenario.withWritten(written.withState(written.state().without(input.stateName())));
        }
        if (NumberEntry.isFactor(text) && Names.indexOf(input.options(), text) < 0) {
            return value(catalog, catalog.situation(scenario), input) instanceof Value.Scalar old
                    ? scenario.withWritten(written.withState(written.state()
                            .with(input.stateName(), new Value.Scalar(NumberEntry.apply(text, old.number())))))
                    : scenario;
        }
        ParsedValue parsed = text.equals("?") ? new ParsedValue(Value.UNKNOWN, null) : CellParser.typed(input, text);
        if (parsed.problem() != null) {
            throw new InvalidValueException(parsed.problem().message());
        }
        return scenario.withWritten(written.withState(written.state().with(input.stateName(), parsed.value())));
    }

    private static Value value(Catalog catalog, Situation situation, Input input) {
        Value given = situation.state().get(input.stateName());
        return (given != null
                        ? input
                        : InputDefaults.ofProfile(catalog, situation.profile()).applyTo(input))
                .interpret(given)
                .value();
    }

    private static Cell winner(@Nullable GoalTarget winner) {
        return winner == null ? Cell.text("no goal", Palette.MUTED) : Cell.text(winner.label(), Palette.SOFT);
    }

    private static Cell verdict(@Nullable ScenarioResult result) {
        if (result == null || !result.checked()) {
            return Cell.EMPTY;
        }
        return result.failed()
                ? new Cell("fails", "✗ fails", Palette.BAD, null)
                : result.passed() ? new Cell("passes", "✓ passes", Palette.GOOD, null) : Cell.text("…", Palette.MUTED);
    }
}
