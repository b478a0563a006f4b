package dev.ponder.editor.view.kit;

import java.awt.Point;

/** A component whose picture can be copied or saved. The picture is what it prints. */
public interface Plot {
    /** Returns a title, for the list of plots and the suggested file name. */
    String title();

    /** Returns whether a right-click there is free to open the plot's menu. */
    default boolean offersMenuAt(Point point) {
        return true;
    }
}
