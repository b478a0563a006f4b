package dev.ponder.editor.analysis.check;

import static dev.ponder.editor.analysis.check.Designs.IDLE;
import static dev.ponder.editor.analysis.check.Designs.X;
import static dev.ponder.editor.analysis.check.Designs.assertOne;
import static dev.ponder.editor.analysis.check.Designs.below;
import static dev.ponder.editor.analysis.check.Designs.check;
import static dev.ponder.editor.analysis.check.Designs.goal;
import static dev.ponder.editor.analysis.check.Designs.ramp;
import static dev.ponder.editor.analysis.check.Designs.warnings;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks that look at one part of a design. */
class StaticChecksTest {
    private static final String RISING = ramp("x", 0, 100);
    private static final String MOOD = "{'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}";

    private static List<String> withMember(String inputs, String member, String... more) {
        return warnings(inputs, IDLE + "," + goal("Act", "'cooldown': 1", member), more);
    }

    @Test
    void aCurveOutsideItsInputsRangeIsFlat() {
        assertOne(withMember(X, ramp("x", 300, 200)), "task 'Act' > 'x'", "flat at 1", "0 to 100");
        assertThat(withMember(X, ramp("x", 300, 99))).isEmpty();
        assertThat(withMember(X.replace("}", ", 'default': 600}"), ramp("x", 300, 200)))
                .isEmpty();
        assertThat(withMember(X, ramp("x", 300, 200).replace("}}", "}, 'muted': true}")))
                .isEmpty();
    }

    @Test
    void aNarrowPeakOrASmallTieBreakerIsNotFlat() {
        assertThat(withMember(X, "{'input': 'x', 'curve': {'type': 'gaussian', 'mean': 33.3, 'sigma': 0.001}}"))
                .isEmpty();
        assertThat(withMember(X, "{'input': 'x', 'curve': {'type': 'linear', 'from': 0, 'to': 100, 'low': 0.9999}}"))
                .isEmpty();
    }

    @Test
    void aMeasureHasARangeOfItsOwn() {
        String at = "{'name': 'at', 'type': 'vector', 'size': 2, 'max': 10}";
        assertThat(withMember(at, below("at", 13).replace("'curve'", "'measure': 'length', 'curve'")))
                .isEmpty();
        assertOne(withMember(at, below("at", 13).replace("'curve'", "'measure': 'x', 'curve'")), "flat");
    }

    @Test
    void aTableIsFlatOnlyIfAllItsOptionsAgree() {
        String table = "{'input': 'mood', 'curve': {'type': 'table', 'values': {'calm': 0.5, 'wary': %s}}}";
        assertOne(withMember(MOOD, table.formatted(0.5)), "flat at 0.5 for every value of mood");
        assertThat(withMember(MOOD, table.formatted(0.51))).isEmpty();
        assertThat(withMember(MOOD.replace("}", ", 'default': null}"), table.formatted(0.5)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"product,1", "compensated,1", "geometric,1", "min,1", "max,1", "mean,0", "sum,0"})
    void onlyMeanAndSumUseWeights(String combiner, int expected) {
        assertThat(withMember(
                        X, "{'combine': '%s', 'of': [{'input': 'x', 'weight': 2}, %s]}".formatted(combiner, RISING)))
                .hasSize(expected)
                .allMatch(warning -> warning.contains("weight of 2 is ignored by the combiner " + combiner));
    }

    @Test
    void aSharedEntrysOwnWeightIsIgnored() {
        assertOne(
                withMember(X, "{'use': 'Keen'}", "'considerations': [{'name': 'Keen', 'input': 'x', 'weight': 2}]"),
                "shared consideration 'Keen'",
                "each use");
    }

    @Test
    void whatNothingNamesIsUnused() {
        assertOne(warnings(X, IDLE, "'scenarios': [{'name': 'Set', 'state': {'x': 1}}]"), "input 'x'", "unused");
        assertOne(
                warnings(X, IDLE, "'considerations': [{'name': 'Keen', 'input': 'x'}]"),
                "shared consideration 'Keen'",
                "unused");
        assertOne(
                warnings("", IDLE + ", {'name': 'Tour', 'kind': 'compound', 'steps': ['Walk']}, {'name': 'Walk'}"),
                "task 'Tour'",
                "unused");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'pre': [{'input': 'At', 'value': [0, 0]}], 'score': {}",
                        "'effects': [{'input': 'at', 'set': [0, 0]}], 'score': {}",
                "'score': {'of': [{'input': 'at', 'measure': 'x', 'muted': true}]}",
                        "'muted': true, 'score': {'of': [{'input': 'at', 'measure': 'x'}]}"
            })
    void anInputMayBeUsedInOtherWays(String keys) {
        assertThat(warnings("{'name': 'at', 'type': 'vector', 'size': 2}", "{'name': 'Act', " + keys + "}"))
                .isEmpty();
    }

    @Test
    void aHelperIsUsedIfAPlanCouldNeedIt() {
        String inputs = "{'name': 'fed', 'type': 'boolean'}, {'name': 'coins', 'type': 'number'}";
        String tasks =
                "{'name': 'Live', 'pre': [{'input': 'fed'}], 'score': {}}, {'name': 'Buy', 'pre': [{'input': 'coins', 'op': '>', 'value': 1}], 'post': [{'input': 'fed'}]},"
                        + "{'name': 'Work', %s'effects': [{'input': 'coins', 'add': 1}]}";
        assertThat(warnings(inputs, tasks.formatted(""))).isEmpty();
        assertOne(warnings(inputs, tasks.formatted("'helper': false, ")), "task 'Work'", "unused");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
pre x < 3; pre x > 5 | start
pre x < 3; while x >= 3 | start
pre x <= 3; while x >= 3 |
pre x <= 3; pre x >= 3; pre x != 3 | start
post x == 1; post x == 2 | succeed
pre x == 1; post x == 2 |
while x < 3; post x > 5 |
pre mood != "calm"; pre mood != "wary" | start
pre mood != "calm"; pre mood == "Wary" |
pre at == [1,2]; pre at == [1,3] | start
pre at == [1,2]; pre at != [1,3] |
""")
    void conditionsThatMustHoldTogetherMayNotContradict(String conditions, String never) {
        String keys = Stream.of(conditions.split("; "))
                .map(condition -> condition.split(" "))
                .collect(Collectors.groupingBy(
                        words -> words[0],
                        Collectors.mapping(
                                words -> "{'input': '%s', 'op': '%s', 'value': %s}"
                                        .formatted(words[1], words[2], words[3]),
                                joining(","))))
                .entrySet()
                .stream()
                .map(list -> "'" + list.getKey() + "': [" + list.getValue() + "]")
                .collect(joining(","));
        assertThat(warnings(X + "," + MOOD + ", {'name': 'at', 'type': 'vector', 'size': 2}", goal("Act", keys)))
                .filteredOn(warning -> !warning.contains("unused"))
                .hasSize(never == null ? 0 : 1)
                .allMatch(warning -> warning.startsWith("task 'Act': it can never " + never));
    }

    @Test
    void aMistakeIsNotRepeatedAsAWarning() {
        Design design =
                Examples.design("'inputs': [" + X + "," + X + ", {'name': 'none', 'type': 'choice'}], 'tasks': ["
                        + goal("Act", "", ramp("x", 5, 5), "{'input': 'none'}", "{'use': 'Gone', 'weight': 0}") + "]");
        assertThat(check(design).findings()).isEmpty();
    }
}
