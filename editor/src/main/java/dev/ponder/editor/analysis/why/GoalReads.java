package dev.ponder.editor.analysis.why;

import dev.ponder.design.Consideration;
import dev.ponder.design.Section;
import dev.ponder.editor.analysis.ExpressionParts;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SourceTerm;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The real inputs that one goal's considerations read, themselves or through formulas. */
final class GoalReads {
    /** By the index of an input. */
    private final Map<Integer, List<Consideration>> readers = new HashMap<>();

    private final Set<Expression> aggregates = new HashSet<>();

    GoalReads(Scorer scorer, AgentProfile profile, CompiledGoal goal) {
        for (Consideration reader : SourceTerm.of(scorer.catalog(profile), goal).considerations()) {
            for (String name : reader.expression().inputs()) {
                Expression value =
                        scorer.compilation().values().get(scorer.catalog().indexOf(Section.INPUT, name));
                for (CompiledInput input : value.reads()) {
                    readers.computeIfAbsent(input.index(), unused -> new ArrayList<>())
                            .add(reader);
                }
                if (value.readsAllTargets()) {
                    ExpressionParts.of(value).stream()
                            .filter(part -> part.op().isAggregate())
                            .forEach(aggregates::add);
                }
            }
        }
    }

    List<Consideration> readersOf(CompiledInput input) {
        return readers.getOrDefault(input.index(), List.of());
    }

    boolean hasAggregates() {
        return !aggregates.isEmpty();
    }

    /** Returns whether a formula of it counts, sums or compares that target among others. */
    boolean goesOver(Blackboard target) {
        return aggregates.stream().anyMatch(aggregate -> covers(aggregate, target));
    }

    /** Returns whether it reads that input of a target even in the rows that are not for that target. */
    boolean readsAcross(CompiledInput input, Blackboard target) {
        return hasAggregates()
                && aggregates.stream()
                        .anyMatch(aggregate -> covers(aggregate, target)
                                && List.of(aggregate.reads()).contains(input));
    }

    private static boolean covers(Expression aggregate, Blackboard target) {
        return aggregate.kind() == Expression.ANY_KIND || aggregate.kind() == target.kind();
    }
}
