package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.Verdict;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Scorer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** How the scenarios of one design came out, leaving aside those that expect nothing. */
record Suite(Path file, List<Case> cases) {
    record Case(String scenario, Verdict verdict) {}

    static Suite run(Path file, Scorer scorer) {
        PlanFinder finder = new PlanFinder(scorer);
        return new Suite(
                file,
                scorer.design().scenarios().stream()
                        .map(scenario -> new Case(scenario.name(), Verdict.of(finder, scenario)))
                        .filter(outcome -> outcome.verdict().checked())
                        .toList());
    }

    static long count(List<Suite> suites, Predicate<Verdict> which) {
        return suites.stream()
                .flatMap(suite -> suite.cases().stream())
                .map(Case::verdict)
                .filter(which)
                .count();
    }
}
