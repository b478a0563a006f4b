package dev.ponder.editor.app;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.samples.window.EditorChannel;
import java.awt.Rectangle;

/** The places of a sample's window and the editor's, which together fill the screen. They overlap only if it is too narrow for both. */
record Tiling(Rectangle world, Rectangle editor) {
    private static final double EDITOR_SHARE = 0.63;

    static Tiling of(Rectangle screen) {
        int editor = Math.min(
                screen.width, Math.max(UIScale.scale(WindowLayout.MIN_WIDTH), (int) (screen.width * EDITOR_SHARE)));
        int world = Math.max(UIScale.scale(EditorChannel.MIN_WIDTH), screen.width - editor);
        return new Tiling(
                new Rectangle(screen.x, screen.y, world, screen.height),
                new Rectangle(screen.x + screen.width - editor, screen.y, editor, screen.height));
    }
}
