package dev.ponder.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledMember;
import dev.ponder.program.CompiledTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilationTest {
    private static CompiledDesign compile(String tasks) {
        return Compilation.of(Examples.design("""
                'inputs': [{'name': 'x', 'type': 'number'}, {'name': 'target.y', 'type': 'number'}, {'name': 'v', 'type': 'vector', 'size': 2},
                  {'name': 'seen', 'type': 'predicate'}, {'name': 'c', 'type': 'choice', 'options': ['a', 'b'], 'default': 'b'}],
                'tasks': [%s]""".formatted(tasks))).compiled();
    }

    @Test
    void anAgentsInputsAndATargetsEachFillTheirOwnSlots() {
        CompiledDesign design = compile("");

        assertThat(design.inputs()).extracting(CompiledInput::slot).containsExactly(0, 0, 1, 3, 4);
        assertThat(design.defaults(false)).containsExactly(0, 0, 0, 0, 1);
        assertThat(design.defaults(true)).containsExactly(0);
    }

    @Test
    void membersAreScoredCheapestFirstAndMutedOnesNotAtAll() {
        CompiledDesign design = compile("""
                {'name': 'G', 'score': {'of': [{'input': 'seen'}, {'input': 'x', 'curve': {'type': 'decay', 'halfLife': 1}},
                  {'input': 'x', 'muted': true}, {'input': 'x'}]}}""");

        assertThat(design.allGoals().goals()[0].score().members())
                .extracting(CompiledMember::position)
                .containsExactly(3, 1, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'x', 'op': '<', 'value': 1       | 'x', 'op': '>', 'value': 0       | true
            'x', 'op': '<=', 'value': 1      | 'x', 'op': '>=', 'value': 1      | true
            'x', 'op': '<', 'value': 1       | 'x', 'op': '>=', 'value': 1      | false
            'c', 'op': '!=', 'value': 'a'    | 'c', 'op': '!=', 'value': 'b'    | false
            'v', 'value': [1, 2]             | 'v', 'value': [1, 3]             | false
            'v', 'op': '!=', 'value': [1, 2] | 'v', 'value': [1, 2]             | false
            'v', 'value': [1, 2]             | 'v', 'op': '!=', 'value': [1, 3] | true
            """)
    void aTaskWhoseConditionsContradictEachOtherCannotBePlanned(String pre, String during, boolean plannable) {
        CompiledDesign design =
                compile("{'name': 'T', 'pre': [{'input': %s}], 'while': [{'input': %s}]}".formatted(pre, during));

        assertThat(design.task("t").plannable()).isEqualTo(plannable);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'effects': [{'input': 'x', 'add': 2}, {'input': 'x', 'add': 3}]               | true  | 5   | 0
            'effects': [{'input': 'x', 'set': 2}, {'input': 'x', 'add': 3}]               | false | 5   | 0
            'effects': [{'input': 'x', 'add': 2}], 'post': [{'input': 'x', 'value': 9}]   | true  | 2   | 0
            'post': [{'input': 'x', 'value': 9}]                                          | false | 9   | 0
            'post': [{'input': 'c', 'op': '!=', 'value': 'a'}]                            | false | 1   | 0
            'post': [{'input': 'x', 'op': '>', 'value': 9}]                               | false | NaN | 1
            'post': [{'input': 'x', 'value': 8}, {'input': 'x', 'value': 9}]              | false | NaN | 0
            """)
    void effectsAndPostsMakeOneEffectForAnInput(String keys, boolean adds, double value, int promises) {
        CompiledTask.Rules rules =
                compile("{'name': 'T', " + keys + "}").task("T").rules();

        assertThat(rules.effects()).singleElement().satisfies(effect -> {
            assertThat(effect.adds()).isEqualTo(adds);
            assertThat(effect.value().constant()).containsExactly(value);
        });
        assertThat(rules.promises()).hasSize(promises);
    }

    @Test
    void noLoopAndNoTaskNestedTooDeepIsLeftForThePlanner() {
        String chain = IntStream.range(0, 70)
                .mapToObj(i -> "{'name': 'N%s', 'kind': 'compound', 'steps': ['N%s']}".formatted(i + 1, i))
                .collect(Collectors.joining(", "));
        CompiledDesign design = compile("""
                {'name': 'A', 'kind': 'compound', 'steps': ['A', 'B']}, {'name': 'B', 'kind': 'compound', 'steps': ['A', 'C']},
                {'name': 'C', 'kind': 'compound', 'steps': ['B']}, {'name': 'N0'},""" + chain);

        assertThat(design.tasks())
                .filteredOn(CompiledTask::plannable)
                .hasSize(CompiledDesign.MAX_DEPTH)
                .allMatch(task -> task.name().startsWith("N"));
        assertThat(design.tasks())
                .allMatch(task -> task.plannable() || task.body().children().length == 0);
    }
}
