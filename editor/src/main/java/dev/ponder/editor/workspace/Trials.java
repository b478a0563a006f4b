package dev.ponder.editor.workspace;

import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.Entries;
import dev.ponder.editor.edit.Situations;
import dev.ponder.editor.edit.Structure;
import dev.ponder.plan.Intention;
import dev.ponder.plan.Result;
import dev.ponder.score.Row;
import dev.ponder.score.Scorer;
import dev.ponder.situation.Pursuit;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns what is on the bench into scenarios and expectations. */
public final class Trials {
    private Trials() {}

    /** Keeps the tried values as a new scenario, or a game's moment on screen as a test, and shows that. */
    public static void keepAsScenario(Workspace workspace) {
        workspace.settle();
        Work work = workspace.now();
        Row winner = winner(work);
        Scenario scenario = new Scenario(
                        winner == null ? "Nothing to do" : "Time to " + winner.name(),
                        Situations.tidied(work.situation(), work.catalog()))
                .withShow(work.bench().shown(work.design()).show());
        Scenario kept = KeptMoment.asTest(scenario, work.bench(), winner);
        workspace.chooseScenario(work.bench().scenario());
        workspace.edit(
                "Keep as Scenario",
                design -> Entries.append(design, Section.SCENARIO, kept).design());
        workspace.chooseScenario(work.design().scenarios().size());
    }

    /** Writes the tried values into the chosen scenario. */
    public static void updateScenario(Workspace workspace) {
        workspace.settle();
        Work work = workspace.now();
        Scenario tried = work.bench().shown(work.design());
        change(
                workspace,
                "Update Scenario",
                scenario -> scenario.withSituation(tried.situation()).withShow(tried.show()));
    }

    public static void expectWinner(Workspace workspace) {
        workspace.settle();
        Row winner = winner(workspace.now());
        if (winner != null) {
            expectWinner(workspace, winner.pursuit());
        }
    }

    public static void expectWinner(Workspace workspace, Pursuit winner) {
        change(
                workspace,
                "Expect Winner",
                scenario -> scenario.withExpect(
                        scenario.expect().withWinner(winner.task()).withTarget(winner.target())));
    }

    /** Returns the steps of the goal that runs, if the chosen scenario is on show as it is kept and does not expect them yet. */
    public static @Nullable List<String> newPlan(Work work) {
        Bench bench = work.bench();
        Intention.Attempt chosen = work.evaluation().intention().chosen();
        boolean asKept =
                work.isEvaluated() && !bench.showsGame() && bench.tried() == null && bench.scenario() != Bench.DEFAULTS;
        return asKept
                        && chosen != null
                        && chosen.plan().result() == Result.PLAN
                        && !chosen.plan()
                                .steps()
                                .equals(bench.kept(work.design()).expect().plan())
                ? chosen.plan().steps()
                : null;
    }

    public static void expectPlan(Workspace workspace) {
        workspace.settle();
        List<String> steps = newPlan(workspace.now());
        if (steps != null) {
            change(
                    workspace,
                    "Expect Plan",
                    scenario -> scenario.withExpect(scenario.expect().withPlan(steps)));
        }
    }

    /** The ranking on screen may lag behind an edit, and its winner must not be written into the design. */
    private static @Nullable Row winner(Work work) {
        return (work.isEvaluated() ? work.evaluation().ranking() : new Scorer(work.design()).rank(work.situation()))
                .winner();
    }

    private static void change(Workspace workspace, String name, UnaryOperator<Scenario> change) {
        int index = workspace.now().bench().scenario();
        if (index != Bench.DEFAULTS) {
            workspace.edit(
                    name,
                    design -> Structure.replace(
                            design,
                            new Place(Section.SCENARIO, index),
                            change.apply(design.scenarios().get(index))));
        }
    }
}
