package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Expectation;
import dev.ponder.design.FormulaCondition;
import dev.ponder.design.FormulaEffect;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputCondition;
import dev.ponder.design.InputEffect;
import dev.ponder.design.InputExpression;
import dev.ponder.design.InputReference;
import dev.ponder.design.Member;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Pick;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SimulationSettings;
import dev.ponder.design.Subtask;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.design.TaskSimulation;
import dev.ponder.design.Trait;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Visits every reference to a name in a design, and every value given to an input, and lets a callback rewrite them. */
final class NameReferences {
    /** Decides what each reference becomes. */
    interface Rewriter {
        /** Returns the new name. Null removes the reference if it is optional. */
        @Nullable
        String name(Place place, Section section, String name);

        default Value value(String input, Value value) {
            return value;
        }

        default Table table(String input, Table table) {
            return new Table(table.entries().stream()
                    .map(entry -> new Table.Entry(
                            value(input, new Value.Word(entry.option())).text(), entry.score()))
                    .toList());
        }
    }

    private final Design design;
    private final Rewriter rewriter;
    private @Nullable Catalog catalog;

    private NameReferences(Design design, Rewriter rewriter) {
        this.design = design;
        this.rewriter = rewriter;
    }

    static Design rewrite(Design design, Rewriter rewriter) {
        NameReferences walk = new NameReferences(design, rewriter);
        return design.withInputs(each(design.inputs(), Section.INPUT, walk::input))
                .withKinds(each(design.kinds(), Section.KIND, walk::kind))
                .withShared(each(design.shared(), Section.SHARED, walk::member))
                .withTasks(each(design.tasks(), Section.TASK, walk::task))
                .withProfiles(each(design.profiles(), Section.PROFILE, walk::profile))
                .withTraits(each(design.traits(), Section.TRAIT, walk::trait))
                .withScenarios(each(design.scenarios(), Section.SCENARIO, walk::scenario));
    }

    private static <T> List<T> each(List<T> entries, Section section, BiFunction<T, Place, T> change) {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> change.apply(entries.get(i), new Place(section, i)))
                .toList();
    }

    private String needed(Place place, Section section, String name) {
        return requireNonNullElse(rewriter.name(place, section, name), name);
    }

    private @Nullable String optional(Place place, Section section, @Nullable String name) {
        return name == null ? null : rewriter.name(place, section, name);
    }

    private List<String> names(Place place, Section section, List<String> names) {
        return names.stream()
                .flatMap(name -> Stream.ofNullable(rewriter.name(place, section, name)))
                .toList();
    }

    private @Nullable List<String> goals(Place place, @Nullable List<String> names) {
        return names == null ? null : names(place, Section.TASK, names);
    }

    private Input input(Input input, Place place) {
        return input.withFormula(formula(input.formula(), place)).withDrift(formula(input.drift(), place));
    }

    private @Nullable String formula(@Nullable String text, Place place) {
        return text == null ? null : FormulaReferences.rewrite(text, place, rewriter);
    }

    private TargetKind kind(TargetKind kind, Place place) {
        return kind.withState(state(kind.state(), Input.TARGET_PREFIX, place));
    }

    private @Nullable Curve curve(@Nullable Curve curve, Consideration of) {
        return curve != null && curve.shape() instanceof Table table
                ? curve.withShape(rewriter.table(of.expression().input(), table))
                : curve;
    }

    private Member member(Member member, Place place) {
        if (member instanceof Group group) {
            return group(group, place);
        }
        if (!(member instanceof Consideration consideration)) {
            return member.withName(needed(place, Section.SHARED, member.name()));
        }
        return consideration
                .withExpression(expression(consideration.expression(), place))
                .withCurve(curve(consideration.curve(), consideration));
    }

    private Group group(Group group, Place place) {
        return group.withMembers(IntStream.range(0, group.members().size())
                .mapToObj(i -> member(group.members().get(i), place.child(i)))
                .toList());
    }

    private InputExpression expression(InputExpression expression, Place place) {
        return expression
                .withInput(needed(place, Section.INPUT, expression.input()))
                .withTo(point(expression.to(), place))
                .withFrom(point(expression.from(), place));
    }

    private @Nullable Value point(@Nullable Value point, Place place) {
        return point instanceof Value.Word word ? new Value.Word(needed(place, Section.INPUT, word.text())) : point;
    }

    private Task task(Task task, Place place) {
        TaskBody body = task.body();
        TaskRules rules = task.rules();
        Pick pick = task.pick();
        return task.withScore(task.score() == null ? null : group(task.score(), place))
                .withPick(
                        pick == null
                                ? null
                                : pick.withTargets(kinds(pick.targets(), place)).withScore(group(pick.score(), place)))
                .withSettings(task.settings().withTargets(kinds(task.settings().targets(), place)))
                .withBody(body.withSteps(calls(body.steps(), place))
                        .withOptions(calls(body.options(), place))
                        .withDuring(calls(body.during(), place))
                        .withCostFormula(formula(body.costFormula(), place)))
                .withRules(rules.withPre(conditions(rules.pre(), place))
                        .withInvariants(conditions(rules.invariants(), place))
                        .withPost(conditions(rules.post(), place))
                        .withEffects(effects(rules.effects(), place)))
                .withSimulation(simulation(task.simulation(), place));
    }

    private TaskSimulation simulation(TaskSimulation simulation, Place place) {
        Map<String, String> rates = new LinkedHashMap<>();
        simulation.rates().forEach((input, rate) -> {
            if (rewriter.name(place, Section.INPUT, InputReference.declaredName(input)) != null) {
                rates.put(
                        FormulaReferences.input(input, place, rewriter),
                        FormulaReferences.rewrite(rate, place, rewriter));
            }
        });
        return new TaskSimulation(
                formula(simulation.duration(), place), formula(simulation.until(), place), rates, simulation.fails());
    }

    private List<Effect> effects(List<Effect> effects, Place place) {
        return effects.stream().map(effect -> effect(effect, place)).toList();
    }

    private List<Subtask> calls(List<Subtask> calls, Place place) {
        return calls.stream()
                .map(call -> new Subtask(needed(place, Section.TASK, call.task()), call.args()))
                .toList();
    }

    private List<String> kinds(List<String> kinds, Place place) {
        return kinds.stream().map(kind -> needed(place, Section.KIND, kind)).toList();
    }

    private Effect effect(Effect effect, Place place) {
        return effect instanceof InputEffect constant
                ? constant.withValue(rewriter.value(constant.input(), constant.value()))
                        .withInput(needed(place, Section.INPUT, constant.input()))
                : new FormulaEffect(FormulaReferences.rewrite(effect.text(), place, rewriter));
    }

    private List<Condition> conditions(List<Condition> conditions, Place place) {
        return conditions.stream()
                .<Condition>map(condition -> condition instanceof InputCondition compared
                        ? compared.withValue(
                                        rewriter.value(compared.expression().input(), compared.value()))
                                .withExpression(expression(compared.expression(), place))
                        : new FormulaCondition(FormulaReferences.rewrite(condition.text(), place, rewriter)))
                .toList();
    }

    private Profile profile(Profile profile, Place place) {
        return profile.withBase(optional(place, Section.PROFILE, profile.base()))
                .withTasks(goals(place, profile.tasks()))
                .withMultipliers(multipliers(profile.multipliers(), place))
                .withState(state(profile.state(), "", place))
                .withOverrides(profile.overrides().stream()
                        .map(override -> override(override, place))
                        .toList());
    }

    private ProfileOverride override(ProfileOverride override, Place place) {
        Curve curve = override.curve();
        if (curve != null && curve.shape() instanceof Table) {
            catalog = catalog != null ? catalog : new Catalog(design);
            Place target = OverrideTarget.of(catalog, override).place();
            curve = target != null && design.at(target) instanceof Consideration consideration
                    ? curve(curve, consideration)
                    : curve;
        }
        return override.withTask(override.task() == null ? null : needed(place, Section.TASK, override.task()))
                .withUse(override.use() == null ? null : needed(place, Section.SHARED, override.use()))
                .withCurve(curve);
    }

    private Trait trait(Trait trait, Place place) {
        return trait.withTasks(names(place, Section.TASK, trait.tasks()))
                .withMultipliers(multipliers(trait.multipliers(), place));
    }

    private Map<String, Double> multipliers(Map<String, Double> before, Place place) {
        Map<String, Double> multipliers = new LinkedHashMap<>();
        before.forEach((goal, factor) -> {
            String name = rewriter.name(place, Section.TASK, goal);
            if (name != null && Names.indexOf(List.copyOf(multipliers.keySet()), name) < 0) {
                multipliers.put(name, factor);
            }
        });
        return multipliers;
    }

    private Scenario scenario(Scenario scenario, Place place) {
        Situation before = scenario.written();
        Situation after = new Situation(
                optional(place, Section.PROFILE, before.profile()),
                names(place, Section.TRAIT, before.traits()),
                state(before.state(), "", place),
                targets(before.targets(), place),
                before.current() == null ? null : goalTarget(before.current(), place),
                before.cooling().stream()
                        .map(out -> goalTarget(out, place))
                        .filter(Objects::nonNull)
                        .toList());
        // A key whose value has gone stays empty, and does not fall back to the base's.
        Set<Scenario.Key> given =
                Stream.of(Scenario.Key.values()).filter(scenario::gives).collect(Collectors.toSet());
        return scenario.withBase(optional(place, Section.SCENARIO, scenario.base()))
                .withWritten(after)
                .withCleared(given)
                .withShow(goals(place, scenario.show()))
                .withSimulate(scenario.simulate() == null ? null : events(scenario.simulate(), place))
                .withExpect(expectation(scenario.expect(), place));
    }

    private SimulationSettings events(SimulationSettings settings, Place place) {
        return settings.withEvents(settings.events().stream()
                .map(event -> event.withEffects(effects(event.effects(), place)).withAdd(targets(event.add(), place)))
                .toList());
    }

    private List<TargetState> targets(List<TargetState> targets, Place place) {
        return targets.stream()
                .map(target -> target.withKind(needed(place, Section.KIND, target.kind()))
                        .withState(state(target.state(), Input.TARGET_PREFIX, place)))
                .toList();
    }

    private State state(State state, String prefix, Place place) {
        State changed = State.EMPTY;
        for (Map.Entry<String, Value> entry : state.values().entrySet()) {
            String before = prefix + entry.getKey().strip();
            String after = rewriter.name(place, Section.INPUT, before);
            // An input that moves between the character and the target cannot take its values along.
            if (after != null && Input.belongsToTarget(after) == Input.belongsToTarget(before)) {
                changed = changed.with(
                        after.equals(before) ? entry.getKey() : after.strip().substring(prefix.length()),
                        rewriter.value(before, entry.getValue()));
            }
        }
        return changed;
    }

    private @Nullable GoalTarget goalTarget(GoalTarget goalTarget, Place place) {
        String task = rewriter.name(place, Section.TASK, goalTarget.task());
        return task == null ? null : new GoalTarget(task, goalTarget.target());
    }

    private Expectation expectation(Expectation expect, Place place) {
        UnaryOperator<String> task = name -> needed(place, Section.TASK, name);
        return new Expectation(
                expect.winner() == null ? null : task.apply(expect.winner()),
                expect.target(),
                expect.above().stream()
                        .map(pair -> new Expectation.Above(task.apply(pair.higher()), task.apply(pair.lower())))
                        .toList(),
                ranges(expect.scores(), place),
                expect.plan() == null ? null : expect.plan().stream().map(task).toList(),
                ranges(expect.time(), place),
                ranges(expect.starts(), place),
                conditions(expect.always(), place),
                conditions(expect.atEnd(), place));
    }

    private List<Expectation.Bounds> ranges(List<Expectation.Bounds> before, Place place) {
        Map<String, Expectation.Bounds> ranges = new LinkedHashMap<>();
        for (Expectation.Bounds bounds : before) {
            String goal = needed(place, Section.TASK, bounds.goal());
            ranges.put(Names.key(goal), new Expectation.Bounds(goal, bounds.lowest(), bounds.highest()));
        }
        return List.copyOf(ranges.values());
    }
}
