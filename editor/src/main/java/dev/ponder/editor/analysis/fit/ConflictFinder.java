package dev.ponder.editor.analysis.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** When not all scenarios can pass, takes in the failing ones one by one, and finds what stands in the way of each that is left out. */
final class ConflictFinder {
    /** A larger set is more likely a search that fell short than a contradiction. */
    private static final int MAX_IN_CONTRADICTION = 6;

    private final ParameterSet board;
    private final FitSearch search;
    private final FitObjective all;
    private final List<ScenarioLoss> kept;
    private final List<FitFailure> failures;

    private ConflictFinder(ParameterSet board, FitSearch search, FitObjective all, List<FitFailure> failures) {
        this.board = board;
        this.search = search;
        this.all = all;
        this.failures = failures;
        kept = new ArrayList<>(
                all.trials().stream().filter(trial -> trial.passedBefore).toList());
    }

    /** Returns the scenarios that pass as it leaves the knobs, and adds an obstacle for each of the others. */
    static List<ScenarioLoss> keep(ParameterSet board, FitSearch search, FitObjective all, List<FitFailure> failures) {
        ConflictFinder triage = new ConflictFinder(board, search, all, failures);
        List<ScenarioLoss> failing =
                all.trials().stream().filter(trial -> !trial.passedBefore).toList();
        board.reset();
        for (int i = 0; i < failing.size(); i++) {
            triage.admit(failing.get(i));
            all.effort().reach(0.3 + 0.4 * (i + 1) / failing.size());
        }
        return triage.kept;
    }

    /** Mends one scenario, then it with one that this broke, and so on until none breaks or they cannot all pass. */
    private void admit(ScenarioLoss trial) {
        double[] before = board.setting();
        List<ScenarioLoss> group = new ArrayList<>(List.of(trial));
        while (search.meet(all.withTrials(group))) {
            new ChangeMinimizer(
                            board,
                            all.withTrials(Stream.concat(
                                            group.stream(), kept.stream().filter(other -> other.loss(0) == 0))
                                    .toList()))
                    .dropNeedless();
            ScenarioLoss broken =
                    kept.stream().filter(other -> other.loss(0) > 0).findFirst().orElse(null);
            if (broken == null) {
                kept.add(trial);
                return;
            }
            group.add(broken);
        }
        failures.add(explain(trial, group));
        board.restore(before);
    }

    private FitFailure explain(ScenarioLoss trial, List<ScenarioLoss> group) {
        // The first is the one to be mended, and without the last they did pass.
        for (int i = group.size() - 2; i > 0; i--) {
            ScenarioLoss doubted = group.remove(i);
            board.reset();
            if (search.meet(all.withTrials(group))) {
                group.add(i, doubted);
            }
        }
        List<String> names = all.trials().stream()
                .filter(group::contains)
                .map(it -> it.scenario.name())
                .toList();
        board.reset();
        if (board.hasAny(all.free().negate())
                && search.meet(all.withTrials(group).withFree(parameter -> true))) {
            return FitFailure.selection(names);
        }
        if (all.effort().isSpent() || group.size() > MAX_IN_CONTRADICTION) {
            return FitFailure.gaveUp(trial.scenario.name());
        }
        if (group.size() > 1) {
            return FitFailure.contradiction(names);
        }
        board.reset();
        String priority = trial.priorityInTheWay();
        return priority == null
                ? FitFailure.gaveUp(trial.scenario.name())
                : FitFailure.priority(trial.scenario.name(), priority);
    }
}
