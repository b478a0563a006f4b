package dev.ponder.editor.view.fit;

import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A scenario, with its tick or cross before and after a fit. */
record ScenarioLine(int index, String name, boolean passed, boolean passes) implements ListLine {
    /** Returns those that still fail, then those that are mended, then the rest. */
    static List<ScenarioLine> of(Fit fit) {
        return IntStream.range(0, fit.was().size())
                .filter(i -> fit.was().get(i).checked())
                .mapToObj(i -> new ScenarioLine(
                        i,
                        fit.before().scenarios().get(i).name(),
                        fit.was().get(i).passed(),
                        fit.now().get(i).passed()))
                .sorted(Comparator.comparing(ScenarioLine::passes).thenComparing(ScenarioLine::passed))
                .toList();
    }

    @Override
    public int indent() {
        return 68;
    }

    @Override
    public void paint(ScaledGraphics ink, double middle, double right) {
        mark(ink, passed, 23, middle);
        ink.color(Palette.MUTED).textCentred("→", 39, middle, 20);
        mark(ink, passes, 55, middle);
        ink.color(passed ? Palette.MUTED : Palette.TEXT).text(name, indent(), middle, right - indent());
    }

    @Override
    public String tip() {
        return toString();
    }

    @Override
    public String toString() {
        return name + (passed ? ", still passes" : passes ? ", will pass" : ", still fails");
    }

    private static void mark(ScaledGraphics ink, boolean good, double x, double y) {
        if (good) {
            StatusIcons.tick(ink.color(Palette.GOOD), x, y);
        } else {
            StatusIcons.cross(ink.color(Palette.BAD), x, y);
        }
    }
}
