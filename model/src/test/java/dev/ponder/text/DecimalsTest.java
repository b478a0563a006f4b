package dev.ponder.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5      | 0.5
            0,5      | 0.5
            0,125    | 0.125
            1234,567 | 1234.567
            -.25     | -0.25
            −3       | -3
            +2E3     | 2000
            1e99999  | Infinity
            -inf     | -Infinity
            NaN      | NaN
            """)
    void readsAPointOrAComma(String text, Double number) {
        assertThat((Object) Decimals.parse(text).orElseThrow()).isEqualTo(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "1.2.3", "1,2,3", "0x10", "5f", "5 m", "1e", "1,500"})
    void readsNothingElse(String text) {
        assertThat(Decimals.parse(text)).isEmpty();
    }

    @Test
    void saysWhatAThousandsCommaCouldMean() {
        assertThat(Decimals.whyNotANumber("1,500")).contains("1.5 or 1500");
    }

    @ParameterizedTest
    @CsvSource({
        "3.0, 3, 3, 3.00",
        "0.123456, 0.123456, 0.1235, 0.12",
        "-0.001, -0.001, -0.001, 0.00",
        "-0.0, 0, 0, 0.00",
        "12345.678, 12345.678, 12346, 12345.68",
        "2e23, 2e23, 2e23, 2e23",
        "1.5e-9, 1.5e-9, 1.5e-9, 0.00",
        "-Infinity, -Infinity, -Infinity, -Infinity",
        "NaN, NaN, NaN, NaN"
    })
    void writesANumberInThreeWays(double number, String exact, String brief, String fixed) {
        assertThat(List.of(Decimals.exact(number), Rounding.brief(number), Rounding.fixed(number, 2)))
                .containsExactly(exact, brief, fixed);
    }

    @Property(seed = "2")
    void exactTextReadsBackAsTheSameNumber(@ForAll long bits) {
        double number = Double.longBitsToDouble(bits) + 0.0;
        assertThat(Decimals.parse(Decimals.exact(number))).isEqualTo(OptionalDouble.of(number));
    }
}
