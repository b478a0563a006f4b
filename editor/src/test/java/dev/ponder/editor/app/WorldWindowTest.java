package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.ask;
import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.editor.live.FakeGame;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.samples.window.EditorChannel;
import java.awt.Rectangle;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests starting a sample world from the window. */
class WorldWindowTest extends WindowFixture {
    /** Stands in for a world: it names the address that it is given, notes the editor's first line in a file, and ends. */
    static final class World {
        public static void main(String[] args) throws IOException {
            System.out.println("Listening on " + args[0]);
            Files.writeString(
                    Path.of(args[1]),
                    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine());
        }
    }

    @Test
    void forAsLongAsAWorldRunsTheEditorMakesRoomAndOffersToShowIt() throws IOException {
        try (FakeGame game = new FakeGame()) {
            Path heard = folder.resolve("heard");
            open(GUARD);
            Rectangle before = ask(editor.window()::getBounds);
            EventThread.run(() -> editor.samples()
                    .start(
                            "World",
                            List.of(World.class.getName(), game.address().label(), heard.toString())));
            game.accept();
            eventually(() -> assertThat(editor.window().getX()).isGreaterThan(before.x + 300));
            click("Show the world");
            eventually(() -> {
                assertThat(editor.window().getBounds()).isEqualTo(before);
                assertThat(heard).hasContent(EditorChannel.RAISE);
                assertThat(OnScreen.components().map(JComponent::getName)).doesNotContain("Show the world");
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "1366, 768", "1920, 1080", "3840, 2160"})
    void theWorldAndTheEditorFillTheScreenSideBySide(int width, int height) {
        Rectangle screen = new Rectangle(40, 25, width, height);

        Tiling tiling = Tiling.of(screen);

        assertThat(tiling.world().union(tiling.editor())).isEqualTo(screen);
        assertThat(tiling.world().getMaxX()).isEqualTo(tiling.editor().getMinX());
    }

    @Test
    void aNewcomerIsPointedAtTheHandleAndThenTheRankingOnce() throws IOException {
        new Settings(home(), Runnable::run).put(FirstRunPointers.SEEN, 0);
        open(GUARD);

        eventually(() -> assertThat(OnScreen.text("Pointer")).startsWith("Drag this handle"));
        click("Next");
        eventually(() -> assertThat(OnScreen.text("Pointer")).startsWith("Every goal"));
        click("Dismiss");

        eventually(
                () -> assertThat(OnScreen.components().map(JComponent::getName)).doesNotContain("Pointer"));
        eventually(() -> assertThat(new Settings(home(), Runnable::run).number(FirstRunPointers.SEEN, 0))
                .isEqualTo(-1));
    }

    @Test
    void aWindowThatIsBroughtForwardKeepsItsKeysWhereTheyWere() throws IOException {
        open(GUARD);
        type("Name", "Sle");
        EventThread.run(() -> EditorChannel.raise(editor.window()));
        EventThread.awaitIdle();
        eventually(() -> assertThat(OnScreen.named("Name", JComponent.class).isFocusOwner())
                .isTrue());
        assertThat(editor.window().isAlwaysOnTop()).isFalse();
    }
}
