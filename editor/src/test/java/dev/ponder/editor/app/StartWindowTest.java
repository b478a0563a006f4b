package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.file.DesignJson;
import dev.ponder.samples.Sample;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the start screen. */
class StartWindowTest extends WindowFixture {
    @ParameterizedTest
    @EnumSource
    void aSampleOpensAsACopyThatBelongsToNoFile(Sample sample) {
        start();

        click("Edit a copy of " + sample.title());

        eventually(() ->
                assertThat(DesignJson.text(design())).isEqualTo(new String(sample.design(), StandardCharsets.UTF_8)));
        assertThat(state().document().file()).isNull();
        assertThat(state().document().title()).isEqualTo(sample.designFileName());
    }

    @Test
    void theWindowHasAnIconAndAboutListsTheLibraries() {
        start();
        assertThat(editor.window().getIconImages()).isNotEmpty();

        choose(Command.ABOUT);

        eventually(() -> assertThat(OnScreen.text("Details")).contains("JFreeChart", "Lesser General Public License"));
        answer("Ponder", "OK");
    }
}
