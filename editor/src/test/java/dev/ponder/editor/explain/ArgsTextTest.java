package dev.ponder.editor.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ArgsTextTest {
    @Test
    void argumentsReadAsWords() {
        assertThat(ArgsText.of("{\"seconds\": 5}")).isEqualTo("seconds 5");
        assertThat(ArgsText.of("{\"seconds\": 1.5, \"say\": \"No food!\"}")).isEqualTo("seconds 1.5, say No food!");
    }
}
