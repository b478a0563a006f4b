package dev.ponder;

import dev.ponder.design.Condition;
import dev.ponder.design.Effect;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.program.Comparison;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Value;
import java.util.List;

/** Sound planner keys. */
record RandomPlanning(Dice dice, RandomScoring scoring) {
    private static final List<String> ARGS = List.of(
            "",
            "",
            "{\"seconds\": 2.5}",
            "[1, \"two\", null]",
            "\"wave\"",
            "{\"of\": [{\"score\": true}], \"id\": 12345678901234567890}");

    /** Returns a method that calls only the given tasks, so that no task comes to contain itself. */
    TaskBody method(List<Task> callable) {
        TaskKind kind = callable.isEmpty() || dice.oneIn(3) ? TaskKind.SIMPLE : dice.pick(TaskKind.values());
        if (kind == TaskKind.SIMPLE) {
            return new TaskBody(
                    kind,
                    dice.oneIn(2) ? dice.name() : "",
                    dice.pick(ARGS),
                    dice.oneIn(2) ? 1 : dice.positive(),
                    null,
                    List.of(),
                    3,
                    List.of(),
                    false,
                    List.of());
        }
        List<Subtask> calls = dice.several(1, 3, () -> call(dice.pick(callable)));
        return kind.hasSteps()
                ? new TaskBody(
                        kind,
                        "",
                        "",
                        1,
                        null,
                        calls,
                        kind == TaskKind.RECURSIVE ? dice.between(0, 5) : 3,
                        List.of(),
                        false,
                        List.of())
                : new TaskBody(kind, "", "", 1, null, List.of(), 3, calls, dice.oneIn(2), List.of());
    }

    TaskRules rules() {
        return dice.oneIn(3)
                ? TaskRules.NONE
                : new TaskRules(
                        dice.several(0, 2, this::condition),
                        dice.several(0, 1, this::condition),
                        dice.several(0, 2, this::condition),
                        dice.several(0, 2, this::effect),
                        dice.oneIn(3) ? dice.positive() : null,
                        !dice.oneIn(3),
                        dice.oneIn(3) ? dice.oneIn(2) : null);
    }

    private Subtask call(Task task) {
        return new Subtask(dice.respelled(task.name()), task.body().kind() == TaskKind.SIMPLE ? dice.pick(ARGS) : "");
    }

    private Condition condition() {
        Input input = dice.pick(scoring.inputs());
        return input.type() == InputType.NUMBER || (input.type() == InputType.VECTOR && !dice.oneIn(3))
                ? new InputCondition(
                        scoring.expression(input), dice.pick(Comparison.values()), new Value.Scalar(dice.number()))
                : new InputCondition(
                        new InputExpression(input.name()),
                        dice.oneIn(2) ? Comparison.EQUAL : Comparison.UNEQUAL,
                        scoring.value(input));
    }

    private Effect effect() {
        Input input = dice.pick(scoring.inputs().stream()
                .filter(each -> each.type() != InputType.PREDICATE)
                .toList());
        return new InputEffect(
                dice.respelled(input.name()), input.type() == InputType.NUMBER && dice.oneIn(2), scoring.value(input));
    }
}
