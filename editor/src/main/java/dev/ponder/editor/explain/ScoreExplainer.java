package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Consideration;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Term;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores a goal's terms one by one, and gives each score its name and place. */
record ScoreExplainer(Blackboard own, @Nullable Blackboard target) {

    ScoreBreakdown explain(SourceTerm source) {
        return source.term() instanceof Term.Leaf leaf
                ? leaf(leaf, source)
                : branch((Term.Branch) source.term(), source);
    }

    private ScoreBreakdown branch(Term.Branch term, SourceTerm source) {
        Combiner combiner = term.combiner();
        ScoreBreakdown[] members = source.members().stream().map(this::explain).toArray(ScoreBreakdown[]::new);
        double total = combiner.start();
        for (ScoreBreakdown member : members) {
            total = combiner.add(total, member.score(), member.weight(), members.length);
        }
        Arrays.sort(members, ScoreExplainer::highestFirst);
        return new ScoreBreakdown.Branch(
                source.definition().written().label(),
                source.place(),
                combiner.finish(total, term.totalWeight(), members.length),
                source.written().weight(),
                combiner,
                List.of(members));
    }

    private ScoreBreakdown leaf(Term.Leaf term, SourceTerm source) {
        Consideration consideration = (Consideration) source.definition().written();
        CompiledInput input = term.value().input();
        double number = ExpressionEvaluator.value(term.value(), own, target);
        return new ScoreBreakdown.Leaf(
                consideration.name().isBlank()
                        ? requireNonNull(source.catalog()
                                        .input(consideration.expression().input()))
                                .name()
                        : consideration.name(),
                source.place(),
                ResponseCurves.score(term.curve(), number),
                source.written().weight(),
                input != null
                        ? InputCompiler.decode(input, number)
                        : Double.isNaN(number) ? Value.UNKNOWN : new Value.Scalar(number));
    }

    private static int highestFirst(ScoreBreakdown one, ScoreBreakdown other) {
        return RankOrder.compare(
                0,
                one.score(),
                one.place().position(),
                0,
                other.score(),
                other.place().position());
    }
}
