package dev.ponder.editor.view.fit;

import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.StatusIcons;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A list row that shows whether a scenario passes before and after a fit. */
record ScenarioLine(int index, String name, boolean passed, boolean passes) implements ListLine {
    /** Returns the scenarios that still fail, then those that now pass, then the rest. */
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
    public void paint(ScaledGraphics g, double middle, double right) {
        mark(g, passed, 23, middle);
        g.color(Palette.MUTED).textCentred("→", 39, middle, 20);
        mark(g, passes, 55, middle);
        g.color(passed ? Palette.MUTED : Palette.TEXT).text(name, indent(), middle, right - indent());
    }

    @Override
    public String tip() {
        return toString();
    }

    @Override
    public String toString() {
        return name + (passed ? ", still passes" : passes ? ", will pass" : ", still fails");
    }

    private static void mark(ScaledGraphics g, boolean good, double x, double y) {
        if (good) {
            StatusIcons.tick(g.color(Palette.GOOD), x, y);
        } else {
            StatusIcons.cross(g.color(Palette.BAD), x, y);
        }
    }
}
