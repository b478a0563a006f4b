package dev.ponder.editor.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parsing HOST:PORT. */
class GameAddressTest {
    @ParameterizedTest
    @CsvSource({
        "' devkit:80 ', devkit:80",
        "devkit, devkit:7420",
        "9000, 127.0.0.1:9000",
        ":9000, 127.0.0.1:9000",
        "[::1]:5, [::1]:5",
        "'', 127.0.0.1:7420"
    })
    void fillsInWhatIsLeftOut(String text, String label) {
        assertThat(GameAddress.parse(text).label()).isEqualTo(label);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a:b", "a:0", "a:65536", "http://a:1", "a b", "99999999999"})
    void refusesWhatIsNoAddress(String text) {
        assertThatThrownBy(() -> GameAddress.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageMatching("(?i).*port.*");
    }
}
