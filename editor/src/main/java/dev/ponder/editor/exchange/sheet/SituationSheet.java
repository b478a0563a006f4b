package dev.ponder.editor.exchange.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Expectation;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Problem;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a sheet that has a column for each input and a situation in each row. */
public final class SituationSheet {
    public static final int MAX_ROWS = 100_000;
    private static final int MAX_WARNINGS = 100;
    private static final SheetColumn.Part TAKEN =
            new SheetColumn.Part(new Input("target.taken", InputType.BOOLEAN), SheetColumn.Part.WHOLE);

    /**
     * One row.
     *
     * @param scenario its name is empty if the sheet gives none
     */
    public record Entry(String place, long row, Scenario scenario) {}

    /** Something that was skipped or not understood, where it first came up. */
    public record Warning(String place, String message) {}

    private final Catalog catalog;
    private final SheetTable table;
    private final CellParser cells;
    private final Map<SheetColumn, Integer> positions = new HashMap<>();
    private final Map<String, Warning> warnings = new LinkedHashMap<>();
    private final List<Entry> entries;

    /** Reads all of it, or throws an {@link UnreadableException} that names the first mistake. */
    public SituationSheet(SheetText sheet, Catalog catalog, int maxRows) {
        this.catalog = catalog;
        KnownHeadings headings = new KnownHeadings(catalog);
        table = SheetTable.read(sheet, headings, maxRows);
        table.header().columns().forEach((index, column) -> positions.put(column, index));
        cells = new CellParser(new SheetNumbers(
                table.header().separator(),
                table.header().columns().entrySet().stream()
                        .filter(entry -> entry.getValue() instanceof SheetColumn.Part part
                                && (part.input().type() == InputType.NUMBER || part.axis() != SheetColumn.Part.WHOLE))
                        .flatMap(entry -> table.rows().stream()
                                .map(row -> SheetNumbers.withoutUnit(
                                        row.cell(entry.getKey()),
                                        ((SheetColumn.Part) entry.getValue())
                                                .input()
                                                .unit()
                                                .strip())))
                        .toList()));
        warnOfSkippedColumns(headings);
        table.footer()
                .ifPresent(row -> warn(
                        sheet.place(row.number()),
                        "the row looks like a total or a remark, but is read as a situation"));
        entries = table.rows().stream()
                .map(row -> new Entry(sheet.place(row.number()), row.number(), scenario(row)))
                .toList();
    }

    public List<Entry> entries() {
        return entries;
    }

    public List<Warning> warnings() {
        return List.copyOf(warnings.values());
    }

    private void warnOfSkippedColumns(KnownHeadings headings) {
        SheetRow header = table.header().row();
        for (int i = 0; i < header.cells().size() && warnings.size() <= MAX_WARNINGS; i++) {
            int column = i;
            String heading = header.cell(i);
            if (table.header().columns().get(i) instanceof SheetColumn.Part part
                    && part.input().isDerived()) {
                warn(
                        header,
                        i,
                        "the column is passed over, as a formula works out "
                                + Names.quoted(part.input().name()));
            }
            if (table.header().columns().containsKey(i)) {
                continue;
            }
            Stream<SheetRow> filled =
                    table.rows().stream().filter(row -> !row.cell(column).isEmpty());
            if (heading.isEmpty()) {
                filled.findFirst()
                        .ifPresent(row -> warn(
                                row,
                                column,
                                "column " + SheetRow.letters(column) + " is skipped, as it has no heading"));
            } else if (Names.same(heading, KnownHeadings.LEFT_OUT)) {
                filled.forEach(row ->
                        warn(row, column, "the exported scenario had more than its row holds: " + row.cell(column)));
            } else if (!KnownHeadings.isResult(heading)) {
                warn(header, i, "the column is skipped: " + headings.unknown(heading));
            }
        }
    }

    private Scenario scenario(SheetRow row) {
        Map<String, Value> own = new LinkedHashMap<>();
        Map<String, Value> targets = new LinkedHashMap<>();
        values(row).forEach((input, value) -> (input.belongsToTarget() ? targets : own).put(input.stateName(), value));
        Situation situation = new Situation(
                profile(row), traits(row), new State(own), target(row, new State(targets)), null, List.of());
        return new Scenario(
                text(row, SheetColumn.Role.NAME),
                text(row, SheetColumn.Role.NOTE),
                "",
                null,
                situation,
                Set.of(),
                null,
                null,
                Expectation.NONE.withWinner(winner(row)));
    }

    private Map<Input, Value> values(SheetRow row) {
        Map<Input, Value> values = new LinkedHashMap<>();
        Map<Input, @Nullable Double[]> vectors = new LinkedHashMap<>();
        table.header().columns().forEach((index, column) -> {
            if (column instanceof SheetColumn.Part part
                    && !part.input().isDerived()
                    && !row.cell(index).isEmpty()) {
                Value value = value(row, index, part);
                values.put(part.input(), value);
                if (part.axis() != SheetColumn.Part.WHOLE) {
                    vectors.computeIfAbsent(part.input(), input -> new Double[input.width()])[part.axis()] =
                            value instanceof Value.Scalar scalar ? scalar.number() : Double.NaN;
                }
            }
        });
        vectors.forEach((input, given) -> values.put(input, withDefaultComponents(row, input, given)));
        return values;
    }

    private Value value(SheetRow row, int index, SheetColumn.Part part) {
        ParsedValue parsed = cells.parse(part, row.cell(index));
        Problem problem = parsed.problem();
        if (problem == null) {
            return parsed.value();
        }
        if (problem.isError()) {
            throw table.error(row, index, problem.message());
        }
        warn(row, index, problem.message());
        return new Value.Word(row.cell(index));
    }

    private Value withDefaultComponents(SheetRow row, Input input, @Nullable Double[] given) {
        InputDefaults defaults = input.belongsToTarget()
                ? InputDefaults.ofKind(catalog, kind(row))
                : InputDefaults.ofProfile(catalog, profile(row));
        List<Double> components = new ArrayList<>();
        for (int axis = 0; axis < given.length; axis++) {
            Double component = given[axis];
            if (component != null) {
                components.add(component);
            } else if (defaults.applyTo(input).interpret(null).value() instanceof Value.Vector preset) {
                components.add(preset.components().get(axis));
            } else {
                warn(
                        table.sheet().place(row.number()),
                        "input " + Names.quoted(input.name()) + " is unknown, as "
                                + new SheetColumn.Part(input, axis).heading() + " is not given and has no default");
                return Value.UNKNOWN;
            }
        }
        return input.interpret(new Value.Vector(components)).value();
    }

    private List<TargetState> target(SheetRow row, State state) {
        String id = text(row, SheetColumn.Role.TARGET_ID);
        Value taken = text(row, SheetColumn.Role.TARGET_TAKEN).isEmpty()
                ? null
                : value(row, position(SheetColumn.Role.TARGET_TAKEN), TAKEN);
        // A column of check boxes says FALSE in the rows that have no target, too.
        if (id.isEmpty()
                && text(row, SheetColumn.Role.TARGET_KIND).isEmpty()
                && state.values().isEmpty()
                && !InputCondition.TRUE.equals(taken)) {
            return List.of();
        }
        return List.of(new TargetState(
                id.isEmpty() ? "target" : id, kind(row), state, taken instanceof Value.Flag ? taken : null, null));
    }

    private String kind(SheetRow row) {
        String given = text(row, SheetColumn.Role.TARGET_KIND);
        if (!given.isEmpty()) {
            return given;
        }
        Input input = catalog.input(Input.TARGET_KIND);
        if (input != null && input.isTargetKind() && input.interpret(null).value() instanceof Value.Word preset) {
            return preset.text();
        }
        List<String> kinds = SituationEdits.kinds(catalog);
        if (kinds.size() > 1) {
            throw new UnreadableException("%s: the target could be of the kind %s; say which in a column %s"
                    .formatted(
                            table.sheet().place(row.number()),
                            kinds.stream().map(Names::quoted).collect(joining(" or ")),
                            Names.quoted(SheetColumn.Role.TARGET_KIND.heading(catalog))));
        }
        return kinds.get(0);
    }

    private @Nullable String profile(SheetRow row) {
        String name = text(row, SheetColumn.Role.PROFILE);
        if (name.isEmpty()) {
            return null;
        }
        int index = catalog.indexOf(Section.PROFILE, name);
        if (index < 0) {
            throw table.error(row, position(SheetColumn.Role.PROFILE), catalog.unknown(Section.PROFILE, name));
        }
        return catalog.design().profiles().get(index).name();
    }

    private List<String> traits(SheetRow row) {
        String cell = text(row, SheetColumn.Role.TRAITS);
        try {
            return cell.isEmpty() ? List.of() : TraitCell.read(catalog, cell);
        } catch (BadCellException e) {
            throw table.error(row, position(SheetColumn.Role.TRAITS), String.valueOf(e.getMessage()));
        }
    }

    private @Nullable String winner(SheetRow row) {
        String name = text(row, SheetColumn.Role.WINNER);
        Task task = catalog.task(name);
        if (task != null && task.isGoal()) {
            return task.name();
        }
        if (!name.isEmpty()) {
            warn(row, position(SheetColumn.Role.WINNER), "no winner is expected: " + catalog.whyNotAGoal(name));
        }
        return null;
    }

    private String text(SheetRow row, SheetColumn.Role role) {
        return positions.containsKey(role) ? row.cell(position(role)) : "";
    }

    private int position(SheetColumn.Role role) {
        return requireNonNull(positions.get(role));
    }

    private void warn(SheetRow row, int column, String message) {
        warn(table.place(row, column), message);
    }

    private void warn(String place, String message) {
        if (warnings.size() <= MAX_WARNINGS) {
            warnings.putIfAbsent(message, new Warning(place, message));
        }
    }
}
