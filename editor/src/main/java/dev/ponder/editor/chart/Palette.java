package dev.ponder.editor.chart;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.GoalColors;
import dev.ponder.text.Keyword;
import java.awt.Color;
import javax.swing.UIManager;

/** The theme's colours. Look one up while painting, not earlier, so that a change of theme takes effect. */
public enum Palette implements Keyword {
    CANVAS,
    PANEL,
    LINE,
    BORDER,
    GRID,
    TEXT,
    SOFT,
    MUTED,
    ACCENT,
    SELECTION,
    LINK,
    GOOD,
    WARNING,
    BAD;

    private final String key = "Ponder." + word();

    public Color color() {
        return UIManager.getColor(key);
    }

    /** Returns the colour of the goal at an index in the design's tasks. */
    public static Color ofTask(Design design, int task) {
        return new Color(GoalColors.rgb(design, task, FlatLaf.isLafDark()));
    }

    /** Returns the colour of the goal that contains a place, or the accent colour if no goal does. */
    public static Color of(Design design, Place place) {
        return place.section() == Section.TASK ? ofTask(design, place.index()) : ACCENT.color();
    }

    /** Returns the colour of text and markers on an area that is filled with a goal's colour. */
    public static Color onFill() {
        return FlatLaf.isLafDark() ? Color.WHITE : TEXT.color();
    }

    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
    }
}
