package dev.ponder.editor.app;

import static dev.ponder.editor.app.EventThread.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.editor.live.FakeGame;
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
    void aLinkAsksTheWorldToComeForwardForAsLongAsItRuns() throws IOException {
        try (FakeGame game = new FakeGame()) {
            Path heard = folder.resolve("heard");
            open(GUARD);
            EventThread.run(() -> editor.samples()
                    .start(
                            "World",
                            List.of(World.class.getName(), game.address().label(), heard.toString())));
            game.accept();
            click("Show the world");
            eventually(() -> {
                assertThat(heard).hasContent(EditorChannel.RAISE);
                assertThat(OnScreen.components().map(JComponent::getName)).doesNotContain("Show the world");
            });
        }
    }

    @Test
    void onAWideScreenTheWorldFitsBesideTheEditor() {
        start();
        Rectangle screen = new Rectangle(UIScale.scale(1920), UIScale.scale(1080));
        int width = WindowLayout.usualWidth(screen.width);
        Rectangle window = new Rectangle(screen.width - width, 0, width, UIScale.scale(900));
        Rectangle world = SampleRunner.place(window, screen);
        assertThat(world.intersects(window)).isFalse();
        assertThat(screen.contains(world)).isTrue();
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
