package dev.ponder.editor.analysis.check;

import dev.ponder.compile.Contradiction;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Finds the tasks that can never start, or never succeed, because of their own conditions. */
final class ContradictionCheck {
    private ContradictionCheck() {}

    static List<Finding> in(Scorer scorer) {
        List<Finding> findings = new ArrayList<>();
        for (CompiledTask task : scorer.compiled().tasks()) {
            if (!scorer.design().tasks().get(task.index()).settings().muted()) {
                // A postcondition may contradict a precondition: that is how a task says what it changes.
                add(task, List.of(task.rules().needs()), "start", findings);
                add(task, List.of(task.rules().post()), "succeed", findings);
            }
        }
        return findings;
    }

    private static void add(CompiledTask task, List<CompiledCondition> together, String verb, List<Finding> findings) {
        for (Contradiction contradiction : Contradiction.among(together)) {
            String labels = Finding.listed(fewest(contradiction.conditions()).stream()
                    .map(condition -> Names.quoted(condition.label()))
                    .toList());
            String message =
                    "it can never %s: the conditions %s contradict each other; change one".formatted(verb, labels);
            findings.add(Finding.warning(new Place(Section.TASK, task.index()), message));
        }
    }

    /** Returns two conditions that contradict each other, or else the shortest prefix of the list that is impossible. */
    private static List<CompiledCondition> fewest(List<CompiledCondition> conditions) {
        int possible = 1;
        int impossible = conditions.size();
        while (impossible - possible > 1) {
            int middle = (possible + impossible) / 2;
            if (Contradiction.among(conditions.subList(0, middle)).isEmpty()) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
        CompiledCondition last = conditions.get(possible);
        return conditions.subList(0, possible).stream()
                .map(other -> List.of(other, last))
                .filter(pair -> !Contradiction.among(pair).isEmpty())
                .findFirst()
                .orElse(conditions.subList(0, impossible));
    }
}
