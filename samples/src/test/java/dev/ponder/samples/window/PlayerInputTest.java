package dev.ponder.samples.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.runtime.Brain;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Guide;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.World;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the window's keys and clicks reach the world. */
class PlayerInputTest {
    /** An empty room that keeps what the player did. */
    private static final class Room extends World<Actor> {
        final List<PlayerEvent> played = new ArrayList<>();

        Room() {
            super(Brain.parse("{\"format\": 1}"), new Floor(new Box(0, 0, 9, 9), List.of(), List.of()), 1, 0);
        }

        @Override
        protected void handleInput(PlayerEvent event) {
            played.add(event);
        }

        @Override
        public Drawable scenery() {
            return g -> {};
        }

        @Override
        public Guide guide() {
            return new Guide("", List.of());
        }

        @Override
        protected Vec placeOf(Object target) {
            return Vec.ZERO;
        }

        @Override
        protected void updateSensors() {}

        @Override
        protected Drawable props() {
            return scenery();
        }

        @Override
        protected Drawable effects() {
            return scenery();
        }

        @Override
        protected String outcome() {
            return "";
        }
    }

    private final Room room = new Room();
    private final FloorView view = new FloorView(room.scenery(), room.snapshot(null));
    private final PlayerInput input = new PlayerInput(view, room.controls());

    private void key(int id, int code) {
        KeyEvent event = new KeyEvent(view, id, 0, 0, code, KeyEvent.CHAR_UNDEFINED);
        if (id == KeyEvent.KEY_PRESSED) {
            view.getKeyListeners()[0].keyPressed(event);
        } else {
            view.getKeyListeners()[0].keyReleased(event);
        }
    }

    @Test
    void aClickReachesTheWorldInMetresAndDoesNotTakeOverFromTheAgent() {
        view.setSize(500, 500);
        input.mousePressed(new MouseEvent(
                view,
                MouseEvent.MOUSE_PRESSED,
                0,
                InputEvent.BUTTON1_DOWN_MASK,
                125,
                275,
                1,
                false,
                MouseEvent.BUTTON1));
        room.step();

        assertThat(room.played).containsExactly(new PlayerEvent.Press(new Vec(2, 5), false));
        assertThat(room.controls().isPlaying()).isFalse();
    }

    @Test
    void heldKeysSteerUntilThePlayerHasBeenIdleForAWhile() {
        key(KeyEvent.KEY_PRESSED, KeyEvent.VK_W);
        key(KeyEvent.KEY_PRESSED, KeyEvent.VK_RIGHT);
        room.step();
        assertThat(room.controls().steering()).isEqualTo(new Vec(1, -1).unit());

        key(KeyEvent.KEY_RELEASED, KeyEvent.VK_W);
        key(KeyEvent.KEY_RELEASED, KeyEvent.VK_RIGHT);
        while (room.time() < 19) {
            room.step();
        }
        assertThat(room.controls().isPlaying()).isTrue();
        while (room.time() < 21) {
            room.step();
        }
        assertThat(room.controls().isPlaying()).isFalse();
    }

    @Test
    void aRepeatingKeyCountsOnceAndTheWindowKeepsItsOwn() {
        Stream.of(KeyEvent.VK_E, KeyEvent.VK_E, KeyEvent.VK_G, KeyEvent.VK_SPACE)
                .forEach(code -> key(KeyEvent.KEY_PRESSED, code));
        room.step();

        assertThat(room.played).containsExactly(new PlayerEvent.Key('e', Vec.ZERO));
    }
}
