package dev.ponder.samples.sheeple;

import dev.ponder.samples.sheeple.PastureObject.Kind;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles the player's input: dragging Sheeple, and placing and removing objects. */
final class PlayerTools {
    static final String HELP =
            "Drag: push a Sheeple, or lay crates · Right click: remove · R, V, F: repeater, vending machine, fridge · B: box in · T: facing test";

    private static final double GRAB_RADIUS = 0.9;

    /** Metres a second, for each metre that the pointer is ahead. */
    private static final double PULL = 7;

    private final Pasture pasture;
    private Consumer<Vec> dragging = point -> {};
    private @Nullable Sheeple held;
    private Vec pointer = Vec.ZERO;

    PlayerTools(Pasture pasture) {
        this.pasture = pasture;
    }

    void handleInput(PlayerEvent event) {
        if (event instanceof PlayerEvent.Press press) {
            press(press.point(), press.secondary());
        } else if (event instanceof PlayerEvent.Drag drag) {
            dragging.accept(drag.point());
        } else if (event instanceof PlayerEvent.Key key) {
            type(key.key(), key.pointer());
        } else {
            held = null;
        }
    }

    void pull() {
        if (held != null) {
            held.walker().push(held.position().to(pointer).times(PULL));
        }
    }

    private void press(Vec point, boolean secondary) {
        Sheeple touched = secondary ? null : sheepleAt(point);
        held = null;
        if (touched == null) {
            dragging = secondary ? pasture.objects()::removeAt : at -> place(Kind.CRATE, List.of(at));
            dragging.accept(point);
        } else {
            // A click with no drag only selects it.
            dragging = at -> {
                held = touched;
                pointer = at;
            };
        }
    }

    private void type(char key, Vec point) {
        switch (key) {
            case 'r' -> place(Kind.REPEATER, List.of(point));
            case 'v' -> place(Kind.VENDING_MACHINE, List.of(point));
            case 'f' -> place(Kind.FRIDGE, List.of(point));
            case 'b' -> boxIn(point);
            case 't' -> pasture.space().setFacingTest(!pasture.space().hasFacingTest());
            default -> {}
        }
    }

    private void boxIn(Vec point) {
        Sheeple touched = sheepleAt(point);
        Vec middle = touched == null ? point : touched.position();
        place(
                Kind.CRATE,
                IntStream.range(0, 9)
                        .filter(square -> square != 4)
                        .mapToObj(square -> middle.plus(square % 3 - 1, Math.floorDiv(square, 3) - 1))
                        .toList());
    }

    /** Skips the squares that a Sheeple stands in. */
    private void place(Kind kind, List<Vec> points) {
        List<Box> taken = flock().map(sheeple -> PastureObject.squareAt(sheeple.position()))
                .toList();
        pasture.objects()
                .place(
                        kind,
                        points.stream()
                                .filter(point -> !taken.contains(PastureObject.squareAt(point)))
                                .toList());
    }

    private @Nullable Sheeple sheepleAt(Vec point) {
        return point.nearest(flock(), Sheeple::position)
                .filter(sheeple -> sheeple.position().distance(point) <= GRAB_RADIUS)
                .orElse(null);
    }

    private Stream<Sheeple> flock() {
        return pasture.flock().stream();
    }
}
