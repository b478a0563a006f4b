package dev.ponder.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.RandomDesigns;
import dev.ponder.compile.Compilation;
import dev.ponder.compile.ProgramWriter;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
    static LongStream seeds() {
        return LongStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aProgramLoadsAsItWasCompiled(long seed) {
        Program compiled = Compilation.of(RandomDesigns.design(seed)).program(seed % 2 == 0);
        byte[] bytes = ProgramWriter.write(compiled);
        Program loaded = ProgramReader.read(bytes);

        assertThat(loaded)
                .usingRecursiveComparison()
                .withComparatorForType(Double::compare, Double.class)
                .isEqualTo(compiled);
        assertThat(ProgramWriter.write(loaded)).isEqualTo(bytes);
    }
}
