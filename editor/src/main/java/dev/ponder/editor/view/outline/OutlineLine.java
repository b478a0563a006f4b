package dev.ponder.editor.view.outline;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Place;
import dev.ponder.design.Severity;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.OverrideMark;
import dev.ponder.editor.view.kit.StatusIcons;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the outline, which is a heading, an entry or a group member.
 *
 * @param place null for a heading or a folder
 * @param folder for a folder, its path and the entries in it
 * @param swatch the goal's colour, for a goal
 * @param severity the worst problem at or under it
 * @param result for a scenario
 * @param mark whether a profile overrides it or something under it
 */
record OutlineLine(
        Object key,
        @Nullable Place place,
        @Nullable Folder folder,
        String label,
        String detail,
        int indent,
        Fold fold,
        @Nullable Color swatch,
        boolean selected,
        boolean muted,
        @Nullable Severity severity,
        @Nullable ScenarioResult result,
        OverrideMark mark,
        String tip)
        implements ListLine {
    static final int SWATCH_ROOM = 16;

    /** A folder, with all the entries within it in the design's order. */
    record Folder(List<String> names, List<Place> entries) {
        String path() {
            return String.join("/", names);
        }
    }

    /** Returns what a click on it selects. */
    List<Place> places() {
        return folder != null ? folder.entries() : place == null ? List.of() : List.of(place);
    }

    @Override
    public @Nullable Color band() {
        return selected ? Palette.SELECTION.color() : null;
    }

    @Override
    public Object look() {
        return this;
    }

    @Override
    public void paint(ScaledGraphics g, double middle, double right) {
        double end = right;
        if (severity != null) {
            StatusIcons.severity(g, severity, end - 5, middle);
            end -= 18;
        }
        if (result != null && result.checked()) {
            StatusIcons.verdict(g, result, end - 5, middle);
            end -= 18;
        }
        if (mark != OverrideMark.NONE) {
            mark.draw(g, end - 5, middle);
            end -= 16;
        }

        double left = indent;
        if (swatch != null) {
            g.color(Palette.faded(swatch, muted ? 0.35 : 1)).fill(ScaledGraphics.box(left, middle - 5, 10, 10, 3));
            left += SWATCH_ROOM;
        }
        if (folder != null) {
            g.color(Palette.MUTED)
                    .strokeLine(
                            1.1,
                            left,
                            middle - 4.5,
                            left + 4,
                            middle - 4.5,
                            left + 5.5,
                            middle - 3,
                            left + 11,
                            middle - 3,
                            left + 11,
                            middle + 4.5,
                            left,
                            middle + 4.5,
                            left,
                            middle - 4.5);
            left += SWATCH_ROOM;
        }
        boolean isHeading = place == null && folder == null;
        String name = isHeading ? label.toUpperCase(Locale.ROOT) : label;
        int size = isHeading ? -2 : 0;
        // The detail is left out if the name needs the room.
        double spare = end - left - g.font(size, isHeading).width(name) - 6;
        if (g.font(-1, false).width(detail) <= spare) {
            g.color(Palette.MUTED).textRight(detail, end, middle, spare);
        }
        g.font(size, isHeading).color(isHeading || muted ? Palette.MUTED : Palette.TEXT);
        double width = g.text(name, left, middle, end - left);
        if (muted) {
            g.stroke(ScaledGraphics.line(left, middle + 1, left + width, middle + 1), 1);
        }
    }

    @Override
    public String toString() {
        return Stream.of(
                        label,
                        detail,
                        mark == OverrideMark.NONE
                                ? ""
                                : mark == OverrideMark.OWN ? "overridden" : "overridden elsewhere",
                        severity == null ? "" : severity.word(),
                        result == null || !result.checked()
                                ? ""
                                : result.passed() ? "passes" : result.failed() ? "fails" : "being checked")
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
