package dev.ponder.editor.view.timeline;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.link.Frame;

/** The sign of each kind of event, the same on the timeline and in the list. */
final class EventMarks {
    private EventMarks() {}

    static void draw(ScaledGraphics ink, Frame.Event.Kind kind, double x, double y) {
        switch (kind) {
            case SWITCH ->
                ink.color(Palette.MUTED).fill(ScaledGraphics.line(x - 3.5, y - 2.5, x + 3.5, y - 2.5, x, y + 3.5));
            case FAILURE -> StatusIcons.cross(ink.color(Palette.BAD), x, y);
            case SUCCESS -> StatusIcons.tick(ink.color(Palette.GOOD), x, y);
            case FALLBACK ->
                ink.color(Palette.WARNING).strokeLine(1.3, x, y - 4, x + 4, y, x, y + 4, x - 4, y, x, y - 4);
            case NOTE -> ink.color(Palette.MUTED).fillDot(x, y, 2);
        }
    }
}
