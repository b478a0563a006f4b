package dev.ponder.editor.view.timeline;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.link.Frame;

/** Draws the icon for each kind of event, on the timeline and in the list of events. */
final class EventMarks {
    private EventMarks() {}

    static void draw(ScaledGraphics g, Frame.Event.Kind kind, double x, double y) {
        switch (kind) {
            case SWITCH ->
                g.color(Palette.MUTED).fill(ScaledGraphics.line(x - 3.5, y - 2.5, x + 3.5, y - 2.5, x, y + 3.5));
            case FAILURE -> StatusIcons.cross(g.color(Palette.BAD), x, y);
            case SUCCESS -> StatusIcons.tick(g.color(Palette.GOOD), x, y);
            case FALLBACK -> g.color(Palette.WARNING).strokeLine(1.3, x, y - 4, x + 4, y, x, y + 4, x - 4, y, x, y - 4);
            case NOTE -> g.color(Palette.MUTED).fillDot(x, y, 2);
        }
    }

    /** Draws the mark of a frame that hits a breakpoint. */
    static void drawHit(ScaledGraphics g, double x, double y) {
        g.color(Palette.CANVAS).fillDot(x, y, 5);
        g.color(Palette.BAD).fillDot(x, y, 3.5);
    }
}
