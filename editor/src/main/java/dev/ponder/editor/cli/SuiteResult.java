package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The test results of one design's scenarios. Scenarios that expect nothing are left out. */
record SuiteResult(Path file, List<Case> cases) {
    record Case(String scenario, ScenarioResult result) {}

    static SuiteResult run(Path file, Scorer scorer) {
        PlanFinder finder = new PlanFinder(scorer);
        return new SuiteResult(
                file,
                scorer.design().scenarios().stream()
                        .map(scenario -> new Case(scenario.name(), ScenarioResult.of(finder, scenario)))
                        .filter(testCase -> testCase.result().checked())
                        .toList());
    }

    static long count(List<SuiteResult> suites, Predicate<ScenarioResult> which) {
        return suites.stream()
                .flatMap(suite -> suite.cases().stream())
                .map(Case::result)
                .filter(which)
                .count();
    }
}
