package dev.ponder;

import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.Input;
import dev.ponder.design.Pick;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskRules;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.formula.Lexer;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.stream.Stream;

/** Adds format 2's planning keys to a sound design, with the formulas of its derived inputs and the scores of its goals. */
record RandomPlanRules(Dice dice, Design design) {
    Design added() {
        Design varied = design.withHelpers(!dice.oneIn(8))
                .withTasks(design.tasks().stream().map(this::vary).toList());
        // A pick then has its own copy of the goal's members, as it would in a file.
        return DesignJson.read(new JsonText("varied", DesignJson.text(varied)).value());
    }

    private Task vary(Task task) {
        TaskRules rules = task.rules();
        Stream<Condition> pre = some(formulas(InputType.BOOLEAN)).map(FormulaCondition::new);
        List<Input> numbers = design.inputs().stream()
                .filter(input -> input.type() == InputType.NUMBER && !input.isDerived())
                .toList();
        Stream<Effect> effects = some(numbers)
                .flatMap(input -> some(formulas(InputType.NUMBER))
                        .map(formula -> new FormulaEffect(
                                Lexer.nameText(input.name()) + dice.pick(List.of(" = ", " += ", "-=")) + formula)));
        List<Task> simple = design.tasks().stream()
                .filter(other -> other.isGoal() && other.body().kind() == TaskKind.SIMPLE)
                .toList();
        String cost = task.body().kind() == TaskKind.SIMPLE
                ? some(formulas(InputType.NUMBER)).findFirst().orElse(null)
                : null;
        Task varied = task.withRules(
                        rules.withPre(Stream.concat(rules.pre().stream(), pre).toList())
                                .withEffects(Stream.concat(rules.effects().stream(), effects)
                                        .toList()))
                .withBody(task.body()
                        .withCostFormula(cost)
                        .withDuring(some(simple)
                                .map(other -> new Subtask(other.name(), ""))
                                .toList()));
        if (task.isGoal()) {
            return varied.withSettings(task.settings().withReplan(dice.oneIn(4)));
        }
        Pick pick = some(design.tasks().stream()
                        .filter(goal -> goal.isGoal() && !goal.settings().muted())
                        .toList())
                .map(goal -> new Pick(
                        List.of(dice.pick(RandomSituations.KINDS)), goal.score(), dice.between(1, 5), dice.oneIn(2)))
                .findFirst()
                .orElse(null);
        return varied.withPick(pick).withSettings(task.settings().withCooldown(dice.oneIn(3) ? dice.positive() : 0));
    }

    private List<String> formulas(InputType type) {
        return design.inputs().stream()
                .filter(input -> input.isDerived() && input.type() == type)
                .map(Input::formula)
                .toList();
    }

    private <T> Stream<T> some(List<T> choices) {
        return choices.isEmpty() || dice.oneIn(2) ? Stream.empty() : Stream.of(dice.pick(choices));
    }
}
