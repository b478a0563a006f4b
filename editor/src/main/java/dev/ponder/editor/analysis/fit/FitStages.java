package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The stages of a {@link Fit}: find numbers that pass, widen the margins, make the change small, and judge it. */
final class FitStages {
    private FitStages() {}

    static Fit run(Design design, Place limit, long seed, FitBudget effort) {
        PlanFinder finder = finder(design, effort);
        List<ScenarioResult> was = verdicts(finder, effort);
        if (was.stream().noneMatch(ScenarioResult::failed)) {
            return new Fit(design, design, List.of(), was, was, List.of());
        }
        ParameterSet board = new ParameterSet(finder.scorer());
        List<FitFailure> failures = new ArrayList<>();
        List<ScenarioLoss> trials = new ArrayList<>();
        for (int i = 0; i < was.size(); i++) {
            if (was.get(i).checked()) {
                ScenarioLoss trial =
                        new ScenarioLoss(design.scenarios().get(i), was.get(i).passed(), finder, board);
                effort.spend(trial.size());
                String impossible = trial.whyImpossible();
                if (impossible == null) {
                    trials.add(trial);
                } else {
                    failures.add(FitFailure.impossible(trial.scenario.name(), impossible));
                }
            }
        }
        Place shared = StructureEdits.resolve(finder.scorer().catalog(), limit);
        Predicate<FitParameter> free = parameter ->
                limit.equals(Place.DESIGN) || limit.holds(parameter.place) || shared.holds(parameter.place);
        tune(board, new FitSearch(board, seed), new FitObjective(trials, 0, free, effort), failures);
        return judged(design, was, board, failures, effort);
    }

    private static PlanFinder finder(Design design, FitBudget effort) {
        return new PlanFinder(new Scorer(design), (work, progress) -> effort.stopIfCancelled());
    }

    private static List<ScenarioResult> verdicts(PlanFinder finder, FitBudget effort) {
        List<ScenarioResult> verdicts = ScenarioResult.ofAll(finder);
        if (verdicts.stream().anyMatch(ScenarioResult::pending)) {
            effort.stopIfCancelled();
        }
        return verdicts;
    }

    private static void tune(ParameterSet board, FitSearch search, FitObjective bare, List<FitFailure> failures) {
        bare.effort().reach(0.1);
        List<ScenarioLoss> kept =
                search.meet(bare) ? bare.trials() : ConflictFinder.keep(board, search, bare, failures);
        bare.effort().reach(0.7);
        FitObjective aim = bare.withTrials(kept).withShare(1);
        double[] passing = board.setting();
        if (!search.meet(aim) && !aim.withShare(0).isMet()) {
            board.restore(passing);
        }
        kept.forEach(ScenarioLoss::settle);
        ChangeMinimizer pruning = new ChangeMinimizer(board, aim);
        pruning.prune();
        bare.effort().reach(0.85);

        // Numbers moved one by one from the start are sometimes fewer than those left by pruning.
        double[] pruned = board.setting();
        double cost = board.cost();
        board.reset();
        if (CoordinateDescent.run(aim)) {
            pruning.prune();
        }
        if (!aim.isMet() || board.cost() >= cost) {
            board.restore(pruned);
        }
        pruning.round();
        bare.effort().reach(1);
    }

    /** The search only steers. What passes is decided as everywhere else, on the design as it will be saved. */
    private static Fit judged(
            Design design, List<ScenarioResult> was, ParameterSet board, List<FitFailure> failures, FitBudget effort) {
        List<ScenarioResult> now = verdicts(finder(board.design(), effort), effort);
        boolean harms = false;
        for (int i = 0; i < was.size(); i++) {
            harms |= was.get(i).passed() && now.get(i).failed();
        }
        if (harms) {
            board.reset();
            now = was;
        }
        for (int i = 0; i < now.size(); i++) {
            String name = design.scenarios().get(i).name();
            if (now.get(i).failed()
                    && failures.stream()
                            .noneMatch(failure -> failure.scenarios().contains(name))) {
                failures.add(FitFailure.gaveUp(name));
            }
        }
        List<ParameterChange> changes = board.moved().stream()
                .map(ParameterChange::of)
                .sorted(Comparator.comparing(
                                (ParameterChange move) -> move.place().section())
                        .thenComparingInt(move -> move.place().index())
                        .thenComparing(
                                move -> move.place().path().stream()
                                        .mapToInt(Integer::intValue)
                                        .toArray(),
                                Arrays::compare))
                .toList();
        return new Fit(
                design,
                board.design(),
                changes,
                was,
                now,
                now.stream().anyMatch(ScenarioResult::failed) ? List.copyOf(failures) : List.of());
    }
}
