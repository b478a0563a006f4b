package dev.ponder.editor.explain;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.program.Combiner;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Term;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a {@link ScoreBreakdown}: it scores every term of a goal, and gives each score its name and place. */
record ScoreExplainer(
        Blackboard own,
        @Nullable Blackboard target,
        @Nullable Blackboard goalTarget) {

    private ScoreBreakdown explain(SourceTerm source) {
        return source.term() instanceof Term.Leaf leaf ? leaf(leaf, source) : branch(source);
    }

    ScoreBreakdown.Branch branch(SourceTerm source) {
        Term.Branch term = (Term.Branch) source.term();
        Combiner combiner = term.combiner();
        ScoreBreakdown[] members = source.members().stream().map(this::explain).toArray(ScoreBreakdown[]::new);
        double total = combiner.start();
        for (ScoreBreakdown member : members) {
            total = combiner.add(total, member.score(), member.weight(), members.length);
        }
        Arrays.sort(members, ScoreExplainer::highestFirst);
        String name = source.definition().written().label();
        double combined = combiner.finish(total, term.totalWeight(), members.length);
        CompiledCurve curve = term.curve();
        double score = curve == null ? combined : ResponseCurves.score(curve, combined);
        return new ScoreBreakdown.Branch(
                name,
                source.place(),
                score,
                source.written().weight(),
                combiner,
                curve == null ? null : combined,
                List.of(members));
    }

    private ScoreBreakdown leaf(Term.Leaf term, SourceTerm source) {
        Consideration consideration = (Consideration) source.definition().written();

        double number = ExpressionEvaluator.component(term.value(), 0, own, target, goalTarget);
        Input declared =
                requireNonNull(source.catalog().input(consideration.expression().input()));
        String name = consideration.name().isBlank() ? declared.name() : consideration.name();
        Value value = Double.isNaN(number)
                ? Value.UNKNOWN
                : switch (declared.type()) {
                    case NUMBER, VECTOR -> new Value.Scalar(number);
                    case BOOLEAN, PREDICATE -> new Value.Flag(number != 0);
                    case CHOICE -> new Value.Word(declared.options().get((int) number));
                };
        double score = ResponseCurves.score(term.curve(), number);
        return new ScoreBreakdown.Leaf(
                name, source.place(), score, source.written().weight(), value);
    }

    private static int highestFirst(ScoreBreakdown one, ScoreBreakdown other) {
        int order = RankOrder.compareScores(one.score(), other.score());
        return order != 0 ? order : one.place().position() - other.place().position();
    }
}
