package dev.ponder.editor.exchange.sheet;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Expectation;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.exchange.CsvWriter;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Exports a design's scenarios as CSV: each row has the columns that {@link SituationSheet} reads, then its results. */
public final class ResultsCsv {
    private final PlanFinder finder;
    private final Catalog catalog;
    private final CsvWriter csv;
    private final List<SheetColumn> columns = new ArrayList<>();

    private ResultsCsv(Scorer scorer, CsvWriter csv) {
        this.csv = csv;
        finder = new PlanFinder(scorer);
        catalog = scorer.catalog();
        columns.add(SheetColumn.Role.NAME);
        if (any(scenario -> !scenario.note().isEmpty())) {
            columns.add(SheetColumn.Role.NOTE);
        }
        if (any(scenario -> catalog.situation(scenario).profile() != null)) {
            columns.add(SheetColumn.Role.PROFILE);
        }
        if (any(scenario -> !text(scenario, SheetColumn.Role.TRAITS).isEmpty())) {
            columns.add(SheetColumn.Role.TRAITS);
        }
        addInputs(false);
        if (any(scenario -> onlyTarget(scenario) != null)) {
            columns.addAll(List.of(SheetColumn.Role.TARGET_ID, SheetColumn.Role.TARGET_KIND));
            if (any(scenario -> !text(scenario, SheetColumn.Role.TARGET_TAKEN).isEmpty())) {
                columns.add(SheetColumn.Role.TARGET_TAKEN);
            }
            addInputs(true);
        }
        columns.add(SheetColumn.Role.WINNER);
    }

    public static void save(Scorer scorer, Path file, CsvWriter.Separator separator) throws IOException {
        AtomicFile.write(file, out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            // Without this mark, Excel does not take the file for UTF-8.
            text.write('\ufeff');
            new ResultsCsv(scorer, new CsvWriter(text, separator)).write();
            text.flush();
        });
    }

    private boolean any(Predicate<Scenario> test) {
        return catalog.design().scenarios().stream().anyMatch(test);
    }

    private void addInputs(boolean ofTarget) {
        for (Input input : catalog.design().inputs()) {
            if (input.belongsToTarget() == ofTarget && !input.isTargetKind() && !input.isDerived()) {
                List<SheetColumn.Part> components = IntStream.range(0, input.width())
                        .mapToObj(axis -> new SheetColumn.Part(input, axis))
                        .toList();
                boolean apart = input.type() == InputType.VECTOR
                        && components.stream().allMatch(part -> catalog.input(part.heading()) == null);
                columns.addAll(apart ? components : List.of(new SheetColumn.Part(input, SheetColumn.Part.WHOLE)));
            }
        }
    }

    private void write() throws IOException {
        List<String> goals = catalog.goalNames();
        for (SheetColumn column : columns) {
            csv.text(
                    column instanceof SheetColumn.Part part
                            ? part.heading()
                            : ((SheetColumn.Role) column).heading(catalog));
        }
        for (String result : List.of("winner", "target", "test", "failures")) {
            csv.text(KnownHeadings.RESULT + result);
        }
        for (String goal : goals) {
            csv.text(KnownHeadings.SCORE + goal);
        }
        csv.text(KnownHeadings.LEFT_OUT);
        csv.endRow();
        for (Scenario scenario : catalog.design().scenarios()) {
            for (SheetColumn column : columns) {
                if (column instanceof SheetColumn.Part part) {
                    writeValue(scenario, part);
                } else {
                    csv.text(text(scenario, (SheetColumn.Role) column));
                }
            }
            writeResults(scenario, goals);
            csv.text(leftOut(scenario));
            csv.endRow();
        }
    }

    private void writeValue(Scenario scenario, SheetColumn.Part part) {
        Input input = part.input();
        TargetState target = onlyTarget(scenario);
        State state = !input.belongsToTarget()
                ? catalog.situation(scenario).state()
                : target == null ? State.EMPTY : target.state();
        Value given = state.get(input.stateName());
        Value value = input.interpret(given).value();
        if (given == null) {
            csv.text("");
        } else if (value instanceof Value.Scalar scalar) {
            csv.number(scalar.number());
        } else if (value instanceof Value.Vector vector && part.axis() != SheetColumn.Part.WHOLE) {
            csv.number(vector.components().get(part.axis()));
        } else if (value instanceof Value.Vector vector) {
            csv.vector(vector.components());
        } else {
            csv.text(value instanceof Value.Unknown ? CellParser.unknown(input) : value.text());
        }
    }

    private void writeResults(Scenario scenario, List<String> goals) {
        Ranking ranking = finder.scorer().rank(catalog.situation(scenario));
        RankingRow winner = ranking.winner();
        ScenarioResult result = ScenarioResult.of(finder, scenario);
        csv.text(winner == null ? "" : winner.name());
        csv.text(winner == null ? "" : requireNonNullElse(winner.target(), ""));
        csv.text(result.failed() ? "failed" : result.passed() ? "passed" : "");
        csv.text(
                result.failures().stream().map(ScenarioResult.Failure::describe).collect(joining("; ")));
        Map<String, Double> best = new HashMap<>();
        ranking.rows().forEach(row -> best.putIfAbsent(row.name(), row.score()));
        for (String goal : goals) {
            Double score = best.get(goal);
            if (score == null) {
                csv.text("");
            } else {
                csv.number(score);
            }
        }
    }

    private String text(Scenario scenario, SheetColumn.Role role) {
        TargetState target = onlyTarget(scenario);
        return switch (role) {
            case NAME -> scenario.name();
            case NOTE -> scenario.note();
            case PROFILE -> requireNonNullElse(catalog.situation(scenario).profile(), "");
            case TRAITS -> TraitCell.write(catalog, catalog.traitsOf(catalog.situation(scenario)));
            case TARGET_TAKEN -> target != null && SituationEdits.isTaken(catalog, target) ? "true" : "";
            case WINNER -> requireNonNullElse(scenario.expect().winner(), "");
            case TARGET_ID -> target == null ? "" : target.id();
            case TARGET_KIND -> target == null ? "" : target.kind();
        };
    }

    private @Nullable TargetState onlyTarget(Scenario scenario) {
        List<TargetState> targets = catalog.situation(scenario).targets();
        return targets.size() == 1 ? targets.get(0) : null;
    }

    private String leftOut(Scenario scenario) {
        Situation situation = catalog.situation(scenario);
        StringJoiner parts = new StringJoiner(", ");
        if (situation.targets().size() > 1) {
            parts.add(situation.targets().size() + " targets");
        }
        if (situation.current() != null) {
            parts.add("the current goal");
        }
        if (!situation.cooling().isEmpty()) {
            parts.add("cooling goals");
        }
        if (!scenario.expect().withWinner(null).equals(Expectation.NONE)) {
            parts.add("expectations other than the winner");
        }
        return parts.toString();
    }
}
