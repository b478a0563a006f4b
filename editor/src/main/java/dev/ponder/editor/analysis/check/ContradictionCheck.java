package dev.ponder.editor.analysis.check;

import dev.ponder.compile.Contradiction;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.TaskCondition;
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
                // A post may well contradict a pre or a while: that is how a task says what it changes.
                add(task, TaskCondition.needs(task), "start", findings);
                add(task, List.of(task.rules().post()), "succeed", findings);
            }
        }
        return findings;
    }

    private static void add(CompiledTask task, List<CompiledCondition> together, String verb, List<Finding> findings) {
        for (Contradiction contradiction : Contradiction.among(together)) {
            findings.add(Finding.warning(
                    new Place(Section.TASK, task.index()),
                    "it can never %s: the conditions %s contradict each other; change one"
                            .formatted(
                                    verb,
                                    Finding.listed(fewest(contradiction.conditions()).stream()
                                            .map(condition -> Names.quoted(condition.label()))
                                            .toList()))));
        }
    }

    /** Returns two that contradict each other if there are such, else the shortest start of the list that is impossible. */
    private static List<CompiledCondition> fewest(List<CompiledCondition> asked) {
        int possible = 1;
        int impossible = asked.size();
        while (impossible - possible > 1) {
            int middle = (possible + impossible) / 2;
            if (Contradiction.among(asked.subList(0, middle)).isEmpty()) {
                possible = middle;
            } else {
                impossible = middle;
            }
        }
        CompiledCondition last = asked.get(possible);
        return asked.subList(0, possible).stream()
                .map(other -> List.of(other, last))
                .filter(pair -> !Contradiction.among(pair).isEmpty())
                .findFirst()
                .orElse(asked.subList(0, impossible));
    }
}
