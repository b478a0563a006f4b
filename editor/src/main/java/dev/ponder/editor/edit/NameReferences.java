package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Condition;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Effect;
import dev.ponder.design.Expectation;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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
    }

    private final Rewriter rewriter;

    private NameReferences(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    static Design rewrite(Design design, Rewriter rewriter) {
        NameReferences walk = new NameReferences(rewriter);
        return design.withShared(each(design.shared(), Section.SHARED, walk::member))
                .withTasks(each(design.tasks(), Section.TASK, walk::task))
                .withProfiles(each(design.profiles(), Section.PROFILE, walk::profile))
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

    private @Nullable List<String> goals(Place place, @Nullable List<String> names) {
        return names == null
                ? null
                : names.stream()
                        .map(name -> rewriter.name(place, Section.TASK, name))
                        .filter(Objects::nonNull)
                        .toList();
    }

    private Member member(Member member, Place place) {
        if (member instanceof Group group) {
            return group(group, place);
        }
        if (!(member instanceof Consideration consideration)) {
            return member.withName(needed(place, Section.SHARED, member.name()));
        }
        Curve curve = consideration.curve();
        if (curve != null && curve.shape() instanceof Table table) {
            String input = consideration.expression().input();
            curve = curve.withShape(new Table(table.entries().stream()
                    .map(entry -> new Table.Entry(
                            rewriter.value(input, new Value.Word(entry.option()))
                                    .text(),
                            entry.score()))
                    .toList()));
        }
        return consideration
                .withExpression(expression(consideration.expression(), place))
                .withCurve(curve);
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
        List<Effect> effects = rules.effects().stream()
                .map(effect -> effect.withValue(rewriter.value(effect.input(), effect.value()))
                        .withInput(needed(place, Section.INPUT, effect.input())))
                .toList();
        return task.withScore(task.score() == null ? null : group(task.score(), place))
                .withBody(body.withSteps(calls(body.steps(), place)).withOptions(calls(body.options(), place)))
                .withRules(rules.withPre(conditions(rules.pre(), place))
                        .withDuring(conditions(rules.during(), place))
                        .withPost(conditions(rules.post(), place))
                        .withEffects(effects));
    }

    private List<Subtask> calls(List<Subtask> calls, Place place) {
        return calls.stream()
                .map(call -> new Subtask(needed(place, Section.TASK, call.task()), call.args()))
                .toList();
    }

    private List<Condition> conditions(List<Condition> conditions, Place place) {
        return conditions.stream()
                .map(condition -> condition
                        .withValue(rewriter.value(condition.expression().input(), condition.value()))
                        .withExpression(expression(condition.expression(), place)))
                .toList();
    }

    private Profile profile(Profile profile, Place place) {
        Map<String, Double> multipliers = new LinkedHashMap<>();
        profile.multipliers().forEach((goal, factor) -> {
            String name = rewriter.name(place, Section.TASK, goal);
            if (name != null && Names.indexOf(List.copyOf(multipliers.keySet()), name) < 0) {
                multipliers.put(name, factor);
            }
        });
        return profile.withTasks(goals(place, profile.tasks())).withMultipliers(multipliers);
    }

    private Scenario scenario(Scenario scenario, Place place) {
        Situation before = scenario.written();
        Situation after = new Situation(
                before.profile() == null ? null : rewriter.name(place, Section.PROFILE, before.profile()),
                before.traits(),
                state(before.state(), "", place),
                before.targets().stream()
                        .map(target -> target.withState(state(target.state(), Input.TARGET_PREFIX, place)))
                        .toList(),
                before.current() == null ? null : goalTarget(before.current(), place),
                before.cooling().stream()
                        .map(out -> goalTarget(out, place))
                        .filter(Objects::nonNull)
                        .toList());
        return scenario.withWritten(after)
                .withShow(goals(place, scenario.show()))
                .withExpect(expectation(scenario.expect(), place));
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
        Map<String, Expectation.Bounds> scores = new LinkedHashMap<>();
        for (Expectation.Bounds bounds : expect.scores()) {
            String goal = task.apply(bounds.goal());
            scores.put(Names.key(goal), new Expectation.Bounds(goal, bounds.lowest(), bounds.highest()));
        }
        return new Expectation(
                expect.winner() == null ? null : task.apply(expect.winner()),
                expect.target(),
                expect.above().stream()
                        .map(pair -> new Expectation.Above(task.apply(pair.higher()), task.apply(pair.lower())))
                        .toList(),
                List.copyOf(scores.values()),
                expect.plan() == null ? null : expect.plan().stream().map(task).toList());
    }
}
