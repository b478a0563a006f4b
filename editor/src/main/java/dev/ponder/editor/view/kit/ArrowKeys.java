package dev.ponder.editor.view.kit;

import java.util.Map;
import java.util.function.BiConsumer;
import javax.swing.JComponent;

/** Binds the arrow keys that move a point of a plot: by one step, or by ten with Shift. */
public final class ArrowKeys {
    private ArrowKeys() {}

    /** The listener gets the steps to the right and the steps up, one of which is 0. */
    public static void bind(JComponent plot, BiConsumer<Integer, Integer> move) {
        Map.of("", 1, "shift ", 10).forEach((modifier, steps) -> {
            Controls.onKey(plot, modifier + "LEFT", () -> move.accept(-steps, 0));
            Controls.onKey(plot, modifier + "RIGHT", () -> move.accept(steps, 0));
            Controls.onKey(plot, modifier + "UP", () -> move.accept(0, steps));
            Controls.onKey(plot, modifier + "DOWN", () -> move.accept(0, -steps));
        });
    }
}
