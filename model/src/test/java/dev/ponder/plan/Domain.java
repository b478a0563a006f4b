package dev.ponder.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.compile.Compilation;
import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A design written for a test, whose first task is the goal. A task is its name and then its keys as JSON, in which {@code <a>},
 * {@code <!a>} and {@code <wood >= 2>} are conditions, {@code <at~desk < 1>} is one on a distance, and {@code <wood += 1>} and
 * {@code <wood := 1>} are effects.
 */
public final class Domain {

    private static final Pattern SHORTHAND = Pattern.compile("<(!?)([\\w.]+)(?:~([\\w.]+))?(?: (\\S+) ([^>]+))?>");
    private static final String INPUTS = """
            {'name': 'lucky', 'type': 'predicate'}, {'name': 'room', 'type': 'choice', 'options': ['hall', 'den', 'yard']},
            {'name': 'wood', 'type': 'number'}, {'name': 'gold', 'type': 'number'}, {'name': 'at', 'type': 'vector', 'size': 2},
            {'name': 'desk', 'type': 'vector', 'size': 2, 'default': [9, 0]}, {'name': 'shelf', 'type': 'vector', 'size': 2, 'default': [0, 9]},
            {'name': 'target.open', 'type': 'boolean'},
            """
            + IntStream.rangeClosed('a', 'z')
                    .mapToObj(name -> "{'name': '%c', 'type': 'boolean'}".formatted(name))
                    .collect(joining(", "));

    final Compilation compilation;
    final Planner planner;

    Domain(Design design) {
        compilation = Compilation.of(design);
        planner = new Planner(compilation.compiled());
    }

    public static Design design(Stream<String> tasks) {
        return Examples.design(keys(tasks));
    }

    static Domain of(String... tasks) {
        return of(Stream.of(tasks));
    }

    static Domain of(Stream<String> tasks) {
        Domain domain = new Domain(design(tasks));
        assertThat(domain.compilation.check().errors()).isEmpty();
        return domain;
    }

    static Domain withErrors(Stream<String> tasks) {
        Domain domain = new Domain(design(tasks));
        assertThat(domain.compilation.check().errors()).isNotEmpty();
        return domain;
    }

    /** Aims the goal at the situation's first target, if it has one. */
    PlanningProblem problem(int goal, String situation) {
        Situation given = Examples.situation(situation);
        Blackboard own = fill(Blackboard.ofAgent(compilation.compiled()), given.state(), false);
        Blackboard target = given.targets().isEmpty()
                ? null
                : fill(
                        own.newTarget(compilation.compiled(), "t", ""),
                        given.targets().get(0).state(),
                        true);
        return new PlanningProblem().reset(goal, own, target);
    }

    PlanningProblem problem(String state) {
        return problem(0, "{'state': {" + state + "}}");
    }

    /** Returns the steps with spaces between them, or else the result. */
    String steps(PlanningProblem problem) {
        PlanResult result = planner.solve(problem);
        return result == PlanResult.PLAN
                ? IntStream.range(0, planner.plan().size())
                        .mapToObj(this::task)
                        .filter(task -> task.kind() == TaskKind.SIMPLE)
                        .map(CompiledTask::name)
                        .collect(joining(" "))
                : result.word();
    }

    String steps(String state) {
        return steps(problem(state));
    }

    String steps() {
        return steps("");
    }

    /** Returns the last plan, with what is inside a task in brackets and a plus before each helper. */
    String tree() {
        return tree(0, planner.plan().size());
    }

    int indexOf(String task) {
        return compilation.compiled().task(task).index();
    }

    CompiledTask task(int node) {
        return compilation.compiled().tasks()[planner.plan().task(node)];
    }

    private String tree(int from, int to) {
        Plan plan = planner.plan();
        return IntStream.iterate(from, node -> node < to, plan::end)
                .mapToObj(node -> (plan.isHelper(node) ? "+" : "")
                        + task(node).name()
                        + (plan.end(node) == node + 1 ? "" : "(" + tree(node + 1, plan.end(node)) + ")"))
                .collect(joining(" "));
    }

    private Blackboard fill(Blackboard board, State state, boolean ofTarget) {
        state.values().forEach((key, value) -> {
            Input input = compilation.catalog().stateInput(key, ofTarget);
            board.set(compilation.compiled().input(input.name()), InputCompiler.encode(input, value));
        });
        return board;
    }

    private static String keys(Stream<String> tasks) {
        return tasks.map(task -> task.replaceFirst("^(\\w+) ?", "'name': '$1', "))
                .map(task -> SHORTHAND.matcher(task).replaceAll(Domain::expand))
                .collect(joining("}, {", "'inputs': [" + INPUTS + "], 'tasks': [{", "}]"));
    }

    private static String expand(MatchResult found) {
        String input = "{'input': '" + found.group(2) + "', "
                + (found.group(3) == null ? "" : "'measure': 'distance', 'to': '" + found.group(3) + "', ");
        if (found.group(4) == null) {
            return input + "'value': " + found.group(1).isEmpty() + "}";
        }
        return input
                + switch (found.group(4)) {
                    case "+=" -> "'add': ";
                    case ":=" -> "'set': ";
                    default -> "'op': '" + found.group(4) + "', 'value': ";
                }
                + found.group(5) + "}";
    }
}
