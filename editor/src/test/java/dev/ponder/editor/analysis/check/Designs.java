package dev.ponder.editor.analysis.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.design.Design;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.Scorers;
import java.util.List;
import java.util.stream.Stream;

/** Small designs for the checks, written with single quotes. */
final class Designs {
    static final String X = "{'name': 'x', 'type': 'number', 'max': 100}";
    static final String IDLE = "{'name': 'Idle', 'weight': 0.25, 'score': {}}";

    private Designs() {}

    static CheckResults check(Design design) {
        return CheckResults.of(new Scorer(design));
    }

    /** Returns the warnings for a design with no errors, each with its place. */
    static List<String> warnings(String inputs, String tasks, String... more) {
        Design design = Scorers.of("'inputs': [" + inputs + "], 'tasks': [" + tasks + "]"
                        + Stream.of(more).map(key -> ", " + key).collect(joining()))
                .design();
        CheckResults checkResults = check(design);
        assertThat(checkResults.unsettled()).isZero();
        return checkResults.findings().stream()
                .map(finding -> finding.problem().describe(design).replace('"', '\''))
                .toList();
    }

    static String goal(String name, String keys, String... members) {
        return "{'name': '%s', %s'score': {'of': [%s]}}"
                .formatted(name, keys.isEmpty() ? "" : keys + ", ", String.join(", ", members));
    }

    static String ramp(String input, double from, double to) {
        return "{'input': '%s', 'curve': {'type': 'linear', 'from': %s, 'to': %s}}".formatted(input, from, to);
    }

    static String above(String input, double threshold) {
        return "{'input': '%s', 'curve': {'type': 'step', 'threshold': %s}}".formatted(input, threshold);
    }

    static String below(String input, double threshold) {
        return "{'input': '%s', 'curve': {'type': 'step', 'threshold': %s, 'low': 1, 'high': 0}}"
                .formatted(input, threshold);
    }

    static void assertOne(List<String> warnings, String... words) {
        assertThat(warnings).singleElement().asString().contains(words);
    }
}
