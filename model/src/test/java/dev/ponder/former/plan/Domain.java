package dev.ponder.former.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A design written for a test, whose first task is the goal. A task is its name and then its keys as JSON, in which {@code <a>},
 * {@code <!a>} and {@code <wood >= 2>} are conditions, {@code <at~desk < 1>} is one on a distance, and {@code <wood += 1>} and
 * {@code <wood := 1>} are effects.
 */
final class Domain {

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

    final Planner planner;

    private Domain(Scorer scorer) {
        planner = new Planner(scorer);
    }

    static Domain of(String... tasks) {
        return of(Stream.of(tasks));
    }

    static Domain of(Stream<String> tasks) {
        return new Domain(Examples.scorer(keys(tasks)));
    }

    static Domain withErrors(Stream<String> tasks) {
        Scorer scorer = new Scorer(Examples.design(keys(tasks)));
        assertThat(scorer.check().errors()).isNotEmpty();
        return new Domain(scorer);
    }

    Request request(String situation) {
        Scene scene = Scene.of(planner.scorer(), Examples.situation(situation));
        return new Request(
                        0,
                        scene.own(),
                        scene.targets().isEmpty() ? null : scene.targets().get(0))
                .explained();
    }

    Plan plan(String state) {
        return planner.plan(request("{'state': {" + state + "}}"));
    }

    Plan plan() {
        return plan("");
    }

    /** Returns the steps with spaces between them, or else the result. */
    String steps(String state) {
        return summary(plan(state));
    }

    String steps() {
        return steps("");
    }

    static String summary(Plan plan) {
        return plan.result() == Result.PLAN
                ? String.join(" ", plan.steps())
                : plan.result().word();
    }

    static List<String> reasons(List<Blocker> blocked) {
        return blocked.stream()
                .map(blocker -> blocker.check() + ": " + blocker.why())
                .toList();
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
