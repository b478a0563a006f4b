package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.WinnerShifts;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs a {@link Fit}: finds values that pass, widens the margins, minimizes the change, and verifies the result. */
final class FitStages {
    private static final Comparator<Place> DESIGN_ORDER = Comparator.comparing(Place::section)
            .thenComparingInt(Place::index)
            .thenComparing(place -> place.path().stream().mapToInt(i -> i).toArray(), Arrays::compare);

    private final Design design;
    private final FitScope scope;
    private final FitBudget budget;
    private final PlanFinder finder;
    private final ParameterSet parameters;
    private final List<FitFailure> failures = new ArrayList<>();

    FitStages(Design design, FitScope scope, FitBudget budget) {
        this.design = design;
        this.scope = scope;
        this.budget = budget;
        finder = finder(design);
        parameters = new ParameterSet(finder.scorer(), scope);
    }

    Fit run(long seed) {
        List<ScenarioResult> was = results(finder);
        if (was.stream().noneMatch(ScenarioResult::failed)) {
            return new Fit(scope, design, design, List.of(), was, was, List.of(), WinnerShifts.NONE);
        }
        List<ScenarioLoss> scenarios = new ArrayList<>();
        for (int i = 0; i < was.size(); i++) {
            if (was.get(i).checked()) {
                ScenarioLoss scenario =
                        new ScenarioLoss(design.scenarios().get(i), was.get(i).passed(), finder, parameters, budget);
                budget.spend(scenario.size());
                String impossible = scenario.whyImpossible();
                if (impossible == null) {
                    scenarios.add(scenario);
                } else {
                    failures.add(FitFailure.of(List.of(scenario.name), "cannot pass: " + impossible));
                }
            }
        }
        Place limit = scope.limit();
        Place shared = StructureEdits.resolve(finder.scorer().catalog(), limit);
        Predicate<FitParameter> free = it -> parameters.isInScope(it)
                && (limit.equals(Place.DESIGN) || limit.holds(it.site.place()) || shared.holds(it.site.place()));
        tune(new FitSearch(parameters, seed), new FitObjective(scenarios, 0, free, false, budget));
        return verify(was);
    }

    private PlanFinder finder(Design version) {
        return new PlanFinder(new Scorer(version), (work, progress) -> budget.stopIfCancelled());
    }

    private List<ScenarioResult> results(PlanFinder version) {
        Catalog catalog = version.scorer().catalog();
        List<ScenarioResult> results = catalog.design().scenarios().stream()
                .map(scenario -> scope.covers(catalog, scenario)
                        ? ScenarioResult.of(version, scenario, budget::stopIfCancelled)
                        : new ScenarioResult(false, List.of()))
                .toList();
        // A cancelled plan search only leaves its scenario pending.
        budget.stopIfCancelled();
        return results;
    }

    private void tune(FitSearch search, FitObjective barePass) {
        budget.report(0.1);
        List<ScenarioLoss> kept = search.solve(barePass)
                ? barePass.scenarios()
                : new ConflictFinder(parameters, search, barePass).keepCompatible(failures::add);
        budget.report(0.7);
        FitObjective objective = barePass.withScenarios(kept).withMarginShare(1);
        double[] passing = parameters.values();
        if (!search.solve(objective) && !objective.withMarginShare(0).isMet()) {
            parameters.restore(passing);
        }
        kept.forEach(ScenarioLoss::acceptMargins);
        ChangeMinimizer minimizer = new ChangeMinimizer(parameters, objective);
        minimizer.minimize();
        budget.report(0.85);
        // Coordinate descent from the original values sometimes finds a smaller change.
        double[] minimized = parameters.values();
        double cost = parameters.cost();
        parameters.reset();
        if (CoordinateDescent.run(objective)) {
            minimizer.minimize();
        }
        if (!objective.isMet() || parameters.cost() >= cost) {
            parameters.restore(minimized);
        }
        minimizer.round();
        budget.report(1);
    }

    /** Runs the real scenario tests on the design as it will be saved, and drops a change that breaks one. */
    private Fit verify(List<ScenarioResult> was) {
        List<ScenarioResult> tuned = results(finder(parameters.design()));
        boolean breaksOne = IntStream.range(0, was.size())
                .anyMatch(i -> was.get(i).passed() && tuned.get(i).failed());
        if (breaksOne) {
            parameters.reset();
        }
        List<ScenarioResult> now = breaksOne ? was : tuned;
        for (int i = 0; i < now.size(); i++) {
            String name = design.scenarios().get(i).name();
            if (now.get(i).failed()
                    && failures.stream().noneMatch(it -> it.scenarios().contains(name))) {
                failures.add(FitFailure.gaveUp(name));
            }
        }
        List<ParameterChange> changes = parameters.moved().stream()
                .map(ParameterChange::of)
                .sorted(Comparator.comparing(ParameterChange::place, DESIGN_ORDER))
                .toList();
        Design after = parameters.design();
        boolean failed = now.stream().anyMatch(ScenarioResult::failed);
        return new Fit(
                scope,
                design,
                after,
                changes,
                was,
                now,
                failed ? List.copyOf(failures) : List.of(),
                changes.isEmpty()
                        ? WinnerShifts.NONE
                        : WinnerShifts.between(finder.scorer(), new Scorer(after), budget::stopIfCancelled));
    }
}
