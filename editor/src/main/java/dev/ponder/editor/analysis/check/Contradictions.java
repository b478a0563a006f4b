package dev.ponder.editor.analysis.check;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.former.plan.Check;
import dev.ponder.former.plan.Contradiction;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.plan.Planner;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the tasks that can never start, or never succeed, because of their own conditions. */
final class Contradictions {
    private Contradictions() {}

    static List<Finding> in(Planner planner) {
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < planner.scorer().design().tasks().size(); i++) {
            Operator task = planner.operator(i);
            if (!task.task().appeal().muted()) {
                // A post may well contradict a pre or a while: that is how a task says what it changes.
                add(
                        task,
                        Stream.concat(task.pre().stream(), task.during().stream())
                                .toList(),
                        "start",
                        findings);
                add(task, task.post(), "succeed", findings);
            }
        }
        return findings;
    }

    private static void add(Operator task, List<Check> together, String verb, List<Finding> findings) {
        for (Contradiction contradiction : Contradiction.among(together)) {
            findings.add(Finding.warning(
                    new Place(Section.TASK, task.index()),
                    "it can never %s: the conditions %s contradict each other; change one"
                            .formatted(
                                    verb,
                                    Finding.listed(contradiction.checks().stream()
                                            .map(check -> Names.quoted(check.label()))
                                            .toList()))));
        }
    }
}
