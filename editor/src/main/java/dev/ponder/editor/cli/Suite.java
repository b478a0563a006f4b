package dev.ponder.editor.cli;

import dev.ponder.editor.analysis.Verdict;
import dev.ponder.score.Scorer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** How the scenarios of one design came out, leaving aside those that expect nothing. */
record Suite(Path file, List<Case> cases) {
    static final String PLAN_UNCHECKED = "expect.plan is not checked, as this version has no planner";

    record Case(String scenario, Verdict verdict) {}

    static Suite run(Path file, Scorer scorer) {
        return new Suite(
                file,
                scorer.design().scenarios().stream()
                        .map(scenario -> new Case(scenario.name(), Verdict.of(scorer, scenario)))
                        .filter(outcome ->
                                outcome.verdict().checked() || outcome.verdict().planUnchecked())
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
