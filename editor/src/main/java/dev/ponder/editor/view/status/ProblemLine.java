package dev.ponder.editor.view.status;

import dev.ponder.editor.analysis.check.Finding;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** A problem in the list: its place, then its message, wrapped over the lines that the list gives each row. */
record ProblemLine(Finding finding, String where, IntSupplier lines) implements ListLine {
    static final int LINE_HEIGHT = 16;
    static final int INDENT = 38;

    @Override
    public Object key() {
        return List.of(finding.problem().place(), finding.problem().message().replaceAll("[\\d.]+", ""));
    }

    @Override
    public int indent() {
        return INDENT;
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        double start = INDENT + Math.min(g.font(-1, true).width(where), 0.45 * right) + 8;
        List<String> wrapped = wrapped(g.font(-1, false), right - start, right - INDENT);
        double top = middle - (wrapped.size() - 1) * LINE_HEIGHT / 2.0;
        for (int i = 0; i < wrapped.size(); i++) {
            double left = i == 0 ? start : INDENT;
            g.color(Palette.SOFT).text(wrapped.get(i), left, top + i * LINE_HEIGHT, right - left);
        }
        g.font(-1, true).color(Palette.TEXT).text(where, INDENT, top, 0.45 * right);
        StatusIcons.severity(g, finding.problem().severity(), 24, top);
    }

    @Override
    public String tip() {
        return where + ": " + text();
    }

    @Override
    public String toString() {
        return finding.problem().severity().word() + " in " + tip();
    }

    private String text() {
        return NewEntries.capitalised(finding.problem().message())
                + (finding.example() == null ? "" : ". Click to try it");
    }

    private List<String> wrapped(ScaledGraphics g, double firstRoom, double room) {
        List<String> wrapped = new ArrayList<>();
        String rest = text();
        while (wrapped.size() < lines.getAsInt() - 1) {
            double available = wrapped.isEmpty() ? firstRoom : room;
            int end = -1;
            for (int space = rest.indexOf(' ');
                    space >= 0 && g.width(rest.substring(0, space)) <= available;
                    space = rest.indexOf(' ', space + 1)) {
                end = space;
            }
            if (end < 0 || g.width(rest) <= available) {
                break;
            }
            wrapped.add(rest.substring(0, end));
            rest = rest.substring(end + 1);
        }
        wrapped.add(rest);
        return wrapped;
    }
}
