package dev.ponder.design;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.compile.Compilation;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.CompiledDesign;
import dev.ponder.score.Blackboard;
import dev.ponder.score.TermScoring;
import dev.ponder.situation.Situation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final String INPUT = "'inputs': [{'name': 'x', 'type': 'number', 'default': 1}], ";

    private static String repeated(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(joining(", "));
    }

    private static String nested(int depth) {
        return "'tasks': [{'name': 'Top', 'score': " + "{'of': [".repeat(depth) + "]}".repeat(depth) + "}]";
    }

    /** Makes a goal that uses the first of a chain of shared groups, each of which uses the next so many times. */
    private static Design chain(int length, int times, String last) {
        return Examples.design(INPUT + "'considerations': ["
                + repeated(
                        length,
                        i -> "{'name': 'G" + i + "', 'of': [" + repeated(times, unused -> "{'use': 'G" + (i + 1) + "'}")
                                + "]}")
                + ", {'name': 'G" + length + "', " + last
                + "}], 'tasks': [{'name': 'Top', 'score': {'of': [{'use': 'G0'}]}}]");
    }

    private static Design taskChain(int depth) {
        return Examples.design("'tasks': ["
                + repeated(depth - 1, i -> "{'name': 'T" + i + "', 'kind': 'compound', 'steps': ['T" + (i + 1) + "']}")
                + ", {'name': 'T" + (depth - 1) + "'}]");
    }

    private static void assertBrokenBy(Design design, String words) {
        assertThat(Examples.problems(design))
                .singleElement()
                .asString()
                .startsWith("error")
                .contains(words)
                .hasSizeLessThan(500);
        CompiledDesign compiled = Compilation.of(design).compiled();
        assertThat(compiled.allGoals().goal(compiled.task("Top").index()).score())
                .isNull();
    }

    @Test
    void groupsNestThirtyTwoDeep() {
        CompiledDesign deepest = Compilation.of(Examples.design(nested(32))).compiled();
        assertThat(Examples.problems(Examples.design(nested(32)))).noneMatch(problem -> problem.startsWith("error"));
        assertThat(TermScoring.score(deepest.allGoals().goals()[0].score(), Blackboard.ofAgent(deepest), null))
                .isEqualTo(1);
        assertBrokenBy(Examples.design(nested(33)), "groups are nested too deep");
        assertThatThrownBy(() -> Examples.design(nested(20_000)))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining("groups are nested too deep");
    }

    @Test
    void depthIsCountedThroughUses() {
        assertThat(Examples.problems(chain(31, 1, "'input': 'x'"))).isEmpty();
        assertBrokenBy(chain(32, 1, "'input': 'x'"), "groups are nested too deep");
    }

    @Test
    void aVeryLongChainOrLoopOfUsesIsOneShortError() {
        assertBrokenBy(chain(10_000, 1, "'input': 'x'"), "groups are nested too deep");
        assertBrokenBy(chain(10_000, 1, "'of': [{'use': 'G0'}]"), "in a loop: 'G0' > 'G1' > 'G2'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'input': 'x'", "'of': []"})
    void sharedEntriesThatDoubleAtEachOfThirtyLevelsAreTooMany(String last) {
        assertBrokenBy(chain(30, 2, last), "too many considerations");
    }

    @Test
    void aMillionConsiderationsAreCountedOverAllGoals() {
        Design million = chain(6, 10, "'input': 'x'");
        Task oneMore = new Task("More", Group.EMPTY.withMembers(List.of(new Use("G6", 1, false))));

        assertThat(Examples.problems(million)).isEmpty();
        assertThat(Examples.problems(million.withTasks(List.of(million.tasks().get(0), oneMore))))
                .singleElement()
                .asString()
                .startsWith("error: task 'More': there are too many considerations");
    }

    private static String written(int count, String member) {
        return "'of': [" + (member + ",").repeat(count) + "]";
    }

    @Test
    void aFileHoldsAsManyValuesAsTheHeapHasRoomFor() {
        assertThat(new JsonText("big", "[" + "null,".repeat(5_000_000) + "]")
                        .value()
                        .json()
                        .size())
                .isEqualTo(5_000_000);
    }

    @Test
    void mutedMembersAndTheArgsOfATaskDoNotCountTowardsALimit() {
        String million = "'considerations': [{'name': 'Many', " + written(1000, "{'input': 'x'}")
                + "}], 'tasks': [{'name': 'A', 'score': {"
                + written(1000, "{'use': 'Many'}, {'input': 'x', 'muted': true}")
                + "}}, {'name': 'B', 'score': {}, 'muted': true}, {'name': 'C', 'args': {'score': {}, 'targets': ["
                + "{},".repeat(10_001) + "]}}]";

        assertThat(Examples.problems(Examples.design(INPUT + million))).isEmpty();
    }

    @Test
    void tasksNestThirtyTwoDeep() {
        assertThat(Examples.problems(taskChain(32))).isEmpty();
        assertThat(Examples.problems(taskChain(33)))
                .containsExactly("error: task 'T0': tasks are nested too deep: the limit is 32");
        assertThat(Examples.problems(taskChain(10_000)))
                .singleElement()
                .asString()
                .contains("tasks are nested too deep");
    }

    @Test
    void aSituationHoldsTenThousandTargets() {
        IntFunction<Situation> crowd =
                size -> Examples.situation("{'targets': [" + repeated(size, i -> "{'id': " + i + "}") + "]}");

        assertThat(crowd.apply(10_000).targets()).hasSize(10_000);
        assertThatThrownBy(() -> crowd.apply(10_001))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining("too many targets");
    }

    @Test
    void aFileHoldsThirtyTwoMebibytes(@TempDir Path folder) throws IOException {
        String design = "{\"format\": 1}";
        Path file = Files.writeString(
                folder.resolve("big.ponder.json"), design + " ".repeat(32 * 1024 * 1024 - design.length()));
        assertThat(DesignJson.read(JsonText.read(file).value())).isEqualTo(Design.EMPTY);

        Files.writeString(file, " ", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> DesignJson.read(JsonText.read(file).value()))
                .hasMessage(file + ": it is too large: the limit is 32 MiB");
    }

    @Test
    void otherValuesCannotNestWithoutEnd() {
        assertThatThrownBy(() -> Examples.design("'tasks': [{'name': 'T', 'args': " + "[".repeat(20_000)))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining("values are nested too deep");
    }
}
