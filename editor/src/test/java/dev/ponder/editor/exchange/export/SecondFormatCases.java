package dev.ponder.editor.exchange.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CurveType;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Export cases for formulas, group curves, defaults, overrides, traits and claims. */
final class SecondFormatCases {
    private static final int SITUATIONS = 12;

    /** It rises from 0.1 to 1, so that an unknown value, which scores 0, differs from both infinities. */
    private static final Curve REVEALING = new Curve(Parametric.of(CurveType.LOGISTIC, 0, 0.1), 0.1, 1);

    private SecondFormatCases() {}

    static List<ExportCase> examples() {
        return List.of(
                operators(),
                overTargets(),
                extremes(),
                village(),
                alone("Only a formula", ", {'name': 'unread', 'type': 'boolean', 'formula': 'true'}", "", ""),
                alone("Only a claim", "", ", 'claim': true", ""),
                alone("Only a trait", "", "", ", 'traits': [{'name': 'Plain'}]"),
                alone("Only a kind", "", "", ", 'kinds': [{'name': 'wolf', 'state': {'b': 0.5}}]"),
                alone("Only a state", "", "", ", 'profiles': [{'name': 'P', 'state': {'a': 0.5}}]"),
                alone(
                        "Only a cooldown",
                        "",
                        "",
                        ", 'profiles': [{'name': 'P', 'overrides': [{'task': 'G', 'cooldown': 1}]}]"));
    }

    /** Has one {@link Feature}, whose code must build without that of the others. Takes more inputs, goal keys and keys. */
    private static ExportCase alone(String name, String inputs, String goalKeys, String keys) {
        Design design = ExportCase.design("""
                'inputs': [{'name': 'a', 'type': 'number'}, {'name': 'target.b', 'type': 'number'}%s],
                'tasks': [{'name': 'G', 'targets': '*', 'score': {'combine': 'mean', 'of': [{'input': 'a'}, {'input': 'target.b'}]}%s}]%s""".formatted(inputs, goalKeys, keys));
        Situation situation = ExportCase.situation("{'targets': [{'kind': 'wolf', 'taken': true}]}");
        return ExportCase.of(
                name, design, List.of(situation.withProfile(design.profiles().isEmpty() ? null : "P")));
    }

    /** Leaves out the few situations in which {@link LastDigits} matter. */
    static List<ExportCase> random(int firstSeed, int count) {
        List<ExportCase> cases = new ArrayList<>();
        for (int seed = firstSeed; seed < firstSeed + count; seed++) {
            Design design = revealed(RandomDesigns.secondFormat(seed));
            LastDigits lastDigits = new LastDigits(new Scorer(design));
            cases.add(ExportCase.of(
                    "Second " + seed,
                    design,
                    IntStream.range(0, SITUATIONS)
                            .mapToObj(i -> RandomDesigns.situation(design, i))
                            .filter(situation -> !lastDigits.matterIn(situation))
                            .toList()));
        }
        assertThat(cases.stream().mapToInt(kept -> kept.situations().size()).sum())
                .isGreaterThanOrEqualTo(count * SITUATIONS * 9 / 10);
        return cases;
    }

    /** Adds a goal for each derived input alone, where no other member can hide a fault. */
    private static Design revealed(Design design) {
        List<Task> tasks = new ArrayList<>(design.tasks());
        for (Input input : design.inputs().stream().filter(Input::isDerived).toList()) {
            for (int axis = 0; axis < input.width(); axis++) {
                Measure measure = input.width() == 1
                        ? null
                        : List.of(Measure.X, Measure.Y, Measure.Z).get(axis);
                Consideration value =
                        new Consideration("", new InputExpression(input.name()).withMeasure(measure), REVEALING);
                tasks.add(new Task(input.name() + " " + axis, Group.EMPTY.withMembers(List.of(value)))
                        .withSettings(GoalSettings.DEFAULT.withTargets(
                                input.belongsToTarget() ? List.of(GoalSettings.ANY_KIND) : List.of())));
            }
        }
        return design.withTasks(tasks);
    }

    /** Adds a derived number for each formula, named by a prefix and its position. */
    private static Design withFormulas(Design design, String prefix, Stream<String> formulas) {
        List<Input> inputs = new ArrayList<>(design.inputs());
        int before = inputs.size();
        formulas.forEach(formula ->
                inputs.add(new Input(prefix + (inputs.size() - before), InputType.NUMBER).withFormula(formula)));
        return design.withInputs(inputs);
    }

    /** Has every operator for every pair of awkward numbers. Dividing by a result shows the sign of a zero. */
    private static ExportCase operators() {
        List<Double> numbers = List.of(
                Double.NaN,
                Double.POSITIVE_INFINITY,
                Double.NEGATIVE_INFINITY,
                0.0,
                1.0,
                -1.0,
                1.00000009,
                1.00000012,
                2.0,
                -2.5,
                0.49999999999999994,
                -1e-300);
        Stream<String> formulas = """
                a + B; a - B - -a; a - (B - 1); a * B; a / B; a / (B * 2); -(a + B); - -a; 1 / 2; a / 0; a / -0; 1 / (a * -0)
                a % B; 1 / (a % B); 7 % a % B; a ^ B; (-a) ^ B; -2 ^ 2 + 2 ^ 3 ^ -1; 1 / min(a, -B); 1 / max(-a, B, -7)
                clamp(0.75, a, B); abs(a); 1 / sqrt(-a); exp(a); ln(a); sin(a); cos(a); 1 / floor(-a); 1 / ceil(a); 1 / round(-a)
                round(a); round(4503599627370497 * a) % 2; a < B; a <= B; a == B; a != B; a >= B; a > B; a * 1e-9 == 0
                a > 0 and B > 0; a > 0 or B > 0; not a > 0; if(a > 0, B, 3); known(a / B); known([a, B]); (a > 0) + (B > 0) * 2
                length([3, 4] * a); length([3, 4] / a); x(a * 2 * [1, B] * 3); z(-[1, a, B] + [1, 2, 3] - [B, 0, 1] - [0, 0, a])
                y(if(a > 0, [1, B], [2, 3])); [1, a] == [1, B]; [a, 0, 1] != [B, 0, 1]; distance([a, 1], [B, a]); angle([a, 1], [1, B])
                """.replace("B", "target.b").lines().flatMap(line -> Stream.of(line.split("; ")));
        Design design = ExportCase.design(
                "'inputs': [{'name': 'a', 'type': 'number'}, {'name': 'target.b', 'type': 'number'}]");
        List<TargetState> targets = numbers.stream()
                .map(b -> new TargetState("b = " + b, "", State.EMPTY.with("b", new Value.Scalar(b))))
                .toList();
        return ExportCase.of(
                "Operators",
                revealed(withFormulas(design, "target.f", formulas)),
                numbers.stream()
                        .map(a -> Situation.DEFAULTS
                                .withState(State.EMPTY.with("a", new Value.Scalar(a)))
                                .withTargets(targets))
                        .toList());
    }

    /** Has choices, aggregates, and formulas that read both the target in hand and the goal's. */
    private static ExportCase overTargets() {
        Design design = ExportCase.design("""
                'inputs': [{'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}, {'name': 'target.price', 'type': 'number'},
                  {'name': 'target.mood', 'type': 'choice', 'options': ['wild', 'Wary', 'calm']},
                  {'name': 'target.kind', 'type': 'choice', 'options': ['cat', 'dog'], 'default': 'dog'},
                  {'name': 'target.gap', 'type': 'number', 'formula': 'target.price - goalTarget.price'},
                  {'name': 'target.alias', 'type': 'number', 'formula': 'target.gap'}]""");
        Stream<String> formulas = """
                count('*'); count('dog'); count('Straße Σς', target.price > 1); sum('*', target.price); sum('ghost', 1)
                least('*', target.price); most('cat', target.price); least('ghost', 1); most('ghost', 1); sum('*', 1 / target.price)
                target.kind != 'cat'; count('*', target.kind == goalTarget.kind); mood == target.mood; if(target.price > 1, mood, 'wild') == target.mood
                sum('*', target.gap) + target.alias; most('*', target.f14 * goalTarget.f14); sum('*', target.f15 - goalTarget.f3)
                """.lines().flatMap(line -> Stream.of(line.split("; ")));
        return ExportCase.of(
                "Over targets",
                revealed(withFormulas(design, "target.f", formulas)),
                List.of(
                        Situation.DEFAULTS,
                        ExportCase.situation("""
                        {'state': {'mood': 'wary'}, 'targets': [{'kind': 'cat', 'state': {'price': 2, 'mood': 'wary'}},
                          {'state': {'price': 0.5}}, {'kind': 'dog', 'state': {'price': null, 'mood': null}},
                          {'kind': 'STRASSE σς', 'state': {'price': 3, 'mood': 'calm'}}, {'kind': 'horse', 'state': {'price': -1}}]}"""),
                        ExportCase.situation(
                                "{'targets': [{'state': {'price': 'Infinity'}}, {'state': {'price': '-Infinity'}}, {}]}")));
    }

    /** Has chains that would never end if a derived input were worked out twice, and formulas too deep for one expression. */
    private static ExportCase extremes() {
        Design design = ExportCase.design(
                "'inputs': [{'name': 'a', 'type': 'number'}, {'name': 'target.b', 'type': 'number'}]");
        design = withFormulas(design, "own", chain("a", "own# / 2 + own# / 2 + 1", 60));
        design = withFormulas(design, "target.each", chain("target.b", "target.each# / 2 + target.each# / 2 + 1", 60));
        design = withFormulas(design, "target.all", chain("target.b", "sum('*', target.all# - goalTarget.b) / 4", 28));
        design = withFormulas(
                design,
                "long",
                Stream.of(
                        "a" + "+a".repeat(1999),
                        "max(a" + ",1".repeat(1990) + ")",
                        "a" + "%7*3".repeat(200),
                        "-".repeat(60) + "a",
                        "sum('*', target.b" + "%7".repeat(300) + ")",
                        "a\n+ 1"));
        return ExportCase.of(
                "Extremes",
                revealed(design),
                List.of(
                        ExportCase.situation(
                                "{'state': {'a': 0.015625}, 'targets': [{'state': {'b': 1}}, {'state': {'b': -3}}, {'state': {'b': 0.5}}, {}]}")));
    }

    private static Stream<String> chain(String first, String next, int length) {
        return Stream.concat(Stream.of(first), IntStream.range(0, length).mapToObj(i -> next.replace("#", "" + i)));
    }

    /** Has each way in which a profile, a trait, a kind or a claim changes a row. */
    static ExportCase village() {
        Design design = ExportCase.design("""
                'inputs': [{'name': 'hunger', 'type': 'number', 'default': 0.4}, {'name': 'home', 'type': 'vector', 'size': 2},
                  {'name': 'target.comfort', 'type': 'number', 'default': 0.1}, {'name': 'target.dry', 'type': 'boolean', 'default': true},
                  {'name': 'fed', 'type': 'number', 'formula': '1 - hunger'},
                  {'name': 'target.cosy', 'type': 'number', 'formula': 'target.comfort * target.dry'}],
                'kinds': [{'name': 'bed', 'state': {'comfort': 0.9}}, {'name': 'ditch', 'state': {'dry': null}}],
                'considerations': [{'name': 'Hungry', 'input': 'hunger'}],
                'tasks': [{'name': 'Sleep', 'targets': '*', 'claim': true, 'minScore': 0.2, 'score': {'of': [{'input': 'target.cosy'}, {'input': 'fed'}]}},
                  {'name': 'Admire', 'targets': 'bed', 'score': {'curve': {'type': 'linear', 'from': 3, 'to': 0}}},
                  {'name': 'Eat', 'score': {'of': [{'use': 'Hungry'}]}}, {'name': 'Steal', 'weight': 0.3, 'score': {}}],
                'profiles': [{'name': 'Honest', 'tasks': ['Sleep', 'Eat'], 'multipliers': {'Steal': 2}, 'state': {'hunger': 0.6, 'home': null}},
                  {'name': 'Glutton', 'base': 'Honest', 'overrides': [{'use': 'Hungry', 'curve': {'type': 'linear', 'from': 0, 'to': 0.625}},
                    {'task': 'Sleep', 'priority': 1, 'momentum': 1}]},
                  {'name': 'Heir', 'base': 'Glutton', 'state': {'hunger': 0.2}, 'overrides': [{'task': 'Steal', 'cooldown': 5}]}],
                'traits': [{'name': 'Sly', 'tasks': ['Steal'], 'multipliers': {'Steal': 1.5}}, {'name': 'Idle', 'multipliers': {'Steal': 0.5, 'Eat': 0}}]""");
        String targets =
                "'targets': [{'id': 'a', 'kind': 'Bed', 'taken': true}, {'id': 'b', 'kind': 'bed', 'state': {'cosy': 0}},"
                        + " {'id': 'c', 'kind': 'ditch', 'taken': true}, {'id': 'd', 'kind': 'bed', 'taken': false, 'state': {'comfort': 0.5}}]";
        return ExportCase.of(
                "Village",
                design,
                Stream.of(
                                "'state': {'fed': 0}",
                                "'profile': 'Honest'",
                                "'profile': 'Honest', 'traits': ['Idle', 'sly', 'Sly']",
                                "'profile': 'Glutton', 'current': {'task': 'Sleep', 'target': 'd'}",
                                "'profile': 'Heir', 'traits': 'Idle'",
                                "'profile': 'Heir', 'state': {'hunger': 0.5}, 'cooling': [{'task': 'Sleep', 'target': 'a'}]")
                        .map(keys -> ExportCase.situation("{" + targets + ", " + keys + "}"))
                        .toList());
    }
}
