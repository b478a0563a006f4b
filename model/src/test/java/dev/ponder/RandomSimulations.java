package dev.ponder;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Expectation;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.SimulationSettings;
import dev.ponder.design.TaskSimulation;
import dev.ponder.formula.Lexer;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Decimals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Adds to a design the keys that only a simulation reads. Its runs are a few dozen ticks long. */
record RandomSimulations(Dice dice) {
    Design addTo(Design plain) {
        List<Input> own = plain.inputs().stream()
                .filter(input -> !input.belongsToTarget())
                .toList();
        RandomFormulas formulas = new RandomFormulas(dice, own, Set.of(), false);
        List<Input> numbers = plain.inputs().stream()
                .filter(input -> input.type() == InputType.NUMBER && !input.isDerived())
                .toList();
        return plain.withInputs(plain.inputs().stream()
                        .map(input -> numbers.contains(input) && dice.oneIn(2)
                                ? input.withDrift(amount(formulas)).withWrap(dice.oneIn(3))
                                : input)
                        .toList())
                .withTasks(plain.tasks().stream()
                        .map(task -> task.body().kind() == TaskKind.SIMPLE && dice.oneIn(2)
                                ? task.withSimulation(task(formulas, numbers))
                                : task)
                        .toList())
                .withScenarios(plain.scenarios().stream()
                        .map(scenario -> dice.oneIn(2) ? scenario(plain, scenario, formulas, numbers) : scenario)
                        .toList());
    }

    private String amount(RandomFormulas formulas) {
        return dice.oneIn(2) ? Decimals.exact(dice.between(-8, 8) / 4.0) : formulas.of(FormulaType.NUMBER, 1);
    }

    private TaskSimulation task(RandomFormulas formulas, List<Input> numbers) {
        Map<String, String> rates = new LinkedHashMap<>();
        dice.some(numbers).forEach(input -> rates.put(input.name(), amount(formulas)));
        return new TaskSimulation(
                dice.oneIn(3) ? null : "" + dice.between(0, 5),
                dice.oneIn(2) ? null : formulas.of(FormulaType.BOOLEAN, 1),
                rates,
                dice.between(0, 2) / 4.0);
    }

    private Scenario scenario(Design design, Scenario scenario, RandomFormulas formulas, List<Input> numbers) {
        TargetState guest = new TargetState(
                "guest", dice.pick(RandomSituations.KINDS), new RandomSituations(dice, design).state(true));
        List<Effect> effects = dice.some(numbers).stream()
                .<Effect>map(input -> new FormulaEffect(Lexer.nameText(input.name()) + " += 1"))
                .toList();
        List<SimulationEvent> events = List.of(
                new SimulationEvent(
                        dice.between(0, 9), dice.oneIn(2) ? null : 4.0, effects, List.of(guest), List.of(), guest.id()),
                SimulationEvent.NOTHING.withAt(dice.between(0, 20)).withRemove(List.of(guest.id())));
        Supplier<List<Expectation.Bounds>> ranges = () -> dice.some(new Catalog(design).goalNames()).stream()
                .map(goal -> new Expectation.Bounds(goal, 0, dice.between(0, 20)))
                .toList();
        Supplier<List<Condition>> conditions =
                () -> dice.several(0, 1, () -> new FormulaCondition(formulas.of(FormulaType.BOOLEAN, 1)));
        return scenario.withSimulate(new SimulationSettings(
                        dice.between(10, 20), dice.between(1, 3) / 2.0, dice.between(1, 2), events))
                .withExpect(scenario.expect()
                        .withTime(ranges.get())
                        .withStarts(ranges.get())
                        .withAlways(conditions.get())
                        .withAtEnd(conditions.get()));
    }
}
