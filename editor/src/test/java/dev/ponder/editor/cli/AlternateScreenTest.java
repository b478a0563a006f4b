package dev.ponder.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class AlternateScreenTest {
    @Test
    void redrawsWithoutScrollingAndGivesTheTerminalBack() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err, TerminalCapabilities.PLAIN);
        try (AlternateScreen screen = new AlternateScreen(terminal)) {
            screen.show(List.of(new AlternateScreen.Line(Terminal.Tone.PLAIN, "first")));
            terminal.warn("a bad line");
            screen.show(List.of(new AlternateScreen.Line(Terminal.Tone.PLAIN, "second\n\033[2J")));
            assertThat(out.toString(StandardCharsets.UTF_8))
                    .contains("\033[?7l", "\033[2;1Hfirst", "\033[2;1Hsecond", "\033[1;1Hwarning: a bad line")
                    .doesNotContain("\n", "\033[2J");
            assertThat(err.size()).isZero();
        }
        assertThat(out.toString(StandardCharsets.UTF_8))
                .contains("\033[?7h\033[?25h\033[?1049lsecond")
                .endsWith("\n");
        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("warning: a bad line\n");
    }
}
