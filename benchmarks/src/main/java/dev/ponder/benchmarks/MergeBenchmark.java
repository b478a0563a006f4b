package dev.ponder.benchmarks;

import dev.ponder.design.Design;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.comparison.DesignDiff;
import dev.ponder.editor.comparison.DesignMerge;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.editor.edit.Renames;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Times a diff and a merge of two edits, in which a tenth of the goals are changed and a tenth renamed, at two sizes. */
final class MergeBenchmark {
    private static final int ROUNDS = 15;

    private MergeBenchmark() {}

    static List<ReportLine> figures() {
        List<Durations> small = times(200);
        List<Durations> large = times(2000);
        List<Durations> warm = times(200);
        return List.of(
                ReportLine.ofTimes(
                        "a diff of 2,000 goals, beside 200",
                        large.get(0).median(),
                        Math.min(small.get(0).median(), warm.get(0).median()),
                        12),
                ReportLine.ofTimes(
                        "a merge of them",
                        large.get(1).median(),
                        Math.min(small.get(1).median(), warm.get(1).median()),
                        12));
    }

    private static List<Durations> times(int goals) {
        Design base = new TwinDesign(goals, true).withScenarios();
        Design ours = edited(base, 0);
        Design theirs = edited(base, 5);
        Durations diffs = new Durations();
        Durations merges = new Durations();
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            int changes = new DesignDiff(base, ours).changes().size();
            diffs.addSince(start);
            start = System.nanoTime();
            DesignMerge merge = DesignMerge.of(base, ours, theirs, Set.of());
            merges.addSince(start);
            if (changes < goals / 5 || !merge.conflicts().isEmpty()) {
                throw new IllegalStateException(changes + " changes, and the conflicts " + merge.conflicts());
            }
        }
        return List.of(diffs, merges);
    }

    private static Design edited(Design base, int offset) {
        List<Task> tasks = new ArrayList<>(base.tasks());
        Map<String, String> names = new HashMap<>();
        for (int i = offset; i < tasks.size(); i += 10) {
            tasks.set(i, GoalNumber.WEIGHT.set(tasks.get(i), 3));
            names.put(Names.key(tasks.get(i + 1).name()), "New " + i);
            tasks.set(i + 1, tasks.get(i + 1).withName("New " + i));
        }
        return Renames.references(base.withTasks(tasks), Map.of(Section.TASK, names));
    }
}
