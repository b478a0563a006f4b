package dev.ponder.editor.view.kit;

import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Color;
import org.jspecify.annotations.Nullable;

/** A row of a {@link LineList}. Its {@code toString} is what a screen reader says. */
public interface ListLine {
    /** Whether a row has rows under it, and whether they show. */
    enum Fold {
        NONE,
        CLOSED,
        OPEN;

        public static Fold of(boolean hasChildren, boolean open) {
            return !hasChildren ? NONE : open ? OPEN : CLOSED;
        }
    }

    /** Returns what makes it the same row after the list has changed. */
    default Object key() {
        return this;
    }

    /** Returns where its text starts, in unscaled pixels. */
    default int indent() {
        return 18;
    }

    default Fold fold() {
        return Fold.NONE;
    }

    /** Returns the colour of the band behind it, or null. */
    default @Nullable Color band() {
        return null;
    }

    void paint(ScaledGraphics g, double middle, double right);

    /** Returns all that decides how it is painted, if that is quick to compare. A row that looks as it did is not painted again. */
    default @Nullable Object look() {
        return null;
    }

    default String tip() {
        return "";
    }
}
