package dev.ponder.editor.exchange.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Member;
import dev.ponder.design.Profile;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.JsonValue;
import dev.ponder.file.SituationJson;
import dev.ponder.program.Combiner;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A design, and situations in which its exported code must do as Java does. */
record ExportCase(String name, Scorer scorer, List<Situation> situations) {
    /** More are tried with -Dponder.export.designs=100. */
    private static final int DESIGNS = Integer.getInteger("ponder.export.designs", 10);

    static final List<String> AWKWARD = List.of(
            "say \"hi\"",
            "line\nbreak\r",
            "*/ /*",
            "]] --[[",
            "ends in \\",
            "what??/",
            "??= ??'",
            "a\u2028b\u0085c",
            "\u202Eevil",
            "class",
            "end",
            "2nd",
            "巡逻",
            "Straße Σς",
            "🐑",
            "!",
            "?",
            "a b",
            "a-b",
            "aB",
            "@@name@@",
            "$1 %s \\u0022",
            "min",
            "max",
            "check",
            "PI",
            "P I",
            "TEXT",
            "near",
            "far",
            "IN",
            "small",
            "errno",
            "std",
            "unknown",
            "options",
            "State",
            "TargetState",
            "Goal",
            "Row",
            "System",
            "Math",
            "Equals",
            "self",
            "name",
            "other",
            "None",
            "Vec2",
            "7",
            "NaN",
            "x".repeat(600));

    static List<ExportCase> all() {
        List<ExportCase> cases = new ArrayList<>();
        for (int seed = 0; seed < DESIGNS; seed++) {
            cases.add(random("Design " + seed, RandomDesigns.design(seed), 20));
        }
        cases.addAll(List.of(
                random("Math", awkward(), 6), random("std", Design.EMPTY, 1), curves(), ties(), large(200, 300)));
        cases.addAll(SecondFormatCases.examples());
        cases.addAll(SecondFormatCases.random(0, DESIGNS));
        return cases;
    }

    static ExportCase large(int goals, int members) {
        String shared = times(
                members, "{'name': 'S#', 'input': 'i#', 'curve': {'type': 'points', 'points': [[-#, 0], [#.5, 1]]}}");
        return random(
                "Large",
                design(
                        "'inputs': [%s], 'considerations': [%s], 'tasks': [%s, {'name': 'All', 'score': {'combine': 'mean', 'of': [%s]}}]"
                                .formatted(
                                        times(members, "{'name': 'i#', 'type': 'number'}"),
                                        shared,
                                        times(goals, "{'name': 'G#', 'weight': 0.#, 'score': {'of': [{'use': 'S7'}]}}"),
                                        times(members, "{'use': 'S#'}"))),
                2);
    }

    /** Takes the keys of a design, in which single quotes stand for double ones. */
    static Design design(String keys) {
        return DesignJson.read(json("{'format': 1, " + keys + "}"));
    }

    static Situation situation(String text) {
        return SituationJson.read(json(text));
    }

    private static JsonValue json(String text) {
        return new JsonText("test", text.replace('\'', '"')).value();
    }

    private static String times(int count, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("#", "" + i))
                .collect(joining(", "));
    }

    private static ExportCase random(String name, Design design, int situations) {
        return of(
                name,
                design,
                IntStream.range(0, situations)
                        .mapToObj(seed -> RandomDesigns.situation(design, seed))
                        .toList());
    }

    static ExportCase of(String name, Design design, List<Situation> situations) {
        Scorer scorer = new Scorer(design);
        assertThat(scorer.check().errors()).isEmpty();
        return new ExportCase(name, scorer, situations);
    }

    /** Has each awkward text as every kind of name and note. */
    private static Design awkward() {
        List<Input> inputs = new ArrayList<>();
        List<Member> shared = new ArrayList<>();
        List<Task> tasks = new ArrayList<>();
        for (String name : AWKWARD) {
            inputs.add(new Input(name, InputType.NUMBER).withNote(name).withUnit(name));
            inputs.add(new Input("target." + name, InputType.CHOICE)
                    .withOptions(inputs.size() == 1 ? AWKWARD : List.of(name)));
            shared.add(new Consideration(name, new InputExpression(name), null).withNote(name));
            Member choice = new Consideration(
                    name,
                    new InputExpression("target." + name),
                    new Curve(new Table(List.of(new Table.Entry(name, 0.5)))));
            Group score = Group.EMPTY.withCombiner(Combiner.MEAN).withMembers(List.of(new Use(name, 1, false), choice));
            tasks.add(new Task(name, score)
                    .withNote(name)
                    .withSettings(GoalSettings.DEFAULT.withTargets(List.of(name, "wolf"))));
        }
        inputs.add(new Input("a vector", InputType.VECTOR).withSize(2).withDefaultValue(Value.UNKNOWN));
        return Design.EMPTY
                .withNote(String.join("\n", AWKWARD))
                .withInputs(inputs)
                .withShared(shared)
                .withTasks(tasks)
                .withProfiles(AWKWARD.stream()
                        .map(name -> new Profile(name).withNote(name).withMultipliers(Map.of(name, 2.0)))
                        .toList());
    }

    /** Has a goal for each curve, measure and combiner alone, where no other member can hide a fault. */
    private static ExportCase curves() {
        Stream<String> curves = Stream.concat(
                Stream.of(
                        "'linear', 'from': 5, 'to': -5, 'low': 0.9, 'high': 0.2",
                        "'power', 'from': -8, 'to': 8, 'exponent': 2.5",
                        "'logistic', 'midpoint': 1, 'steepness': -0.7",
                        "'gaussian', 'mean': 1, 'sigma': 3",
                        "'step', 'threshold': 0.7",
                        "'decay', 'from': -1, 'halfLife': 2",
                        "'points', 'points': [[0, 0.5]]",
                        "'points', 'points': [[-9, 0], [0, 1], [7, 0.3]]",
                        "'points', 'smooth': true, 'points': [[-9, 0], [-4, 0.1], [0, 0.9], [2, 0.9], [5, 0.6], [9, 0]]"),
                Stream.of(Parametric.Form.values())
                        .map(form ->
                                "'iaus', 'shape': '%s', 'from': -9, 'to': 9, 'slope': 0.8, 'exponent': 1.5, 'xShift': 0.1, 'yShift': 0.05"
                                        .formatted(form.word())));
        Stream<String> expressions = Stream.of(
                "'n', 'period': 3",
                "'v', 'measure': 'x'",
                "'v', 'measure': 'y'",
                "'v', 'measure': 'z'",
                "'v', 'measure': 'length'",
                "'v', 'measure': 'distance', 'to': 'w'",
                "'v', 'measure': 'angle', 'to': 'w'",
                "'v', 'measure': 'angle', 'to': [1, 2, 3], 'from': 'w'");
        List<String> groups = Stream.of(
                        curves.map(curve -> "'of': [{'input': 'n', 'curve': {'type': " + curve + "}}]"),
                        expressions.map(expression -> "'of': [{'input': " + expression
                                + ", 'curve': {'type': 'linear', 'from': -20, 'to': 200, 'low': 0.1}}]"),
                        Stream.of(Combiner.values())
                                .map(combiner ->
                                        "'combine': '%s', 'of': [{'use': 'A', 'weight': 0.5}, {'use': 'B', 'weight': 0.3}, {'input': 'n', 'muted': true}]"
                                                .formatted(combiner.word())))
                .flatMap(stream -> stream)
                .toList();
        return random(
                "Curves",
                design("""
  'inputs': [{'name': 'n', 'type': 'number', 'default': 0.699999988}, {'name': 'v', 'type': 'vector'}, {'name': 'w', 'type': 'vector'}],
  'considerations': [{'name': 'A', 'input': 'n', 'curve': {'type': 'linear', 'from': -11, 'to': 11}},
    {'name': 'B', 'input': 'v', 'measure': 'x', 'curve': {'type': 'linear', 'from': 11, 'to': -11}}],
  'tasks': [%s]""".formatted(IntStream.range(0, groups.size())
                        .mapToObj(i -> "{'name': 'G" + i + "', 'score': {" + groups.get(i) + "}}")
                        .collect(joining(", ")))),
                100);
    }

    /** Has weights that round to the even neighbour, and every way to settle a tie. */
    private static ExportCase ties() {
        Design design = design("""
  'inputs': [{'name': 'target.kind', 'type': 'choice', 'options': ['cat', 'dog'], 'default': 'dog'},
    {'name': 'far', 'type': 'number', 'default': 'Infinity'}],
  'tasks': [{'name': 'Two', 'weight': 2e-9, 'score': {}}, {'name': 'Two and a half', 'weight': 2.5e-9, 'score': {}},
    {'name': 'Three and a half', 'weight': 3.5e-9, 'score': {}}, {'name': 'Four', 'weight': 4e-9, 'score': {}},
    {'name': 'Idle', 'score': {}}, {'name': 'Noisy', 'weight': 1.0000000001, 'score': {}},
    {'name': 'Huge', 'weight': 1e300, 'priority': -2147483648, 'score': {}},
    {'name': 'Pet', 'targets': ['*'], 'score': {}}, {'name': 'Ride', 'targets': ['horse'], 'score': {}},
    {'name': 'Feed', 'targets': ['*'], 'minScore': 0.5, 'momentum': 0.5, 'score': {'of': [{'input': 'target.kind',
      'curve': {'type': 'table', 'values': {'cat': 1, 'dog': 0.5}, 'low': 0.0, 'high': 1}}]}},
    {'name': 'Judge', 'targets': ['*'], 'score': {'of': [{'input': 'target.kind',
      'curve': {'type': 'table', 'values': {'cat': 1}, 'low': 0.25}}]}}]""");
        String targets =
                "'targets': [{'id': 'a', 'kind': 'Cat'}, {'id': 'b'}, {'id': 'b', 'kind': 'horse'}, {'id': '', 'kind': 'other'}]";
        List<Situation> situations = new ArrayList<>(Stream.of(
                        "'current': 'Noisy'",
                        "'current': 'Pet'",
                        "'current': {'task': 'Pet', 'target': 'b'}",
                        "'current': {'task': 'Feed', 'target': 'b'}",
                        "'current': {'task': 'Noisy', 'target': 'gone'}",
                        "'cooling': ['Pet', {'task': 'Idle', 'target': 'a'}, {'task': 'Feed', 'target': 'a'}]")
                .map(keys -> situation("{" + targets + ", " + keys + "}"))
                .toList());
        situations.add(situation("{'current': 'Ride', 'cooling': ['Feed'], 'state': {'far': 0.30000000000000004}}"));
        situations.add(Situation.DEFAULTS.withTargets(AWKWARD.stream()
                .map(id -> new TargetState(id, "cat", State.EMPTY))
                .toList()));
        return of("Ties", design, situations);
    }
}
