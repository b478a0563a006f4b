package dev.ponder.design;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.formula.FormulaException;
import dev.ponder.program.InputType;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the keys that only a simulation reads. A mistake in them does not keep a task from being scored or planned. */
final class SimulationCheck {
    private final Catalog catalog;
    private final ProblemCollector here;

    private SimulationCheck(Catalog catalog, ProblemCollector here) {
        this.catalog = catalog;
        this.here = here;
    }

    static void check(Catalog catalog, ProblemCollector collector) {
        Design design = catalog.design();
        for (int i = 0; i < design.inputs().size(); i++) {
            new SimulationCheck(catalog, collector.at(Section.INPUT, i))
                    .checkInput(design.inputs().get(i));
        }
        for (int i = 0; i < design.tasks().size(); i++) {
            new SimulationCheck(catalog, collector.at(Section.TASK, i))
                    .checkTask(design.tasks().get(i));
        }
        for (int i = 0; i < design.scenarios().size(); i++) {
            new SimulationCheck(catalog, collector.at(Section.SCENARIO, i))
                    .checkScenario(design.scenarios().get(i));
        }
    }

    private void checkInput(Input input) {
        here.require(
                !input.isDerived() || (input.drift() == null && !input.wrap()),
                "drift and wrap do not apply to an input that is worked out by its formula; give them to the inputs that it reads");
        PlacedFormula.ofSimulation(input)
                .forEach(drift -> check(
                        drift,
                        input.belongsToTarget() ? null : "only the drift of a target's input can read a target"));
    }

    private void checkTask(Task task) {
        TaskSimulation simulation = task.simulation();
        if (simulation.equals(TaskSimulation.NONE)) {
            return;
        }
        here.warnUnless(
                task.body().kind() == TaskKind.SIMPLE,
                "only a simple task uses duration, until, rates and fails, but this one is "
                        + task.body().kind().word() + "; put them on its steps");
        here.require(simulation.fails() >= 0 && simulation.fails() <= 1, "fails must be from 0 to 1");
        here.require(
                !(Decimals.parse(requireNonNullElse(simulation.duration(), "")).orElse(0) < 0),
                "duration must be 0 or more");
        simulation.rates().keySet().forEach(name -> here.error("rates", whyNoRate(name)));
        PlacedFormula.ofSimulation(task).forEach(formula -> check(formula, null));
    }

    private @Nullable String whyNoRate(String name) {
        Input input = InputReference.inputNamed(catalog, name);
        if (input == null) {
            return catalog.unknown(Section.INPUT, InputReference.declaredName(name));
        }
        return input.type() != InputType.NUMBER
                ? input.describe() + ", and only a number has a rate"
                : input.whyUnchangeable();
    }

    private void checkScenario(Scenario scenario) {
        Expectation expect = scenario.expect();
        checkRanges("time", expect.time());
        checkRanges("starts", expect.starts());
        checkConditions("always", expect.always());
        checkConditions("atEnd", expect.atEnd());
        SimulationSettings settings = scenario.simulate();
        if (settings == null) {
            return;
        }
        here.error("simulate", settings.mistake());
        Set<String> ids = Stream.concat(
                        catalog.situation(scenario).targets().stream(),
                        settings.events().stream().flatMap(event -> event.add().stream()))
                .map(TargetState::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (int i = 0; i < settings.events().size(); i++) {
            checkEvent("event " + (i + 1), settings.events().get(i), ids);
        }
    }

    private void checkRanges(String key, List<Expectation.Bounds> ranges) {
        for (Expectation.Bounds range : ranges) {
            here.require(
                    range.lowest() <= range.highest(),
                    "expect: the " + key + " of " + Names.quoted(range.goal())
                            + " must be [lowest, highest], in that order");
        }
    }

    private void checkConditions(String key, List<Condition> conditions) {
        for (Condition condition : conditions) {
            String mistake =
                    condition instanceof InputCondition compared ? PlanningCheck.mistake(catalog, compared) : null;
            here.error("expect: " + key, mistake);
            if (mistake == null) {
                check(
                        new PlacedFormula(PlacedFormula.Role.CONDITION, "expect: " + key, catalog.text(condition)),
                        "there is no target here; go over them with count, sum, least or most");
            }
        }
    }

    private void checkEvent(String key, SimulationEvent event, Set<String> ids) {
        here.require(event.at() >= 0 && Double.isFinite(event.at()), key + ": at must be 0 or more seconds");
        here.require(
                event.every() == null || (event.every() > 0 && Double.isFinite(event.every())),
                key + ": every must be a finite number above 0");
        for (Problem problem : SituationCheck.of(catalog, Situation.DEFAULTS.withTargets(event.add()))) {
            here.at(here.place(), !problem.isError()).error(key, problem.message());
        }
        Stream.concat(event.remove().stream(), Stream.ofNullable(event.target()))
                .filter(id -> !ids.contains(id))
                .forEach(id -> here.warnUnless(
                        false, key + ": no target ever has the id " + Names.quoted(id) + Names.suggestion(id, ids)));
        for (Effect effect : event.effects()) {
            check(
                    new PlacedFormula(PlacedFormula.Role.EVENT, key, catalog.text(effect)),
                    event.target() != null
                            ? null
                            : "the event needs a \"target\", the id of the target that this means");
        }
    }

    /** Takes what to say if it reads a target, or null if it may. */
    private void check(PlacedFormula formula, @Nullable String whyNoTarget) {
        try {
            for (InputReference read :
                    catalog.formula(formula.role(), formula.text()).references()) {
                if (whyNoTarget != null
                        && read.input().belongsToTarget()
                        && (!read.inAggregate() || read.ofGoalTarget())) {
                    throw new FormulaException(read.name(), whyNoTarget);
                }
            }
        } catch (FormulaException e) {
            here.error(formula.key(), e.describe(formula.text()));
        }
    }
}
