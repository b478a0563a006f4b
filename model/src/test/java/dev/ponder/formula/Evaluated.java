package dev.ponder.formula;

import dev.ponder.compile.Compilation;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.Arrays;

/** A compiled design with the blackboards of one situation, which gives the value of any input as the engine has it. */
final class Evaluated {
    final Compilation compilation;
    final Blackboard own;

    Evaluated(Design design, Situation situation) {
        compilation = Compilation.of(design);
        own = Blackboard.ofAgent(compilation.compiled());
        for (TargetState target : situation.targets()) {
            own.add(own.newTarget(compilation.compiled(), target.id(), target.kind()));
        }
        set(situation);
    }

    /** Takes a situation with the same targets. Only the values that differ count as changed. */
    void set(Situation situation) {
        for (Input input : compilation.design().inputs()) {
            for (int i = 0; i < (input.belongsToTarget() ? own.targets().size() : 1) && !input.isTargetKind(); i++) {
                State state =
                        input.belongsToTarget() ? situation.targets().get(i).state() : situation.state();
                double[] numbers = InputCompiler.encode(input, state.get(input.stateName()));
                for (int axis = 0; axis < numbers.length; axis++) {
                    (input.belongsToTarget() ? own.targets().get(i) : own)
                            .set(compiled(input.name()).slot() + axis, numbers[axis]);
                }
            }
        }
    }

    Value value(String name, Blackboard target) {
        CompiledInput input = compiled(name);
        double[] numbers = new double[input.width()];
        Arrays.setAll(
                numbers,
                axis -> ExpressionEvaluator.component(
                        compilation.values().get(input.index()), axis, own, target, target));
        return InputCompiler.decode(input, numbers);
    }

    private CompiledInput compiled(String name) {
        return compilation.compiled().input(name);
    }
}
