package dev.ponder.editor.analysis.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** When not all scenarios can pass together, adds the failing ones one at a time, and explains each that must be left out. */
final class ConflictFinder {
    /** A larger set is more likely a search that fell short than a contradiction. */
    private static final int MAX_IN_CONTRADICTION = 6;

    private final ParameterSet parameters;
    private final FitSearch search;
    private final FitObjective all;
    private final List<ScenarioLoss> kept = new ArrayList<>();

    ConflictFinder(ParameterSet parameters, FitSearch search, FitObjective all) {
        this.parameters = parameters;
        this.search = search;
        this.all = all;
    }

    /** Returns the scenarios that pass with the parameters as it leaves them, and reports each of the others. */
    List<ScenarioLoss> keepCompatible(Consumer<FitFailure> failures) {
        List<ScenarioLoss> failing = new ArrayList<>();
        all.scenarios().forEach(scenario -> (scenario.passedBefore ? kept : failing).add(scenario));
        parameters.reset();
        for (int i = 0; i < failing.size(); i++) {
            add(failing.get(i), failures);
            all.budget().report(0.3 + 0.4 * (i + 1) / failing.size());
        }
        return kept;
    }

    /** Solves one scenario, then it together with one that this broke, and so on until none breaks or the search fails. */
    private void add(ScenarioLoss scenario, Consumer<FitFailure> failures) {
        double[] before = parameters.values();
        List<ScenarioLoss> group = new ArrayList<>(List.of(scenario));
        while (search.solve(all.withScenarios(group))) {
            List<ScenarioLoss> passing = new ArrayList<>(group);
            kept.stream().filter(ScenarioLoss::passes).forEach(passing::add);
            new ChangeMinimizer(parameters, all.withScenarios(passing)).resetUnneeded();
            Optional<ScenarioLoss> broken =
                    kept.stream().filter(other -> !other.passes()).findFirst();
            if (broken.isEmpty()) {
                kept.add(scenario);
                return;
            }
            group.add(broken.get());
        }
        failures.accept(explain(scenario, group));
        parameters.restore(before);
    }

    private FitFailure explain(ScenarioLoss scenario, List<ScenarioLoss> group) {
        // Shrink the group to a minimal conflict.
        // The first is the one being added and the last caused it, so both stay.
        for (int i = group.size() - 2; i > 0; i--) {
            ScenarioLoss removed = group.remove(i);
            parameters.reset();
            if (search.solve(all.withScenarios(group))) {
                group.add(i, removed);
            }
        }
        List<String> names = all.scenarios().stream()
                .filter(group::contains)
                .map(it -> it.name)
                .toList();
        String lacking = lackingNumbers(all.withScenarios(group));
        if (lacking != null) {
            return FitFailure.of(
                    names, (names.size() == 1 ? "can pass" : "can pass together") + ", but it takes " + lacking);
        }
        if (all.budget().isSpent() || group.size() > MAX_IN_CONTRADICTION) {
            return FitFailure.gaveUp(scenario.name);
        }
        if (group.size() > 1) {
            String detail = group.size() == 2
                    ? "either can pass, but no numbers were found for both"
                    : "all but any one can pass, but no numbers were found for them all";
            return FitFailure.of(names, "contradict each other: " + detail);
        }
        parameters.reset();
        String priority = scenario.priorityConflict();
        return priority == null ? FitFailure.gaveUp(scenario.name) : FitFailure.of(names, "still fails: " + priority);
    }

    /** Says which numbers that may not move would meet an objective, or returns null if none were found. */
    private @Nullable String lackingNumbers(FitObjective objective) {
        parameters.reset();
        if (parameters.hasAny(all.free().negate().and(parameters::isInScope))
                && search.solve(objective.withFree(parameters::isInScope))) {
            return "numbers outside the selection";
        }
        parameters.reset();
        FitObjective unlimited = objective.withFree(parameter -> true);
        if (parameters.hasAny(parameter -> !parameters.isInScope(parameter)) && search.solve(unlimited)) {
            new ChangeMinimizer(parameters, unlimited).resetUnneeded();
            return parameters.movedOutOfScope();
        }
        return null;
    }
}
