package dev.ponder.benchmarks;

import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.Value;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import javax.tools.ToolProvider;

/** A seeded random design, generated both as JSON and as the equivalent hand-written Java. */
final class TwinDesign {
    static final int INPUTS = 40;
    private static final int SCENARIOS = 20;
    private static final int CONSIDERATIONS = 5;

    private record Twin(String json, String java) {}

    private static final List<Twin> FORMULAS = List.of(
            new Twin("100 * r%s / (r%s + r%s + 1)", "100 * r[%s] / (r[%s] + r[%s] + 1)"),
            new Twin("clamp(r%s - r%s / 2 + 25, 0, 100)", "Math.min(Math.max(r[%s] - r[%s] / 2 + 25, 0), 100)"),
            new Twin("if(r%s > r%s and r%s < 70, r%s, 50)", "r[%s] > r[%s] && r[%s] < 70 ? r[%s] : 50"),
            new Twin(
                    "distance([r%s, r%s], [r%s, r%s])",
                    "Math.sqrt(square(r[%1$s] - r[%3$s]) + square(r[%2$s] - r[%4$s]))"),
            new Twin("max(r%s, r%s) * (1 - r%s / 200)", "Math.max(r[%s], r[%s]) * (1 - r[%s] / 200)"));

    private final Random random = new Random(1);
    private final List<Twin> goals = new ArrayList<>();
    private final List<Twin> formulas = new ArrayList<>();

    /** With {@code skippable} false, goals are means of equal weight, so the scorer cannot prune any. */
    TwinDesign(int size, boolean skippable) {
        for (int goal = 0; goal < size; goal++) {
            StringJoiner json = new StringJoiner(", ");
            StringJoiner java =
                    skippable ? new StringJoiner(" * ") : new StringJoiner(" + ", "(", ") / " + CONSIDERATIONS);
            for (int i = 0; i < CONSIDERATIONS; i++) {
                int input = random.nextInt(INPUTS);
                Twin curve = curve("x[" + input + "]");
                json.add("{'input': 'x%s', 'curve': {%s}}".formatted(input, curve.json()));
                java.add("(" + curve.java() + ")");
            }
            double weight = skippable ? random.nextDouble(0.5, 2) : 1;
            goals.add(new Twin(
                    "{'name': 'G%s', 'weight': %s, 'score': {'combine': '%s', 'of': [%s]}}"
                            .formatted(goal, weight, skippable ? "product" : "mean", json),
                    java + " * " + weight));
        }
    }

    /** Makes each input that the goals read a formula, of the kind that designers write, over inputs that the game sets. */
    TwinDesign withFormulas() {
        while (formulas.size() < INPUTS) {
            Twin pattern = FORMULAS.get(formulas.size() % FORMULAS.size());
            Object[] read = random.ints(4, 0, INPUTS).boxed().toArray();
            formulas.add(new Twin(pattern.json().formatted(read), pattern.java().formatted(read)));
        }
        return this;
    }

    Design design() {
        return DesignJson.read(new JsonText("the design", json()).value());
    }

    /** Returns it with scenarios that each set every input and expect the goal that wins. */
    Design withScenarios() {
        return withScenarios(SCENARIOS);
    }

    Design withScenarios(int count) {
        Design design = design();
        CompiledDesign compiled = Compilation.of(design).compiled();
        ScoringContext context =
                new ScoringContext(compiled.allGoals(), Blackboard.ofAgent(compiled), ScoringContext.Cooldowns.NONE);
        Candidate winner = new Candidate();
        List<Scenario> scenarios = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Map<String, Value> values = new LinkedHashMap<>();
            for (CompiledInput input : compiled.inputs()) {
                int number = random.nextInt(100);
                values.put(input.name(), new Value.Scalar(number));
                context.own().set(input.slot(), number);
            }
            GoalScoring.decide(context, winner);
            scenarios.add(new Scenario("S" + i, Situation.DEFAULTS.withState(new State(values)))
                    .withExpect(Expectation.NONE.withWinner(
                            compiled.tasks()[winner.goal().task()].name())));
        }
        return design.withScenarios(scenarios);
    }

    private String json() {
        StringJoiner inputs = new StringJoiner(", ");
        for (int i = 0; i < INPUTS; i++) {
            inputs.add("{'name': '%s%s', 'type': 'number', 'max': 100}".formatted(formulas.isEmpty() ? "x" : "r", i));
        }
        for (int i = 0; i < formulas.size(); i++) {
            inputs.add("{'name': 'x%s', 'type': 'number', 'formula': '%s'}"
                    .formatted(i, formulas.get(i).json()));
        }
        return "{'format': 1, 'inputs': [%s], 'tasks': %s}"
                .formatted(inputs, goals.stream().map(Twin::json).toList())
                .replace('\'', '"');
    }

    /** Compiles a method for each goal, with its numbers as constants, and returns what calls them all and picks the winner. */
    @SuppressWarnings("unchecked")
    ToIntFunction<double[]> plainJava() throws IOException, ReflectiveOperationException {
        StringBuilder methods = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < formulas.size(); i++) {
            calls.append("x[%s] = %s;\n".formatted(i, formulas.get(i).java()));
        }
        for (int i = 0; i < goals.size(); i++) {
            methods.append("static double g%s(double[] x) { return %s; }\n"
                    .formatted(i, goals.get(i).java()));
            calls.append("if ((score = g%s(x)) > best) { best = score; winner = %s; }\n".formatted(i, i));
        }
        Path folder = Files.createDirectories(Path.of("target", "plain"));
        Path source = Files.writeString(folder.resolve("Plain.java"), """
                public class Plain implements java.util.function.ToIntFunction<double[]> {
                static double clamp(double t) { return t < 0 ? 0 : t > 1 ? 1 : t; }
                static double square(double t) { return t * t; }
                %s
                final double[] derived = new double[%s];
                    public int applyAsInt(double[] r) {
                        double[] x = derived.length == 0 ? r : derived;
                double score, best = 0;
                int winner = -1;
                %s
                return winner;
                }
                }
                """.formatted(methods, formulas.size(), calls));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()) != 0) {
            throw new IllegalStateException(source + " does not compile");
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return (ToIntFunction<double[]>)
                    loader.loadClass("Plain").getConstructor().newInstance();
        }
    }

    private Twin curve(String x) {
        double low = random.nextDouble(-20, 10);
        double high = random.nextDouble(60, 100);
        double middle = random.nextDouble(30, 70);
        double width = random.nextDouble(15, 40);
        String ramp = "clamp((%s - %s) / %s)".formatted(x, low, high - low);
        return switch (random.nextInt(5)) {
            case 0 -> new Twin("'type': 'linear', 'from': %s, 'to': %s".formatted(low, high), ramp);
            case 1 ->
                new Twin(
                        "'type': 'power', 'from': %s, 'to': %s, 'exponent': 2".formatted(low, high),
                        "square(" + ramp + ")");
            case 2 ->
                new Twin(
                        "'type': 'logistic', 'midpoint': %s, 'steepness': %s".formatted(middle, 2 / width),
                        "1 / (1 + Math.exp(%s * (%s - %s)))".formatted(-2 / width, x, middle));
            case 3 ->
                new Twin(
                        "'type': 'gaussian', 'mean': %s, 'sigma': %s".formatted(middle, width),
                        "Math.exp(square(%s - %s) / %s)".formatted(x, middle, -2 * width * width));
            default ->
                new Twin(
                        "'type': 'decay', 'halfLife': %s".formatted(width),
                        "Math.pow(2, -Math.max(0, %s) / %s)".formatted(x, width));
        };
    }
}
