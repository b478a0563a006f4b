package dev.ponder.samples.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.Sample;
import dev.ponder.samples.drones.Drones;
import dev.ponder.samples.library.Library;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the sample window's toolbar, icon and floor view. */
class WindowPartsTest {
    private final Library library = new Library(Brain.parse(new String(Sample.LIBRARY.design(), UTF_8)), 1, 7);
    private final PlaybackSettings playback = new PlaybackSettings();
    private final FloorView view = new FloorView(library.scenery(), library.snapshot(), playback::click);
    private final List<Boolean> onTop = new ArrayList<>();
    private final ControlBar controls = new ControlBar(playback, view, onTop::add);

    @Test
    void theWindowCanBeKeptOnTop() {
        click("On top");
        click("On top");
        assertThat(onTop).containsExactly(true, false);
    }

    @Test
    void theIconShowsACharacterOnATile() {
        assertThat(view.icons()).isNotEmpty().allSatisfy(icon -> {
            int middle = icon.getWidth() / 2;
            assertThat(icon.getRGB(middle, middle)).isNotEqualTo(icon.getRGB(middle, icon.getHeight() - 1));
        });
    }

    @Test
    void theWindowComesForwardWhenTheEditorAsksAndEndsWithTheEditor() {
        List<String> done = new ArrayList<>();
        EditorChannel.readCommands(
                new StringReader("other\n" + EditorChannel.RAISE + "\n"),
                () -> done.add("raised"),
                () -> done.add("ended"));
        assertThat(done).containsExactly("raised", "ended");
    }

    @Test
    void aGoalThatASentDesignAddsTakesItsColourFromItsPlace() {
        String design = new String(Sample.DRONES.design(), UTF_8);
        Drones world = new Drones(Brain.parse(design), 1, 5);
        String goal = "{\"name\": \"Parade\", \"action\": \"Patrol\", \"priority\": 5, \"score\": {}},";
        world.brain()
                .swapJson(design.replaceFirst("\\{\"name\": \"Patrol\"", goal + "$0")
                        .replace("[\"Pursuit\", \"Patrol\", \"Track\"", "[\"Parade\""));
        while (world.time() < 1) {
            world.step();
        }
        assertThat(world.snapshot().characters())
                .filteredOn(character -> character.goal().equals("Parade"))
                .extracting(CharacterSnapshot::colour)
                .containsOnly(new Color(0x56B4E9));
    }

    @Test
    void theButtonsSetThePlayback() {
        click("Pause");
        click("4×");
        assertThat(playback.isPaused()).isTrue();
        assertThat(playback.speed()).isEqualTo(4);
        click("Pause");
        assertThat(playback.isPaused()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Goals", "Cones", "Paths"})
    void eachLayerIsDrawnUntilItIsSwitchedOff(String layer) {
        while (library.time() < 1) {
            library.step();
        }
        view.display(library.snapshot());
        int[] before = pixels();
        assertThat(Arrays.equals(pixels(), before)).isTrue();
        click(layer);
        assertThat(Arrays.equals(pixels(), before)).isFalse();
    }

    @Test
    void aClickOnACharacterIsPassedOnOnce() {
        view.setSize(760, 500);
        CharacterSnapshot character = library.snapshot().characters().get(2);
        Vec at = view.camera().pixel(character.position());
        view.dispatchEvent(new MouseEvent(
                view, MouseEvent.MOUSE_PRESSED, 0, 0, (int) at.x(), (int) at.y(), 1, false, MouseEvent.BUTTON1));
        assertThat(playback.takeClicked())
                .isEqualTo(library.brain().agents().get(2).id());
        assertThat(playback.takeClicked()).isNull();
    }

    @Test
    void aNoticeIsDrawnWhileTheEditorHoldsTheWorld() {
        click("Goals");
        int[] running = pixels();
        view.setPausedByEditor(true);
        assertThat(Arrays.equals(pixels(), running)).isFalse();
        view.setPausedByEditor(false);
        assertThat(Arrays.equals(pixels(), running)).isTrue();
    }

    private int[] pixels() {
        BufferedImage image = new BufferedImage(380, 250, BufferedImage.TYPE_INT_RGB);
        view.setSize(image.getWidth(), image.getHeight());
        view.paintComponent(image.createGraphics());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void click(String text) {
        Stream.of(controls.getComponents())
                .filter(part -> part instanceof AbstractButton button
                        && button.getText().equals(text))
                .map(AbstractButton.class::cast)
                .findFirst()
                .orElseThrow()
                .doClick(0);
    }
}
