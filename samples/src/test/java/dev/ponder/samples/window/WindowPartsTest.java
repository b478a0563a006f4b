package dev.ponder.samples.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.Sample;
import dev.ponder.samples.drones.Drones;
import dev.ponder.samples.library.Library;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.GoalBadge;
import dev.ponder.samples.world.Selection;
import dev.ponder.samples.world.Vec;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the sample window's toolbar, icon and floor view. */
class WindowPartsTest {
    private final Library library = new Library(Brain.parse(new String(Sample.LIBRARY.design(), UTF_8)), 1, 7);
    private final PlaybackSettings playback = new PlaybackSettings();
    private final FloorView view = new FloorView(library.scenery(), library.snapshot(null));
    private final ViewMouse mouse = new ViewMouse(view, playback::click);
    private final List<Boolean> onTop = new ArrayList<>();
    private final List<ControlBar> bars =
            List.of(ControlBar.ofPlayback(playback, new JLabel(), shown -> {}, onTop::add), ControlBar.ofView(view));

    @Test
    void theWindowCanBeKeptOnTop() {
        click("On top");
        click("On top");
        assertThat(onTop).containsExactly(true, false);
    }

    @Test
    void theIconShowsACharacterOnATile() {
        assertThat(WindowIcon.inAllSizes(character(0))).isNotEmpty().allSatisfy(icon -> {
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
        assertThat(world.snapshot(null).characters())
                .map(CharacterSnapshot::goal)
                .contains(new GoalBadge("Parade", "Pa", new Color(0x56B4E9)));
    }

    @Test
    void aGoalHasTheColourThatTheDesignGivesItAndASignOfItsOwn() {
        library.brain()
                .swapJson(new String(Sample.LIBRARY.design(), UTF_8)
                        .replace("{\"name\": \"Read\",", "{\"name\": \"Read\", \"color\": \"#123456\","));

        List<GoalBadge> goals = library.snapshot(null).goals();

        assertThat(goals).contains(new GoalBadge("Read", "Re", new Color(0x123456)));
        assertThat(goals).map(GoalBadge::sign).doesNotHaveDuplicates().contains("Rs", "PA");
    }

    @Test
    void theWheelZoomsOnThePointerAndFitUndoesIt() {
        view.setSize(760, 500);
        Camera whole = view.framing.camera();
        Vec pixel = new Vec(300, 200);

        mouse.mouseWheelMoved(new MouseWheelEvent(view, MouseEvent.MOUSE_WHEEL, 0, 0, 300, 200, 0, false, 0, 3, -4));

        assertThat(view.framing.camera().scale()).isGreaterThan(2 * whole.scale());
        assertThat(view.framing.camera().pixel(whole.point(pixel)).distance(pixel))
                .isLessThan(1);
        click("Fit");
        assertThat(view.framing.camera()).isEqualTo(whole);
    }

    @Test
    void theViewFollowsTheChosenCharacterUntilItIsPanned() {
        view.display(library.snapshot(character(2).id()));
        pixels();
        click("Follow");
        pixels();
        Vec at = view.framing.camera().pixel(character(2).position());
        assertThat(view.getBounds().contains(at.x(), at.y())).isTrue();
        assertThat(library.snapshot(null).characters())
                .anyMatch(other -> view.framing.camera().pixel(other.position()).distance(at) > view.getWidth() / 2.0);

        Vec origin = view.framing.camera().origin();
        int towardsMiddle = character(2).position().x()
                        < library.space().floor().room().centre().x()
                ? -30
                : 30;
        mouse.mousePressed(mouseAt(new Vec(100, 100), InputEvent.SHIFT_DOWN_MASK));
        mouse.mouseDragged(mouseAt(new Vec(100 + towardsMiddle, 100), InputEvent.SHIFT_DOWN_MASK));
        pixels();

        assertThat(view.framing.camera().origin()).isEqualTo(origin.plus(towardsMiddle, 0));
    }

    @Property(tries = 100, seed = "3")
    void twoTagsNeverOverlapAndStayInView(@ForAll long seed) {
        Random random = new Random(seed);
        Dimension size = new Dimension(380, 250);
        Vec first = new Vec(random.nextInt(size.width), random.nextInt(size.height));
        Vec second = Box.at(0, 0, 379, 249).clamp(first.plus(random.nextInt(-25, 25), random.nextInt(-25, 25)));
        List<CharacterSnapshot> pair = Stream.of(first, second)
                .map(at -> new CharacterSnapshot(
                        "" + random.nextLong(),
                        "Ben the Bookworm",
                        GoalBadge.IDLE,
                        false,
                        "going to a seat",
                        at.times(0.1),
                        Vec.ZERO,
                        null,
                        List.of(),
                        Drawable.NOTHING))
                .toList();
        Selection selection = new Selection(pair.get(0).id(), List.of("Walk", "Sit", "Read"), "desk-1", Vec.ZERO);

        List<Rectangle2D> tags = new NameTags()
                .draw(
                        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(),
                        pair,
                        pair,
                        selection,
                        new Camera(10, Vec.ZERO),
                        size);

        assertThat(tags).hasSize(2).allMatch(new Rectangle(size)::contains);
        assertThat(tags.get(0).intersects(tags.get(1))).isFalse();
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
        view.display(library.snapshot(null));
        int[] before = pixels();
        assertThat(Arrays.equals(pixels(), before)).isTrue();
        click(layer);
        assertThat(Arrays.equals(pixels(), before)).isFalse();
    }

    @Test
    void aClickOnACharacterIsPassedOnOnce() {
        view.setSize(760, 500);
        mouse.mousePressed(mouseAt(view.framing.camera().pixel(character(2).position()), 0));
        assertThat(playback.takeClicked())
                .isEqualTo(library.brain().agents().get(2).id());
        assertThat(playback.takeClicked()).isNull();
    }

    @Test
    void aNoticeIsDrawnWhileTheEditorHoldsTheWorld() {
        click("Goals");
        int[] running = pixels();
        view.setNotice("Paused by the editor");
        assertThat(Arrays.equals(pixels(), running)).isFalse();
        view.setNotice("");
        assertThat(Arrays.equals(pixels(), running)).isTrue();
    }

    private CharacterSnapshot character(int index) {
        return library.snapshot(null).characters().get(index);
    }

    private MouseEvent mouseAt(Vec at, int modifiers) {
        return new MouseEvent(
                view, MouseEvent.MOUSE_PRESSED, 0, modifiers, (int) at.x(), (int) at.y(), 1, false, MouseEvent.BUTTON1);
    }

    private int[] pixels() {
        BufferedImage image = new BufferedImage(380, 250, BufferedImage.TYPE_INT_RGB);
        view.setSize(image.getWidth(), image.getHeight());
        view.paintComponent(image.createGraphics());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void click(String text) {
        bars.stream()
                .flatMap(bar -> Stream.of(bar.getComponents()))
                .filter(part -> part instanceof AbstractButton button
                        && button.getText().equals(text))
                .map(AbstractButton.class::cast)
                .findFirst()
                .orElseThrow()
                .doClick(0);
    }
}
