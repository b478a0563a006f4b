package dev.ponder.editor.analysis.check;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTrait;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A drawn situation as blackboards, with what it takes to turn it back into a {@link Situation}.
 *
 * @param kinds of each target
 */
record SituationSample(ScoringContext context, List<String> kinds, BitSet cooling) {
    Situation situation(Scorer scorer) {
        Blackboard untouched =
                Blackboard.ofAgent(scorer.compiled(), context.profile().source());
        List<TargetState> targets = new ArrayList<>();
        for (Blackboard target : context.targets()) {
            String kind = kinds.get(targets.size());
            State state = state(scorer, target, untouched.newTarget(scorer.compiled(), target.id(), kind), true);
            targets.add(new TargetState(target.id(), kind, state, target.isTaken() ? InputCondition.TRUE : null, null));
        }
        List<Task> tasks = scorer.design().tasks();
        return new Situation(
                context.profile().source().index() == Scorer.NO_PROFILE
                        ? null
                        : context.profile().name(),
                context.profile().traits().stream().map(CompiledTrait::name).toList(),
                state(scorer, context.own(), untouched, false),
                targets,
                null,
                cooling.stream()
                        .mapToObj(task -> new GoalTarget(tasks.get(task).name(), null))
                        .toList());
    }

    /** Returns the values in which a blackboard differs from a new one. */
    private static State state(Scorer scorer, Blackboard drawn, Blackboard untouched, boolean ofTarget) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Input input : scorer.design().inputs()) {
            CompiledInput compiled = scorer.input(input);
            if (compiled.ofTarget() == ofTarget
                    && !input.isDerived()
                    && !Arrays.equals(drawn.get(compiled), untouched.get(compiled))) {
                values.putIfAbsent(input.stateName(), InputCompiler.decode(compiled, drawn));
            }
        }
        return new State(values);
    }
}
