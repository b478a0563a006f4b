package dev.ponder.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import dev.ponder.program.TaskKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    private static Design read(int format) {
        return DesignJson.read(Examples.json("{'format': " + format + ", 'name': 'Fox'}"));
    }

    @Test
    void everyFormatUpToTheReadersOwnIsRead() {
        String refusal = catchThrowable(() -> read(1000)).getMessage();
        int own = Integer.parseInt(refusal.replaceAll(".*newer than this Ponder reads \\((\\d+)\\).*", "$1"));

        assertThat(IntStream.rangeClosed(1, own).mapToObj(format -> read(format).name()))
                .containsOnly("Fox");
        assertThat(catchThrowable(() -> read(own + 1))).hasMessageContaining("is newer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | 'tasks': [{'name': 'A', 'kind': 'sequence', 'claim': false}], 'traits': []
            1 | 'profiles': [{'name': 'A', 'variety': 0.5, 'base': ''}]
            2 | 'inputs': [{'name': 'a', 'type': 'number', 'formula': '1'}]
            2 | 'inputs': [{'name': 'a', 'type': 'number', 'folder': 'F'}]
            2 | 'kinds': [{'name': 'a'}]
            2 | 'considerations': [{'name': 'A', 'of': [{'of': [], 'curve': {'type': 'step', 'threshold': 1}}]}]
            2 | 'considerations': [{'input': 'a', 'folder': 'F'}]
            2 | 'tasks': [{'name': 'A', 'score': {'curve': {'type': 'step', 'threshold': 1}}}]
            2 | 'tasks': [{'name': 'A', 'claim': true}]
            2 | 'tasks': [{'name': 'A', 'color': '#000000'}]
            2 | 'tasks': [{'name': 'A', 'folder': 'F'}]
            2 | 'profiles': [{'name': 'A', 'base': 'B'}]
            2 | 'profiles': [{'name': 'A', 'state': {'a': 1}}]
            2 | 'profiles': [{'name': 'A', 'overrides': [{'task': 'A'}]}]
            2 | 'traits': [{'name': 'A'}]
            2 | 'scenarios': [{'name': 'A', 'base': 'B'}]
            2 | 'scenarios': [{'name': 'A', 'folder': 'F'}]
            2 | 'scenarios': [{'name': 'A', 'traits': 'T'}]
            2 | 'scenarios': [{'name': 'A', 'targets': [{'taken': false}]}]
            """)
    void aDesignIsSavedInTheLowestFormatThatHoldsIt(int format, String keys) {
        assertThat(DesignJson.write(Examples.design(keys)).get("format").asInt())
                .isEqualTo(format);
    }

    /** The files of format 1 are the sample designs as version 0.1.0 saved them. */
    @ParameterizedTest
    @CsvSource({"1, ../samples/src/test/resources/format1", "2, ../samples/designs"})
    void aFileOfEachFormatOpensAndIsSavedUnchangedToTheByte(int format, Path folder) throws IOException {
        for (String name : List.of("library", "sheeple", "drones")) {
            Path file = folder.resolve(name + ".ponder.json");
            Design design = DesignJson.read(JsonText.read(file).value());

            assertThat(Examples.problems(design)).isEmpty();
            assertThat(Formats.lowestFor(design)).isEqualTo(format);
            assertThat(file).hasBinaryContent(DesignJson.text(design).getBytes(StandardCharsets.UTF_8));
        }
    }

    @Test
    void theKindsOfTaskHaveTheirHtnNamesToo() {
        assertThat(Examples.design(
                                "'tasks': [{'name': 'A', 'kind': 'Primitive'}, {'name': 'B', 'kind': 'sequence'}, {'name': 'C', 'kind': 'selector'}]")
                        .tasks())
                .extracting(task -> task.body().kind())
                .containsExactly(TaskKind.SIMPLE, TaskKind.COMPOUND, TaskKind.ABSTRACT);
    }
}
