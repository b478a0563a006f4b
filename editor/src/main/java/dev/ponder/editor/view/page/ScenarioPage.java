package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Expectation;
import dev.ponder.design.Expectation.Above;
import dev.ponder.design.Expectation.Bounds;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;

/** The page of a scenario: its base, what it expects, and whether it passes. Its values are edited in the situation panel. */
@SuppressWarnings("serial")
final class ScenarioPage extends Page {
    private static final String UNDO_NAME = "Change Expectation";

    ScenarioPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        Scenario scenario = (Scenario) requireNonNull(state.selected());
        Expectation expect = scenario.expect();
        int steps = expect.plan() == null ? -1 : expect.plan().size();
        return List.of(
                state.selection(),
                expect.above().size(),
                expect.scores().size(),
                steps,
                SimulationExpectations.shape(state.design(), expect),
                ScenarioBaseRows.shape(state.catalog(), scenario));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Scenario> scenario = new EditedEntry<>(bind, place, Scenario.class);
        Editable<Expectation> expectation = scenario.part(Scenario::expect, Scenario::withExpect);
        Editable<Expectation> expect = expectation.withUndoName(UNDO_NAME);
        Supplier<List<String>> goals = () -> bind.state().catalog().goalNames();
        add(scenario.note(Scenario::withNote));
        hint(
                bind,
                "Its values are at the right: change them there, then click Update. What it expects is checked again after every edit, and by ponder test.");
        row(bind.visibleWhen(
                () -> !normalised(bind, scenario.get()).equals(scenario.get().written())
                        && !bind.state().evaluation().situationProblems().isEmpty(),
                Controls.button(
                        "Drop what the design does not know",
                        "",
                        () -> scenario.set("Scenario", it -> it.withWritten(normalised(bind, it))))));
        new ScenarioBaseRows(scenario).addTo(this);
        heading("Expect");
        WrappingGrid fields = WrappingGrid.forFields();
        Consumer<@Nullable String> setWinner = goal -> expect.edit(UNDO_NAME, it -> it.withWinner(goal));
        fields.field(
                bind.optionalName("Winner", "any", goals, () -> expect.get().winner(), setWinner),
                "The goal that should win.");
        Supplier<List<String>> ids = () -> bind.state().catalog().situation(scenario.get()).targets().stream()
                .map(TargetState::id)
                .toList();
        Consumer<@Nullable String> setTarget = id -> expect.edit(UNDO_NAME, it -> it.withTarget(id));
        fields.field(
                bind.optionalName(
                        "Winner's target", "any", ids, () -> expect.get().target(), setTarget),
                "The target that it should win on.");
        add(fields);
        EditedList<Above> orders = new EditedList<>(expect.part(Expectation::above, Expectation::withAbove));
        IntStream.range(0, orders.size()).forEach(i -> addOrder(orders, i, goals));
        EditedList<Bounds> ranges = new EditedList<>(expect.part(Expectation::scores, Expectation::withScores));
        Supplier<List<String>> unbounded = () -> goals.get().stream()
                .filter(goal -> expect.get().scores().stream().noneMatch(bounds -> Names.same(bounds.goal(), goal)))
                .toList();
        IntStream.range(0, ranges.size()).forEach(i -> addRange(ranges, i, unbounded));
        JButton order = Controls.button(
                "Expect an order", "", () -> orders.add(UNDO_NAME, nextPair(bind.state(), orders.size())));
        JButton range = Controls.button(
                "Expect a score",
                "",
                () -> ranges.add(UNDO_NAME, around(bind.state(), unbounded.get().get(0))));
        bind.always(() -> {
            order.setEnabled(goals.get().size() > 1);
            range.setEnabled(!unbounded.get().isEmpty());
        });
        row(order, range, ExpectedPlan.startButton(expectation));
        ExpectedPlan.addTo(this, expectation);
        SimulationExpectations.addTo(this, expectation);
        heading("Result");
        Supplier<Optional<ScenarioResult>> result =
                () -> Optional.ofNullable(bind.state().evaluation().scenarioResult(place.index()));
        add(bind.paragraph(
                "Result", "", () -> result.get().map(ScenarioPage::status).orElse("")));
        add(bind.paragraph(
                "Failures",
                "bad",
                () -> result.get().map(ScenarioPage::failures).orElse("")));
        ScenarioRivals rivals = new ScenarioRivals(bind.workspace());
        bind.always(rivals::refresh);
        add(rivals);
    }

    private void addOrder(EditedList<Above> orders, int index, Supplier<List<String>> goals) {
        Editable<Above> pair = orders.item(index);
        int n = index + 1;
        row(
                pair.nameChoice("Higher goal " + n, goals, Above::higher, (it, goal) -> new Above(goal, it.lower())),
                Controls.label("ranks above", "muted"),
                pair.nameChoice("Lower goal " + n, goals, Above::lower, (it, goal) -> new Above(it.higher(), goal)),
                Controls.iconButton(StatusIcons::cross, "Remove order " + n, () -> orders.remove(UNDO_NAME, index)));
    }

    private void addRange(EditedList<Bounds> ranges, int index, Supplier<List<String>> goals) {
        Editable<Bounds> range = ranges.item(index);
        Bindings bind = range.bind();
        int n = index + 1;
        row(
                range.nameChoice("Scored goal " + n, goals, Bounds::goal, (it, goal) -> around(bind.state(), goal)),
                Controls.label("scores from", "muted"),
                range.number("Lowest " + n, Bounds::lowest, (it, low) -> bounds(it.goal(), low, it.highest())),
                Controls.label("to", "muted"),
                range.number("Highest " + n, Bounds::highest, (it, high) -> bounds(it.goal(), it.lowest(), high)),
                Controls.iconButton(StatusIcons::cross, "Remove range " + n, () -> ranges.remove(UNDO_NAME, index)));
    }

    private static Bounds bounds(String goal, double lowest, double highest) {
        InvalidValueException.unless(lowest <= highest, "The lowest must not be above the highest");
        return new Bounds(goal, lowest, highest);
    }

    private static String status(ScenarioResult result) {
        String open = result.pending() ? "It is still being checked." : "It expects nothing yet, so it is not a test.";
        return result.failed() ? "" : result.passed() ? "It passes." : open;
    }

    private static String failures(ScenarioResult result) {
        return result.failures().stream()
                .map(failure -> NewEntries.capitalised(failure.describe()) + ".")
                .collect(joining("\n"));
    }

    private static Situation normalised(Bindings bind, Scenario scenario) {
        return SituationEdits.normalised(scenario.written(), bind.state().catalog());
    }

    /** Returns two goals that are next to each other in the ranking now. */
    private static Above nextPair(EditorState state, int number) {
        List<String> order = Stream.concat(
                        state.evaluation().ranking().rows().stream().map(RankingRow::name),
                        state.catalog().goalNames().stream())
                .distinct()
                .toList();
        int higher = number % Math.max(1, order.size() - 1);
        return new Above(order.get(higher), order.get((higher + 1) % order.size()));
    }

    /** Returns a range of 15 % around the goal's current score. */
    private static Bounds around(EditorState state, String goal) {
        RankingRow row = state.evaluation().ranking().best(goal);
        double score = row == null ? 0 : Math.min(row.score(), 1e300);
        return new Bounds(goal, Rounding.significant(0.85 * score, 2), Rounding.significant(1.15 * score, 2));
    }
}
