package dev.ponder.editor.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "90 | 90",
                "1e3 | 1000",
                "0,5 | 0.5",
                "15min | 900",
                "1.5 H | 5400",
                "7 h 30 min | 27000",
                "7:30 | 27000",
                "0:01:05 | 65",
                "2 days | 172800"
            })
    void readsALengthAsItIsTyped(String text, double seconds) {
        assertThat(TimeText.parse(text)).hasValue(seconds);
        assertThat(TimeText.parse(TimeText.exact(seconds))).hasValue(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "h", "7 h 30", "1,500", "-5", "3 weeks", "energy / 2", "1e999"})
    void refusesWhatIsUnclear(String text) {
        assertThat(TimeText.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0.25, 0.25 s, 00:00:00.25",
        "90, 1 min 30 s, 00:01:30",
        "3599, 1 h, 00:59:59",
        "51610.4, 14 h 20 min, 14:20:10"
    })
    void writesLengthsAndTimes(double seconds, String length, String clock) {
        assertThat(TimeText.brief(seconds)).isEqualTo(length);
        assertThat(TimeText.clock(seconds)).isEqualTo(clock);
    }
}
