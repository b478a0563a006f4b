package dev.ponder.editor.workspace;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.ScenarioBases;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.link.Frame;
import dev.ponder.plan.PlanResult;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the previewed situation and its results into scenarios and expectations. */
public final class ScenarioEdits {
    private ScenarioEdits() {}

    /** Saves the previewed values or the game's frame as a new scenario, and selects it. */
    public static void keepAsScenario(Workspace workspace) {
        workspace.commitPendingEdit();
        EditorState state = workspace.now();
        RankingRow winner = winner(state);
        Scenario scenario = new Scenario(
                        winner == null ? "Nothing to do" : "Time to " + winner.name(),
                        SituationEdits.normalised(state.situation(), state.catalog()))
                .withShow(state.preview().shown(state.catalog()).show());
        Scenario kept = state.preview().showsGame()
                ? asTest(scenario, state.preview(), winner)
                : asMoment(scenario, state, winner);
        workspace.chooseScenario(state.preview().scenario());
        workspace.edit(
                "Keep as Scenario",
                design -> NewEntries.append(design, Section.SCENARIO, kept).design());
        workspace.chooseScenario(state.design().scenarios().size());
    }

    /** Names a game's frame by its agent and time, and makes it expect the winner under the open design. */
    private static Scenario asTest(Scenario scenario, Preview preview, @Nullable RankingRow winner) {
        Frame frame = preview.frame();
        if (frame == null) {
            return scenario;
        }
        StoredFrame stored = preview.orLatest(preview.storedFrame());
        String time = stored == null ? "" : " at " + Rounding.fixed(stored.time(), 1) + " s";
        return expecting(scenario.withName(preview.frameHistory().nameOf(frame.agent()) + time), winner);
    }

    /** A moment of a simulation is kept as a test too. */
    private static Scenario asMoment(Scenario scenario, EditorState state, @Nullable RankingRow winner) {
        Frame moment = state.preview().moment();
        if (moment == null) {
            return scenario;
        }
        String of = state.preview().scenario() == Preview.DEFAULTS
                ? "At "
                : state.preview().kept(state.design()).name() + " at ";
        return expecting(scenario.withName(of + TimeText.clock(requireNonNull(moment.time()))), winner);
    }

    private static Scenario expecting(Scenario scenario, @Nullable RankingRow winner) {
        return winner == null
                ? scenario
                : scenario.withExpect(Expectation.NONE.withWinner(winner.name()).withTarget(winner.target()));
    }

    /** Returns whether a scenario is on show, and still has all of its own targets. */
    public static boolean canKeepAsVariant(EditorState state) {
        Preview preview = state.preview();
        return !preview.showsGame()
                && preview.scenario() != Preview.DEFAULTS
                && ScenarioBases.missingTargets(
                                state.catalog().situation(preview.kept(state.design())), state.situation())
                        .isEmpty();
    }

    /** Adds a scenario that is based on the chosen one, with the tried values as its changes, and selects it. */
    public static void keepAsVariant(Workspace workspace) {
        workspace.commitPendingEdit();
        EditorState state = workspace.now();
        if (!canKeepAsVariant(state)) {
            return;
        }
        Scenario base = state.preview().kept(state.design());
        Scenario empty = new Scenario(
                        NewEntries.unusedName(base.name(), state.catalog().names(Section.SCENARIO)), Situation.DEFAULTS)
                .withBase(base.name())
                .withFolder(base.folder())
                .withShow(state.preview().shown(state.catalog()).show());
        Scenario variant = ScenarioBases.withSituation(state.catalog(), empty, state.situation());
        workspace.chooseScenario(state.preview().scenario());
        workspace.make("Add Scenario", design -> NewEntries.append(design, Section.SCENARIO, variant));
    }

    /** Returns the ids of the inherited targets that the tried values lack. */
    public static List<String> removedFromBase(EditorState state) {
        Situation inherited =
                ScenarioBases.inherited(state.catalog(), state.preview().kept(state.design()));
        return ScenarioBases.missingTargets(
                inherited, state.preview().shown(state.catalog()).written());
    }

    /** Returns whether a scenario is chosen that could hold the tried values, and keep its base if it has one. */
    public static boolean canUpdate(EditorState state) {
        return state.preview().scenario() != Preview.DEFAULTS
                && state.preview().moment() == null
                && removedFromBase(state).isEmpty();
    }

    /** Writes the tried values into the chosen scenario, as far as they differ from its base's. */
    public static void updateScenario(Workspace workspace) {
        workspace.commitPendingEdit();
        if (canUpdate(workspace.now())) {
            update(workspace, UnaryOperator.identity());
        }
    }

    /** Writes all of the situation on show into the chosen scenario, which then has no base. */
    public static void updateWithoutBase(Workspace workspace) {
        workspace.commitPendingEdit();
        update(workspace, scenario -> scenario.withBase(null));
    }

    private static void update(Workspace workspace, UnaryOperator<Scenario> first) {
        EditorState state = workspace.now();
        Scenario tried = state.preview().shown(state.catalog());
        change(
                workspace,
                "Update Scenario",
                scenario -> ScenarioBases.withSituation(state.catalog(), first.apply(scenario), tried.written())
                        .withShow(tried.show()));
        // With a base, the scenario may say the same thing in another way, such as its traits in another order.
        workspace.chooseScenario(state.preview().scenario());
    }

    public static void expectWinner(Workspace workspace) {
        workspace.commitPendingEdit();
        RankingRow winner = winner(workspace.now());
        if (winner != null) {
            expectWinner(workspace, winner.goalTarget());
        }
    }

    /** Expects a winner, and drops what the scenario expected that could not hold with it: another plan, or a goal above it. */
    public static void expectWinner(Workspace workspace, GoalTarget winner) {
        workspace.commitPendingEdit();
        Scorer scorer = workspace.now().scorer();
        change(workspace, "Expect Winner", scenario -> {
            Expectation expect = scenario.expect();
            return scenario.withExpect(expect.withWinner(winner.task())
                    .withTarget(winner.target())
                    .withAbove(expect.above().stream()
                            .filter(pair -> !Names.same(pair.lower(), winner.task()))
                            .toList())
                    .withPlan(rulesOutPlan(winner, scenario, scorer) ? null : expect.plan()));
        });
    }

    /** Returns whether the expected plan contradicts the new winner. It does not if that has no plan, or needs a long search. */
    private static boolean rulesOutPlan(GoalTarget winner, Scenario scenario, Scorer scorer) {
        List<String> expected = scenario.expect().plan();
        if (expected == null) {
            return false;
        }
        ScoringContext context = ScoringContexts.of(scorer, scorer.catalog().situation(scenario));
        PlanRequest request = PlanRequest.of(
                scorer,
                scorer.catalog().indexOf(Section.TASK, winner.task()),
                context,
                ScoringContexts.target(context, winner.target()));
        return Boolean.TRUE.equals(EvaluationPlans.ifShort(scorer, finder -> {
            PlanOutcome plan = finder.find(request);
            return plan.result() == PlanResult.PLAN && !finder.admits(request, plan, expected);
        }));
    }

    /** Returns whether the chosen scenario is shown as it is kept, and does not expect its winner yet. */
    public static boolean hasNewWinner(EditorState state) {
        RankingRow winner = state.evaluation().ranking().winner();
        Expectation expect = state.preview().kept(state.design()).expect();
        return showsKept(state)
                && winner != null
                && !(winner.name().equals(expect.winner()) && Objects.equals(winner.target(), expect.target()));
    }

    /** Returns whether the ranking is of a scenario just as the design has it. */
    public static boolean showsKept(EditorState state) {
        Preview preview = state.preview();
        return !preview.showsGame()
                && preview.tried() == null
                && preview.moment() == null
                && preview.scenario() != Preview.DEFAULTS
                && !showsOtherProfile(state);
    }

    /** Returns whether the edited profile is ranked in place of the situation's own. */
    public static boolean showsOtherProfile(EditorState state) {
        return !Objects.equals(
                state.situation().profile(),
                state.preview().situation(state.catalog()).profile());
    }

    /** Returns the steps of the goal that runs, if the chosen scenario is shown as it is kept and does not expect them yet. */
    public static @Nullable List<String> newPlan(EditorState state) {
        Preview preview = state.preview();
        PlannedGoal plannedGoal = state.evaluation().plans().plannedGoal();
        PlannedGoal.Attempt chosen = plannedGoal == null ? null : plannedGoal.chosen();
        if (!state.isEvaluated()
                || !showsKept(state)
                || chosen == null
                || chosen.plan().result() != PlanResult.PLAN) {
            return null;
        }
        List<String> steps = chosen.plan().steps();
        return steps.equals(preview.kept(state.design()).expect().plan()) ? null : steps;
    }

    public static void expectPlan(Workspace workspace) {
        workspace.commitPendingEdit();
        List<String> steps = newPlan(workspace.now());
        if (steps != null) {
            change(
                    workspace,
                    "Expect Plan",
                    scenario -> scenario.withExpect(scenario.expect().withPlan(steps)));
        }
    }

    /** The ranking on screen may lag behind an edit, and its winner must not be written into the design. */
    private static @Nullable RankingRow winner(EditorState state) {
        return state.scorer().rank(state.situation()).winner();
    }

    /** Returns the place of the chosen scenario. If the default values are shown, it first keeps them as a scenario to simulate. */
    public static Place keepForSimulation(Workspace workspace) {
        workspace.commitPendingEdit();
        EditorState state = workspace.now();
        if (state.preview().scenario() == Preview.DEFAULTS) {
            Scenario added = new Scenario(
                            "Simulation",
                            SituationEdits.normalised(
                                    state.preview().start(state.catalog()).written(), state.catalog()))
                    .withSimulate(SimulationSettings.DEFAULT);
            workspace.chooseScenario(Preview.DEFAULTS);
            workspace.edit(
                    "Add Scenario",
                    design -> NewEntries.append(design, Section.SCENARIO, added).design());
            workspace.chooseScenario(state.design().scenarios().size());
        }
        return new Place(Section.SCENARIO, workspace.now().preview().scenario());
    }

    private static void change(Workspace workspace, String name, UnaryOperator<Scenario> change) {
        int index = workspace.now().preview().scenario();
        if (index != Preview.DEFAULTS) {
            workspace.edit(
                    name,
                    design -> design.replace(
                            new Place(Section.SCENARIO, index),
                            change.apply(design.scenarios().get(index))));
        }
    }
}
