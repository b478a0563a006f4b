package dev.ponder.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.compile.Compilation;
import dev.ponder.design.Design;
import dev.ponder.editor.disk.ProgramWriter;
import dev.ponder.editor.exchange.ProgramLayout.Field;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.Op;
import dev.ponder.program.Program;
import dev.ponder.program.ProgramException;
import dev.ponder.program.ProgramReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramBytesTest {
    private static final Design FOX = Examples.design("""
            'name': 'Fox',
            'inputs': [{'name': 'hunger', 'type': 'number'}, {'name': 'place', 'type': 'vector', 'size': 2}],
            'tasks': [{'name': 'Hunt', 'kind': 'compound', 'steps': ['Eat'], 'score': {'of': [{'input': 'hunger'}]}},
              {'name': 'Eat', 'args': {'fast': true}, 'pre': [{'input': 'place', 'measure': 'length', 'op': '<', 'value': 2}],
               'effects': [{'input': 'hunger', 'add': -1}]}],
            'profiles': [{'name': 'Cub'}]""");

    static LongStream seeds() {
        return LongStream.range(0, 60);
    }

    private static byte[] bytes(Design design, boolean stripped) {
        return ProgramWriter.write(Compilation.of(design).program(stripped));
    }

    private static void assertRefused(byte[] bytes, String reason) {
        assertThatThrownBy(() -> ProgramReader.read(bytes))
                .isInstanceOf(ProgramException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aProgramLoadsAsItWasCompiled(long seed) {
        Program compiled = Compilation.of(RandomDesigns.secondFormat(seed)).program(seed % 2 == 0);
        byte[] bytes = ProgramWriter.write(compiled);
        Program loaded = ProgramReader.read(bytes);

        assertThat(loaded)
                .usingRecursiveComparison()
                // A loader numbers cache cells for itself, and what an expression reads is found on demand.
                .ignoringFieldsMatchingRegexes(".*\\.(argument|cell|reads)")
                .withComparatorForType(Double::compare, Double.class)
                .isEqualTo(compiled);
        assertThat(ProgramWriter.write(loaded)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSameDesignGivesTheSameBytesInTheDocumentedLayout(long seed) {
        byte[] bytes = bytes(RandomDesigns.secondFormat(seed), false);
        Design saved =
                DesignJson.read(new JsonText("saved", DesignJson.text(RandomDesigns.secondFormat(seed))).value());

        assertThat(bytes(saved, false)).isEqualTo(bytes);
        assertThat(ProgramLayout.bytes(ProgramLayout.parse(bytes))).isEqualTo(bytes);
    }

    @Test
    void aNewerProgramIsRefusedAsNewerWhateverFollows() {
        byte[] bytes = Arrays.copyOf(bytes(FOX, true), ProgramReader.HEADER_BYTES);
        bytes[4] = ProgramReader.VERSION + 1;

        assertRefused(bytes, "version " + bytes[4] + " is newer than this Ponder reads");
    }

    @Test
    void aProgramCutAnywhereIsRefusedAsCutShort() {
        byte[] bytes = bytes(FOX, false);
        for (int length = 4; length < bytes.length; length++) {
            assertRefused(Arrays.copyOf(bytes, length), "the program is cut short");
        }
        assertRefused(Arrays.copyOf(bytes, 3), "it is not a Ponder program");
        assertRefused(Arrays.copyOf(bytes, bytes.length + 1), "it is longer than its header says");
    }

    @Test
    void anyChangedByteIsNoticed() {
        byte[] bytes = bytes(FOX, false);
        for (int at = 0; at < bytes.length; at++) {
            byte[] changed = bytes.clone();
            changed[at] ^= (byte) (1 << at % 8);
            assertRefused(changed, at < 12 ? "program" : "its checksum does not match");
        }
    }

    /** Each new row refers to the one before, so that a few bytes stand for a huge tree. */
    @ParameterizedTest
    @CsvSource({"1, groups are nested too deep", "2, a group has too many considerations"})
    void groupsPastALimitAreRefused(int members, String reason) {
        Field program = ProgramLayout.parse(bytes(FOX, true));
        List<Field> terms = program.first("terms").parts();
        for (int i = 0; i < CompiledDesign.MAX_DEPTH; i++) {
            Field group = terms.get(1).copy();
            group.first("member term").value = terms.size() - 1;
            group.first("members").value = Collections.nCopies(members, group.first("member"));
            terms.add(group);
        }

        assertRefused(ProgramLayout.bytes(program), reason);
    }

    @Test
    void anExpressionThatDoublesWithEachRowIsRefused() {
        Field program = ProgramLayout.parse(bytes(FOX, true));
        List<Field> rows = program.first("expressions").parts();
        for (int last = 0; last < 64; last = rows.size() - 1) {
            rows.add(wholes(Op.SUBTRACT.ordinal(), 2, last, last));
        }

        assertRefused(ProgramLayout.bytes(program), "an expression is too large");
    }

    @Test
    void argsNestedPastTheLimitAreRefused() {
        Field program = ProgramLayout.parse(bytes(FOX, true));
        Field listsOfOne = new Field("lists", false, Collections.nCopies(100_000, wholes(4, 1)));
        program.first("args").parts().add(listsOfOne);

        assertRefused(ProgramLayout.bytes(program), "args are nested too deep");
    }

    private static Field wholes(Integer... values) {
        return new Field(
                "row",
                false,
                Stream.of(values).map(value -> new Field("int", false, value)).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type         | 3        | an input has the wrong width
            ofTarget     | 1        | a name does not suit its input's owner
            source       | 2        | a source does not suit its input
            operand      | 99       | an index is out of range
            member term  | 1        | an index is out of range
            high         | 2        | a score is out of range
            parameter    | NaN      | parameters do not suit their curve
            child task   | 0        | tasks loop or nest too deep
            child task   | 2        | a step or an option is no task
            cost         | 0        | a vector is scored or compared
            attempts     | -1       | a count or an index is negative
            changed      | 1        | an effect does not suit its input
            score        | 0        | a goal or a pick lacks its group
            multiplier   | Infinity | a multiplier is out of range
            """)
    void aFaultUnderARightChecksumIsRefusedWithItsReason(String name, double value, String reason) {
        Field program = ProgramLayout.parse(bytes(FOX, true));
        Field field = program.first(name);
        field.value = field.value instanceof Integer ? (Object) (int) value : (Object) value;

        assertRefused(ProgramLayout.bytes(program), "the program is corrupt: " + reason);
    }
}
