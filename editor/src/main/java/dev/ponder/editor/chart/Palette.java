package dev.ponder.editor.chart;

import com.formdev.flatlaf.FlatLaf;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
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

    // After Okabe and Ito's set, whose colours stay apart under the common kinds of colour blindness.
    private static final int[] GOALS_ON_DARK = {
        0xE8804D, 0x56B4E9, 0xCC79A7, 0x3FB68B, 0xA5A3DC, 0xE6CF52, 0x4F83D1, 0xB99B7E
    };
    private static final int[] GOALS_ON_LIGHT = {
        0xD55E00, 0x2596D1, 0xC0609A, 0x00936B, 0x7A77C4, 0xB39600, 0x1F559E, 0x8C6B4A
    };

    private final String key = "Ponder." + word();

    public Color color() {
        return UIManager.getColor(key);
    }

    /** Returns the colour of the goal at an index in the design's tasks. */
    public static Color ofTask(Design design, int task) {
        int[] colors = FlatLaf.isLafDark() ? GOALS_ON_DARK : GOALS_ON_LIGHT;
        int goalsBefore = 0;
        for (int i = 0; i < Math.min(task, design.tasks().size()); i++) {
            goalsBefore += design.tasks().get(i).isGoal() ? 1 : 0;
        }
        return new Color(colors[goalsBefore % colors.length]);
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
