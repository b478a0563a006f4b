package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;

/** A scenario's expectations. Its values are set at the right of the window. */
@SuppressWarnings("serial")
final class ScenarioPage extends Page {
    ScenarioPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState work) {
        Expectation expect = ((Scenario) requireNonNull(work.selected())).expect();
        return List.of(work.selection(), expect.above().size(), expect.scores().size(), ExpectedPlan.shape(expect));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Scenario> scenario = new EditedEntry<>(bind, place, Scenario.class);
        Supplier<Expectation> expect = () -> scenario.get().expect();
        Consumer<UnaryOperator<Expectation>> change =
                edit -> scenario.set("Expectation", it -> it.withExpect(edit.apply(it.expect())));
        Supplier<List<String>> goals = () -> bind.state().catalog().goalNames();
        add(scenario.note(Scenario::withNote));
        hint(
                bind,
                "Its values are at the right: change them there, then click Update. What it expects is checked again after every edit, and by ponder test.");
        row(bind.visibleWhen(
                () -> !tidy(bind, scenario.get()).equals(scenario.get().situation())
                        && !bind.state().evaluation().situationProblems().isEmpty(),
                Controls.button(
                        "Drop what the design does not know",
                        "",
                        () -> scenario.set("Scenario", it -> it.withSituation(tidy(bind, it))))));
        heading("Expect");
        WrappingGrid cells = WrappingGrid.forFields();
        cells.field(
                bind.optionalName(
                        "Winner",
                        "any",
                        goals,
                        () -> expect.get().winner(),
                        goal -> change.accept(it -> it.withWinner(goal))),
                "The goal that should win.");
        cells.field(
                bind.optionalName(
                        "Winner's target",
                        "any",
                        () -> scenario.get().situation().targets().stream()
                                .map(TargetState::id)
                                .toList(),
                        () -> expect.get().target(),
                        id -> change.accept(it -> it.withTarget(id))),
                "The target that it should win on.");
        add(cells);
        for (int i = 0; i < expect.get().above().size(); i++) {
            int position = i;
            Supplier<Expectation.Above> pair = () -> expect.get().above().get(position);
            Consumer<Expectation.@Nullable Above> set =
                    changed -> change.accept(it -> it.withAbove(replaced(it.above(), position, changed)));
            row(
                    bind.choice(
                            "Higher goal " + (i + 1),
                            goals,
                            name -> name,
                            () -> pair.get().higher(),
                            goal -> set.accept(
                                    new Expectation.Above(goal, pair.get().lower()))),
                    Controls.label("ranks above", "muted"),
                    bind.choice(
                            "Lower goal " + (i + 1),
                            goals,
                            name -> name,
                            () -> pair.get().lower(),
                            goal -> set.accept(new Expectation.Above(pair.get().higher(), goal))),
                    Controls.iconButton(StatusIcons::cross, "Remove order " + (i + 1), () -> set.accept(null)));
        }
        Supplier<List<String>> unbounded = () -> goals.get().stream()
                .filter(goal -> expect.get().scores().stream().noneMatch(bounds -> Names.same(bounds.goal(), goal)))
                .toList();
        for (int i = 0; i < expect.get().scores().size(); i++) {
            int position = i;
            Supplier<Expectation.Bounds> bounds = () -> expect.get().scores().get(position);
            Consumer<Expectation.@Nullable Bounds> set = changed -> {
                InvalidValueException.unless(
                        changed == null || changed.lowest() <= changed.highest(),
                        "The lowest must not be above the highest");
                change.accept(it -> it.withScores(replaced(it.scores(), position, changed)));
            };
            row(
                    bind.choice(
                            "Scored goal " + (i + 1),
                            unbounded,
                            name -> name,
                            () -> bounds.get().goal(),
                            goal -> set.accept(around(bind.state(), goal))),
                    Controls.label("scores from", "muted"),
                    bind.number(
                            "Lowest " + (i + 1),
                            () -> bounds.get().lowest(),
                            lowest -> set.accept(new Expectation.Bounds(
                                    bounds.get().goal(), lowest, bounds.get().highest()))),
                    Controls.label("to", "muted"),
                    bind.number(
                            "Highest " + (i + 1),
                            () -> bounds.get().highest(),
                            highest -> set.accept(new Expectation.Bounds(
                                    bounds.get().goal(), bounds.get().lowest(), highest))),
                    Controls.iconButton(StatusIcons::cross, "Remove range " + (i + 1), () -> set.accept(null)));
        }
        JButton order = Controls.button(
                "Expect an order",
                "",
                () -> change.accept(it -> it.withAbove(replaced(
                        it.above(),
                        it.above().size(),
                        nextPair(bind.state(), it.above().size())))));
        JButton range = Controls.button(
                "Expect a score",
                "",
                () -> change.accept(it -> it.withScores(replaced(
                        it.scores(),
                        it.scores().size(),
                        around(bind.state(), unbounded.get().get(0))))));
        bind.always(() -> {
            order.setEnabled(goals.get().size() > 1);
            range.setEnabled(!unbounded.get().isEmpty());
        });
        row(order, range, ExpectedPlan.starter(scenario));
        ExpectedPlan.addTo(this, scenario);
        heading("Result");
        Supplier<Optional<ScenarioResult>> verdict =
                () -> Optional.ofNullable(bind.state().evaluation().scenarioResult(place.index()));
        add(bind.paragraph(
                "Result",
                "",
                () -> verdict.get()
                        .map(it -> it.failed()
                                ? ""
                                : it.passed()
                                        ? "It passes."
                                        : it.pending()
                                                ? "The planner is still searching."
                                                : "It expects nothing yet, so it is not a test.")
                        .orElse("")));
        add(bind.paragraph(
                "Failures",
                "bad",
                () -> verdict.get().stream()
                        .flatMap(it -> it.failures().stream())
                        .map(failure -> NewEntries.capitalised(failure.describe()) + ".")
                        .collect(joining("\n"))));
    }

    private static Situation tidy(Bindings bind, Scenario scenario) {
        return SituationEdits.normalised(scenario.situation(), bind.state().catalog());
    }

    /** Returns two goals that are next to each other in the ranking now. */
    private static Expectation.Above nextPair(EditorState work, int number) {
        List<String> order = Stream.concat(
                        work.evaluation().ranking().rows().stream().map(RankingRow::name),
                        work.catalog().goalNames().stream())
                .distinct()
                .toList();
        int higher = number % Math.max(1, order.size() - 1);
        return new Expectation.Above(order.get(higher), order.get((higher + 1) % order.size()));
    }

    /** Returns a range that holds the goal's score now, with some room. */
    private static Expectation.Bounds around(EditorState work, String goal) {
        RankingRow row = work.evaluation().ranking().best(goal);
        double score = row == null ? 0 : Math.min(row.score(), 1e300);
        return new Expectation.Bounds(
                goal, Rounding.significant(0.85 * score, 2), Rounding.significant(1.15 * score, 2));
    }
}
